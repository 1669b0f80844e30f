/* Coin Jump in plain text. */
#include "view.h"

#include <core/echo.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 80, MOST_MOVES_LISTED = 1000 };

/* A solution's length grows as the square of the row's. Drawn whole after each of its million
 * moves, the longest row would make 25 GB. */
enum { LONGEST_ROW_REDRAWN_FOR_A_PIPE = 301 };

/* Room for three digits and a space; for four there must be two more, to keep the coin central. */
enum { NARROW_CELL = 4, WIDE_CELL = 6, MOST_NARROW_CELLS = 1000 };

/* Whether standard input, or output, is a terminal. The system is asked once, not at every move. */
static bool is_terminal(int fd)
{
    static bool asked[STDOUT_FILENO + 1];
    static bool answers[STDOUT_FILENO + 1];

    if (!asked[fd])
        answers[fd] = isatty(fd);
    asked[fd] = true;
    return answers[fd];
}

static int line_width(void)
{
    struct winsize size = {0};

    if (is_terminal(STDOUT_FILENO) && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 &&
        size.ws_col > 0)
        return size.ws_col;
    return DEFAULT_WIDTH;
}

/* A row that must wrap does so at a multiple of five, where an index is easy to find. */
static int cells_per_line(int length, int cell_width)
{
    const int room = (line_width() - 1) / cell_width;

    if (length <= room)
        return length;
    if (room < 5)
        return room > 1 ? room : 1;
    return room - room % 5;
}

/* Writes a number that ends at `last`. With a million boards to draw, printf would take most of the
 * time. */
static void put_digits(char *last, int number)
{
    for (; number >= 10; number /= 10)
        *last-- = (char)('0' + number % 10);
    *last = (char)('0' + number);
}

