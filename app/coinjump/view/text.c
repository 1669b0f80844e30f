/* Coin Jump in plain text. */
#include "view.h"

#include <strings.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 80, MOST_MOVES_LISTED = 1000, LEAST_COLUMN_WIDTH = 6 };

/* A solution's length grows as the square of the row's. Drawn whole after each of its million
 * moves, the longest row would make 25 GB. */
enum { LONGEST_ROW_REDRAWN_FOR_A_PIPE = 301 };

/* Room for three digits and a space; for four there must be two more, to keep the coin central. */
enum { NARROW_CELL = 4, WIDE_CELL = 6, MOST_NARROW_CELLS = 1000 };

/* The system is asked at the opening, and not at every move. */
static bool reads_a_pipe, writes_a_pipe;

/* A row that must wrap does so at a multiple of five, where an index is easy to find. */
static int cells_per_line(int length, int cell_width)
{
    const int width = writes_a_pipe ? DEFAULT_WIDTH : cli_width(STDOUT_FILENO, DEFAULT_WIDTH);
    const int room = (width - 1) / cell_width;

    return length <= room || room < 5 ? MAX(room, 1) : room - room % 5;
}

/* With a million boards to draw, a printf for each number would take most of the time. */
static void print_cells(const char *cells, int first, int end, int cell_width)
{
    char indices[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    char coins[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    const int width = (end - first) * cell_width;
    int indices_width = 0;

    memset(indices, ' ', (size_t)width);
    memset(coins, ' ', (size_t)width);
    for (int index = first, edge = 0; index < end; index++, edge += cell_width) {
        const int middle = edge + cell_width / 2;
        indices_width = index < 100 ? middle + 1 : middle + 2;
        for (int at = indices_width, rest = index; rest > 0 || at == indices_width; rest /= 10)
            indices[--at] = (char)('0' + rest % 10);
        coins[edge] = '|';
        if (cells[index] != DJ_GAP)
            coins[middle] = cells[index];
    }
    printf("%.*s\n%.*s|\n", indices_width, indices, width, coins);
}

/* A very long row that a pipe is playing shows only the part where the last move began. */
static void print_board(const dji_record *game)
{
    const dj_row *row = &dji_coinjump_of(game)->row;
    const int cell_width = row->length <= MOST_NARROW_CELLS ? NARROW_CELL : WIDE_CELL;
    const int per_line = cells_per_line(row->length, cell_width);
    const bool is_part = reads_a_pipe && row->length > LONGEST_ROW_REDRAWN_FOR_A_PIPE &&
                         game->played > 0 && !dji_record_is_over(game);
    int first = is_part ? MAX(0, dji_record_last(game).number[DJI_FROM] - per_line / 2) : 0;

    do
        print_cells(dj_row_cells(row), first, MIN(first + per_line, row->length), cell_width);
    while (!is_part && (first += per_line) < row->length);
}

/* A screen reader would pass over a blank cell, so that is a dash. */
static void print_table(const dji_view *view)
{
    const dji_lesson *lesson = view->coinjump.lesson;

    for (int row = -1; row < lesson->count; row++) {
        for (int column = 0; column < dji_lesson_columns(lesson); column++) {
            const int width = (int)strlen(dji_lesson_cell(lesson, -1, column).text);
            const dji_phrase cell = dji_lesson_cell(lesson, row, column);
            printf("%s%*s", column > 0 ? "  " : "", MAX(width, LEAST_COLUMN_WIDTH),
                   cell.text[0] != '\0' ? cell.text : "-");
        }
        putchar('\n');
    }
    if (dji_lesson_footnote(lesson)[0] != '\0')
        puts(dji_lesson_footnote(lesson));
    if (lesson->rule[0] != '\0')
        printf("Your rule: %s\n", lesson->rule);
}

static void print_opening(const dji_view *view, bool is_first)
{
    const dji_lesson *lesson = view->coinjump.lesson;

    reads_a_pipe = !isatty(STDIN_FILENO);
    writes_a_pipe = !isatty(STDOUT_FILENO);
    if (lesson == NULL) {
        printf("Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
               "X moves right and O left, into a gap: one step, or two over %s.\n"
               "Type help for the commands.\n",
               dji_coinjump_of(view->record)->row.rule == DJ_JUMP_ANY ? "any coin"
                                                                      : "an opposite coin");
        return;
    }
    if (is_first)
        puts("Coin Jump: how many moves does it take to swap the tails (X) and the heads (O)?\n"
             "X moves right and O left, into a gap: one step, or two over any coin.\n"
             "Predict, play, and look for the pattern in your table. Type help for commands.");
    if (is_first && dji_lesson_is_begun(lesson)) {
        putchar('\n');
        print_table(view);
    }
    printf("\n%s.%s\n", view->title.text,
           view->coinjump.stage == DJI_STAGE_KNOWN
               ? " This case is in your table: play it again, or type next."
               : "");
}

/* The coach speaks at the fatal move, and then holds its peace. */
static void print_warning(const dji_view *view, bool is_new)
{
    const dji_advice *warning = view->coinjump.warning;

    if (warning != NULL &&
        (is_new || (view->has_moved && !view->coinjump.is_hopeless && warning->back <= 1)))
        printf("%s%s\n", warning->words.text,
               warning->back == 1 && !dji_record_is_over(view->record)
                   ? " Type undo to take it back."
                   : "");
}

static void print_ending(const dji_view *view)
{
    puts(view->headline.text);
    if (view->coinjump.comparison != NULL)
        printf("You made %s.\n%s\n", dji_word_tally(dji_tally_played(view->record)).text,
               view->coinjump.comparison);
}

static bool asks_for_rule(const dji_view *view)
{
    return view->coinjump.stage == DJI_STAGE_SOLVED &&
           dji_lesson_next(view->coinjump.lesson).tails == 0;
}

static void print_stage(const dji_view *view)
{
    if (view->coinjump.stage == DJI_STAGE_STUCK)
        puts(view->status.text);
    if (view->coinjump.stage != DJI_STAGE_SOLVED)
        return;
    printf("%s\n\n", view->status.text);
    print_table(view);
    if (asks_for_rule(view))
        puts("\nWhat is your rule for the number of moves? Type nudge if you are "
             "stuck.\n" DJI_RULE_WORDS);
    else if (view->card_count > 0)
        printf("\n%s Type rule and a formula, or nudge.\n", view->cards[0].text.text);
}

static void print_view(dji_session *session, line_change change)
{
    const dji_view *view = dji_session_view(session);
    const dji_coinjump_view *shown = &view->coinjump;
    const dji_advice *hint = shown->hint;

    if (change != LINE_SAME) {
        print_warning(view, change == LINE_NEW);
        putchar('\n');
        print_board(view->record);
        if (shown->lesson != NULL)
            print_stage(view);
        else if (dji_record_is_over(view->record))
            print_ending(view);
    } else if (shown->is_verdict_new) {
        print_table(view);
        cli_print_paragraph(view->status.text);
        if (dji_session_allows(session, "play"))
            puts("Type play to play that case.");
    } else if (hint != NULL && hint->moves > 0) {
        printf("Hint: %d %d (%s). %s\n", hint->move.number[DJI_FROM], hint->move.number[DJI_TO],
               dji_word_coin_move(hint->move).text, hint->words.text);
    } else if (hint != NULL) {
        printf("Hint: %s\n", hint->words.text);
    }
}

static bool print_prompt(const dji_view *view, int origin, bool at_terminal)
{
    const int last = dji_coinjump_of(view->record)->row.length - 1;
    const dji_lesson_stage stage = view->coinjump.stage;

    (void)at_terminal;
    if (stage == DJI_STAGE_PREDICT)
        printf(DJI_QUESTION_WORDS " Your prediction: ", view->title.text);
    else if (stage == DJI_STAGE_STUCK)
        fputs("Type undo or restart: ", stdout);
    else if (stage == DJI_STAGE_SOLVED)
        fputs(asks_for_rule(view) ? "Your rule (-1 to exit): " : "Type n for the next case: ",
              stdout);
    else if (dji_record_is_over(view->record))
        return false;
    else if (origin < 0)
        printf("Move %zu. Coin and destination (0-%d, -1 to exit): ", view->record->played + 1,
               last);
    else
        printf("Destination from %d (0-%d, -1 to exit): ", origin, last);
    return true;
}

/* At the prompt for a rule, n is a formula. */
static const char *translate(const sitting *here, const char *line)
{
    const dji_view *view = dji_session_view(here->session);
    const bool goes_on =
        strcasecmp(line, "n") == 0 || (line[0] == '\0' && view->coinjump.stage == DJI_STAGE_SOLVED);

    return view->coinjump.lesson != NULL && goes_on && !asks_for_rule(view) ? "next" : line;
}

/* As they would be typed. Of a very long game, only the last are worth a terminal's room. */
static void note_game(const dji_record *game, dji_text *out)
{
    const dji_coinjump_game *state = dji_coinjump_of(game);
    const size_t played = game->played;
    const size_t first = played > MOST_MOVES_LISTED ? played - MOST_MOVES_LISTED : 0;
    static const char *const outcomes[] = {
        [DJ_ROW_PLAYING] = "unfinished", [DJ_ROW_SOLVED] = "solved", [DJ_ROW_STUCK] = "stuck"};

    if (played == 0)
        return;
    dji_print(out, "Moves:%s", first > 0 ? " ..." : "");
    for (size_t index = first; index < played; index++) {
        const dji_move move = dji_record_move(game, index);
        dji_print(out, " %d,%d", move.number[DJI_FROM], move.number[DJI_TO]);
    }
    dji_print(out, " (%s, %s)\n", dji_echo(dj_row_cells(&state->start)).text,
              dji_coinjump_help(game) == DJI_HELP_SHOWN && dji_record_is_over(game)
                  ? "shown"
                  : outcomes[dj_row_result(&state->row)]);
}

static void print_remains(const dji_view *view)
{
    if (view->coinjump.lesson != NULL) {
        print_table(view);
    } else if (dji_record_is_over(view->record)) {
        print_board(view->record);
        print_ending(view);
    }
}

static const line_report reports[] = {
    {"table", "show your results", print_table, DJI_LESSON, DJI_LESSON}, {0}};

const line_view coinjump_lines = {
    .help = {[DJI_COINJUMP] =
                 "Get all the heads (O) to the left end and all the tails (X) to the right end.\n"
                 "X moves only right and O only left, and only into a gap: one step, or two by\n"
                 "jumping one coin. With --jumps opposite, that coin must be of the other kind.\n"
                 "Type a coin's position and its destination, as in 1 2, on one line or on two.\n",
             [DJI_LESSON] = DJI_RULE_WORDS "\n"},
    .reports = reports,
    .print_opening = print_opening,
    .print_view = print_view,
    .print_prompt = print_prompt,
    .translate = translate,
    .print_remains = print_remains,
    .note_game = note_game,
};
