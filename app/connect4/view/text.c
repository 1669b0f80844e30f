/* Connect Four's sessions in plain text. */
#include "view.h"

#include "coach/coach.h"

#include <core/span.h>

static void print_opening(const dji_view *view, bool is_first)
{
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    if (view->kind == DJI_CONNECT4)
        printf("Connect Four: X (%s) against O (%s). Type help for the commands.\n",
               dji_connect4_name(state, DJ_X), dji_connect4_name(state, DJ_O));
    else if (view->kind == DJI_ANALYSIS)
        puts("The analysis board. Type help for the commands.");
    else if (is_first && view->connect4.learning)
        puts("Learn to win at Connect Four. Type help for the commands.");
    else if (is_first)
        puts("Connect Four puzzles. Type help for the commands.");
}

static void print_position(const dji_view *view)
{
    putchar('\n');
    print_board(board_in(view));
}

/* --- A game --- */

static void print_moves(const dj_board *board)
{
    if (dj_board_move_count(board) > 0)
        printf("Moves: %s\n", dji_moves_text(board).text);
}

static void print_ending(const dji_view *view)
{
    const dj_board *const board = board_in(view);
    fputs(dji_connect4_describe_ending(view->record, DJ_NOBODY).text, stdout);
    const char *separator = " with ";
    for (int column = 0; column < board->columns; column++)
        for (int row = 0; row < board->rows; row++)
            if (dj_board_cell_wins(board, column, row)) {
                printf("%scolumn %d row %d", separator, column + 1, row + 1);
                separator = ", ";
            }
    puts(".");
    print_moves(board);
}

/* The cards of a hint or of the analysis board, and then the columns. */
static void print_notes(const dji_view *view)
{
    for (int i = 0; i < view->card_count; i++)
        cli_print_paragraph(
            dji_phrase_of("%s: %s", view->cards[i].title, view->cards[i].text.text).text);
    if (view->connect4.hint)
        coach_print_columns(board_in(view), view->connect4.hint);
}

static void print_game(const dji_view *view, line_change change)
{
    if (change != LINE_SAME)
        print_position(view);
    if (change != LINE_SAME && dji_record_is_over(view->record))
        print_ending(view);
    if (view->connect4.hint) {
        puts(view->status.text);
        print_notes(view);
    }
}

/* --- The analysis board, and exercises --- */

static void print_study(const dji_view *view, line_change change)
{
    const dji_review *const review = view->connect4.review;
    if (change == LINE_NEW && review && dj_board_move_count(review->game) > review->given_moves)
        coach_print_accuracy(review);
    print_position(view);
    cli_print_paragraph(view->status.text);
    if (view->connect4.hint && !view->connect4.better)
        puts(dji_hint_text(board_in(view), view->connect4.hint).text);
    print_notes(view);
}

/* A wrong try has been answered in words. It is taken back at once, so that the board stays the
 * exercise's; only the end of its line is worth drawing. */
static void print_exercise(dji_session *session, line_change change)
{
    const dji_view *const view = dji_session_view(session);
    const bool is_refuted = dji_session_allows(session, "retry");
    const bool is_past_try = dj_board_move_count(board_in(view)) > view->connect4.reason_from + 1;
    if (change == LINE_NEW && view->title.text[0] != '\0') {
        printf("\n%s.\n", view->title.text);
        if (view->connect4.preface)
            cli_print_paragraph(view->connect4.preface);
        print_board(board_in(view));
        cli_print_paragraph(view->cards[0].text.text);
    } else if (change == LINE_CHANGED && (!is_refuted || is_past_try)) {
        print_position(view);
    }
    if (is_refuted && is_past_try)
        puts("Those moves are now taken back, for another try.");
    if (is_refuted)
        dji_session_act(session, "retry", &(dji_refusal){0});
    if (is_refuted && is_past_try)
        print_position(view);
    if (dji_session_allows(session, "analyze") && !is_past_try)
        cli_print_paragraph(
            dji_phrase_of("%s %s", view->status.text, view->cards[view->card_count - 1].text.text)
                .text);
}

static void print_view(dji_session *session, line_change change)
{
    const dji_view *const view = dji_session_view(session);
    if (view->kind == DJI_CONNECT4)
        print_game(view, change);
    else if (view->kind == DJI_ANALYSIS)
        print_study(view, change);
    else
        print_exercise(session, change);
}

/* --- Asking --- */