static void print_cells(const char *cells, int first, int end, int cell_width)
{
    char indices[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    char coins[DJ_MAX_ROW_LENGTH * WIDE_CELL];
    const int width = (end - first) * cell_width;
    int indices_width = 0;

    memset(indices, ' ', (size_t)width);
    memset(coins, ' ', (size_t)width);
    for (int index = first; index < end; index++) {
        const int edge = (index - first) * cell_width;
        const int middle = edge + cell_width / 2;
        indices_width = index < 100 ? middle + 1 : middle + 2;
        put_digits(indices + indices_width - 1, index);
        coins[edge] = '|';
        if (cells[index] != DJ_GAP)
            coins[middle] = cells[index];
    }
    printf("%.*s\n%.*s|\n", indices_width, indices, width, coins);
}

/* A very long row that a pipe is playing shows only the part where the last move ended. */
static void print_board(const dji_record *game)
{
    const dj_row *row = dji_coinjump_of(game)->row;
    const int length = dj_row_length(row);
    const int cell_width = length <= MOST_NARROW_CELLS ? NARROW_CELL : WIDE_CELL;
    const int per_line = cells_per_line(length, cell_width);
    int first = 0;
    int end = length;

    if (length > LONGEST_ROW_REDRAWN_FOR_A_PIPE && game->played > 0 && !dji_record_is_over(game) &&
        !is_terminal(STDIN_FILENO)) {
        const int from = dji_record_last(game).number[DJI_FROM];
        first = from > per_line / 2 ? from - per_line / 2 : 0;
        end = first + per_line < length ? first + per_line : length;
    }
    for (; first < end; first += per_line)
        print_cells(dj_row_cells(row), first, first + per_line < end ? first + per_line : end,
                    cell_width);
}

static void print_opening(const dji_view *view, bool is_first)
{
    const dji_lesson *lesson = view->coinjump.lesson;

    if (lesson == NULL) {
        printf("Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
               "X moves right and O left, into a gap: one step, or two over %s.\n"
               "Type help for the commands.\n",
               dj_row_rule(dji_coinjump_of(view->record)->row) == DJ_JUMP_ANY ? "any coin"
                                                                              : "an opposite coin");
        return;
    }
    if (is_first)
        puts("Coin Jump: how many moves does it take to swap the tails (X) and the heads (O)?\n"
             "X moves right and O left, into a gap: one step, or two over any coin.\n"
             "Predict, play, and look for the pattern in your table. Type help for commands.");
    if (is_first && (lesson->count > 1 || !dji_lesson_awaits_prediction(lesson))) {
        putchar('\n');
        print_results(lesson);
    }
    printf("\n%s.%s\n", view->title.text,
           view->coinjump.stage == DJI_STAGE_KNOWN
               ? " This case is in your table: play it again, or type next."
               : "");
}

static void print_hint(dji_row_hint hint)
{
    fputs("Hint: ", stdout);
    if (dji_row_hint_has_move(hint))
        printf("%d %d (%s). ", hint.move.number[DJI_FROM], hint.move.number[DJI_TO],
               dji_word_coin_move(hint.move).text);
    puts(dji_word_row_hint(hint).text);
}

/* The coach speaks at the fatal move, and then holds its peace. */
static void print_warning(const dji_view *view, bool is_new)
{
    const dji_row_hint *warning = view->coinjump.warning;

    if (is_new && view->coinjump.is_hopeless)
        puts(DJI_NO_SOLUTION_WORDS);
    else if (warning != NULL && (is_new || (view->has_moved && warning->moves <= 1)))
        printf("%s%s\n", dji_word_warning(*warning).text,
               warning->moves == 1 && !dji_record_is_over(view->record)
                   ? " Type undo to take it back."
                   : "");
}

/* The status of a solved game is its headline, and then how it compares with the shortest. */
static void print_ending(const dji_view *view)
{
    puts(view->headline.text);
    if (dj_row_distance(dji_coinjump_of(view->record)->row) > 0 ||
        dji_coinjump_help(view->record) == DJI_HELP_SHOWN)
        return;
    printf("You made %s.\n", dji_word_tally(dji_tally_played(view->record)).text);
    const char *comparison = strstr(view->status.text, ". ");
    if (comparison != NULL)
        puts(comparison + strlen(". "));
}

static bool asks_for_rule(const dji_view *view)
{
    return view->coinjump.lesson != NULL && view->coinjump.stage == DJI_STAGE_SOLVED &&
           !dji_lesson_has_next(view->coinjump.lesson);
}

static void print_stage(const dji_view *view)
{
    if (view->coinjump.stage == DJI_STAGE_STUCK)
        puts(view->status.text);
    if (view->coinjump.stage != DJI_STAGE_SOLVED)
        return;
    printf("%s\n\n", view->status.text);
    print_results(view->coinjump.lesson);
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

    if (change != LINE_SAME) {
        print_warning(view, change == LINE_NEW);
        putchar('\n');
        print_board(view->record);
        if (shown->lesson != NULL)
            print_stage(view);
        else if (dji_record_is_over(view->record))
            print_ending(view);
    } else if (shown->verdict != NULL &&
               strcmp(view->status.text, shown->verdict->words.text) == 0) {
        print_results(shown->lesson);
        cli_print_paragraph(view->status.text);
        if (dji_session_allows(session, "play"))
            puts("Type play to play that case.");
    } else if (shown->hint != NULL) {
        print_hint(*shown->hint);
    }
}

static bool print_prompt(const dji_view *view, int origin, bool at_terminal)
{
    const int last = dj_row_length(dji_coinjump_of(view->record)->row) - 1;
    const dji_lesson_stage stage = view->coinjump.lesson ? view->coinjump.stage : DJI_STAGE_MOVE;

    (void)at_terminal;
    if (stage == DJI_STAGE_PREDICT)
        printf("%s Your prediction: ", dji_word_lesson_question(view->coinjump.lesson).text);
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
    dji_print(out, " (%s, %s)\n", dji_echo(dj_row_cells(state->start)).text,
              dji_coinjump_help(game) == DJI_HELP_SHOWN && dji_record_is_over(game)
                  ? "shown"
                  : outcomes[dj_row_result(state->row)]);
}

static void print_table(const dji_view *view)
{
    print_results(view->coinjump.lesson);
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