static bool print_prompt(const dji_view *view, int origin, bool at_terminal)
{
    (void)origin;
    const dji_connect4_game *const state = dji_connect4_of(view->record);
    const dj_player side = view->connect4.to_move;
    const int columns = dj_board_columns(state->board);
    if (view->kind == DJI_ANALYSIS)
        printf("Try a column, or back, next, mistake, line, %sclose: ",
               view->connect4.practice ? "practise, " : "");
    else if (view->kind != DJI_CONNECT4 && side)
        printf("Player %c, choose a column (1-%d), or %sshow or skip: ", dji_player_letter(side),
               columns, view->cards[0].tone == DJI_BAD ? "line, " : "");
    else if (view->kind != DJI_CONNECT4)
        fputs("Type next, line or close: ", stdout);
    else if (side)
        printf("%s. %s, choose a column (1-%d): ", view->title.text,
               dji_connect4_address(state, side).text, columns);
    else if (at_terminal)
        fputs("You can also type learn, analyze or rematch.\nReview the game? (y/N): ", stdout);
    return view->kind != DJI_CONNECT4 || side || at_terminal;
}

static void review_game(const sitting *here)
{
    const dji_view *const view = dji_session_view(here->session);
    dj_solver *solver = NULL;
    putchar('\n');
    const dj_status status = dji_solver_for(here->solvers, board_in(view), &solver);
    if (status == DJ_OK)
        print_review(solver, board_in(view), &(coaching){.saved = view->record});
    else
        printf("Error: there is no review: %s.\n", dj_status_message(status));
}

static const char *translate(const sitting *here, const char *line)
{
    const dji_view *const view = dji_session_view(here->session);
    const dji_span word = dji_span_of(line);
    if (view->kind != DJI_CONNECT4 || view->connect4.to_move)
        return line;
    if (!dji_span_is_among(word, "y yes review"))
        return line[0] == '\0' || dji_span_is_among(word, "n no") ? NULL : line;
    review_game(here);
    return NULL;
}

/* A grid is no use to a screen reader. */
static void read_board_out(const dji_view *view)
{
    const dj_board *const board = board_in(view);
    puts("Each column from the bottom:");
    for (int column = 0; column < board->columns; column++) {
        const int height = board->heights[column];
        printf("Column %d:%s", column + 1, height == 0 ? " empty" : "");
        for (int row = 0; row < height; row++)
            printf("%s %c", row > 0 ? "," : "",
                   dji_player_letter(dj_board_cell(board, column, row)));
        puts(height == board->rows ? "; full." : ".");
    }
}

static void list_threats(const dji_view *view)
{
    print_threats(board_in(view));
}

/* --- What the screen leaves behind --- */

static void print_remains(const dji_view *view)
{
    if (view->kind != DJI_CONNECT4)
        return;
    if (dji_record_is_over(view->record)) {
        print_board(board_in(view));
        print_ending(view);
    } else {
        print_moves(board_in(view));
    }
}

static void note_game(const dji_record *game, dji_text *out)
{
    static const char *const names[] = {[DJ_PLAYING] = "the unfinished game",
                                        [DJ_X_WINS] = "X's win",
                                        [DJ_O_WINS] = "O's win",
                                        [DJ_DRAW] = "the draw"};
    const dj_board *const board = dji_connect4_of(game)->board;
    if (dj_board_move_count(board) > 0)
        dji_print(out, "To review %s: connect4 review%s %s\n", names[dji_connect4_result(game)],
                  size_options(board).text, dji_moves_text(board).text);
}

static const line_report reports[] = {
    {"board", "read out the board in words", read_board_out, DJI_CONNECT4, DJI_TRAIN},
    {"threats", "list the cells that would make four", list_threats, DJI_CONNECT4, DJI_TRAIN},
    {0}};

static const char game_help[] =
    "Type the number of a column, and your disc falls to the bottom of it.\n"
    "The first to have four in a row, a column or a diagonal wins.\n";
#define EXERCISE_HELP "Type the column that the task asks for.\n"

const line_view connect4_lines = {
    .help = {[DJI_CONNECT4] = game_help,
             [DJI_ANALYSIS] = "Type a column to try it. The game itself is kept.\n",
             [DJI_MISTAKES] = EXERCISE_HELP,
             [DJI_PUZZLES] = EXERCISE_HELP,
             [DJI_LEARN] = EXERCISE_HELP,
             [DJI_TRAIN] = EXERCISE_HELP},
    .reports = reports,
    .print_opening = print_opening,
    .print_view = print_view,
    .print_prompt = print_prompt,
    .translate = translate,
    .print_remains = print_remains,
    .note_game = note_game,
};
