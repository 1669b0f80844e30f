/* Connect Four in plain text. */
#include "view.h"

#include "board_text.h"
#include "coach/coach.h"
#include "line.h"
#include "practice.h"

#include <core/connect4_game.h>

static void say_opening(const dji_record *game, FILE *out)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    fprintf(out, "Connect Four: X (%s) against O (%s). Type help for the commands.\n",
            dji_connect4_name(state, DJ_X), dji_connect4_name(state, DJ_O));
}

static void say_board(const dji_record *game, FILE *out)
{
    const dji_connect4_game *const state = dji_connect4_of(game);
    print_board(state->board, out);
}

static void say_prompt(const dji_record *game, dji_move move, int known, FILE *out)
{
    (void)move;
    (void)known;
    const dji_connect4_game *const state = dji_connect4_of(game);
    const dj_board *const board = state->board;
    fprintf(out, "Move %d. %s, choose a column (1-%d): ", dj_board_move_count(board) + 1,
            dji_connect4_address(state, dj_board_turn(board)).text, dj_board_columns(board));
}

static void say_move(const dji_record *game, FILE *out)
{
    fprintf(out, "%s\n", dji_connect4_describe_move(game).text);
}

static void say_hint(const dji_record *game, FILE *out)
{
    dji_connect4_game *const state = dji_connect4_of(game);
    dj_solver *solver = NULL;
    dji_notes notes;
    dj_status status = dji_connect4_solver(state, &solver);
    if (status == DJ_OK)
        status = dji_annotate(solver, state->board, &(dji_budget){0}, &notes);
    if (status != DJ_OK) {
        fprintf(out, "Error: there is no hint: %s.\n", dj_status_message(status));
        return;
    }
    coach_print_hint(out, state->board, &notes.hint);
    coach_print_paragraph(out, dji_phrase_of("Why: %s", notes.why.text).text);
}

static void say_moves(const dji_record *game, FILE *out)
{
    const dj_board *const board = dji_connect4_of(game)->board;
    if (dj_board_move_count(board) > 0)
        fprintf(out, "Moves: %s\n", dji_moves_text(board).text);
}

static void say_ending(const dji_record *game, FILE *out)
{
    const dj_board *const board = dji_connect4_of(game)->board;
    fputs(dji_connect4_describe_ending(game).text, out);
    if (dj_board_result(board) == DJ_X_WINS || dj_board_result(board) == DJ_O_WINS) {
        fputs(" with ", out);
        print_winning_cells(board, out);
    }
    fputs(".\n", out);
    say_moves(game, out);
}

static void say_review_command(const dji_record *game, FILE *out)
{
    static const char *const names[] = {[DJ_PLAYING] = "the unfinished game",
                                        [DJ_X_WINS] = "X's win",
                                        [DJ_O_WINS] = "O's win",
                                        [DJ_DRAW] = "the draw"};
    const dj_board *const board = dji_connect4_of(game)->board;
    if (dj_board_move_count(board) > 0)
        fprintf(out, "To review %s: connect4 review%s %s\n", names[dji_connect4_result(game)],
                size_options(board).text, dji_moves_text(board).text);
}

static void say_review(const dji_record *game, FILE *out)
{
    dji_connect4_game *const state = dji_connect4_of(game);
    dj_solver *solver = NULL;
    explained_review review;
    fputc('\n', out);
    dj_status status = dji_connect4_solver(state, &solver);
    if (status == DJ_OK)
        status = coach_review(solver, state->board, &(dji_budget){0}, &review);
    if (status == DJ_OK)
        status = coach_print_review(out, &review, &state->players);
    if (status != DJ_OK)
        fprintf(out, "Error: there is no review: %s.\n", dj_status_message(status));
}

static bool resign(line_loop *loop, dji_refusal *why)
{
    if (!dji_record_play(line_game(loop), (dji_move){.resigns = true}, why))
        return false;
    line_note_change(loop, true);
    return true;
}

static bool rematch(line_loop *loop, dji_refusal *why)
{
    if (!dji_record_is_over(line_game(loop)))
        return dji_refuse(why, "a rematch comes when the game is over");
    dji_connect4_game *const next = dji_connect4_rematch(line_game(loop), why);
    if (next)
        line_new_game(loop, next);
    return next != NULL;
}

static bool read_board_out(line_loop *loop, dji_refusal *why)
{
    (void)why;
    print_board_in_words(dji_connect4_of(line_game(loop))->board, stdout);
    return true;
}

static bool list_threats(line_loop *loop, dji_refusal *why)
{
    if (dji_record_is_over(line_game(loop)))
        return dji_refuse(why, "the game is over");
    print_threats(dji_connect4_of(line_game(loop))->board, stdout);
    return true;
}

/* A position that the game has not been through becomes a new game. */
static bool play_on(line_loop *loop, const dji_analysis *analysis, dji_refusal *why)
{
    size_t played = 0;
    if (dji_analysis_find_in(analysis, line_game(loop), &played)) {
        dji_record_seek(line_game(loop), played);
        line_note_change(loop, true);
        return true;
    }
    dji_connect4_game *const next = dji_analysis_new_game(analysis, why);
    if (next)
        line_new_game(loop, next);
    return next != NULL;
}

static bool open_study(line_loop *loop, study_start start,
                       bool (*visit)(line_input *in, study *board), dji_refusal *why)
{
    study board;
    if (!study_open(&board, line_game(loop), start, why))
        return false;
    if (!visit(line_input_of(loop), &board))
        line_leave(loop);
    line_note_change(loop, false);
    const bool went_well = !board.plays_on || play_on(loop, &board.analysis, why);
    dji_analysis_close(&board.analysis);
    return went_well;
}

static bool study_position(line_loop *loop, dji_refusal *why)
{
    return open_study(loop, START_HERE, study_line_by_line, why);
}

static bool study_game(line_loop *loop, dji_refusal *why)
{
    return open_study(loop, START_AT_TURNING_POINT, study_line_by_line, why);
}

static bool analyze(line_loop *loop, dji_refusal *why)
{
    return dji_record_is_over(line_game(loop)) ? study_game(loop, why) : study_position(loop, why);
}

static bool learn(line_loop *loop, dji_refusal *why)
{
    return open_study(loop, START_HERE, learn_line_by_line, why);
}

const own_command connect4_study_position = {.key = PRESS_STUDY_POSITION, .obey = study_position};
const own_command connect4_study_game = {.key = PRESS_STUDY_GAME, .obey = study_game};

static const own_command commands[] = {
    {"board", "read out the board in words", PRESS_NOTHING, read_board_out, false},
    {"threats", "list the cells that would make four", PRESS_THREATS, list_threats, false},
    {"analyze", "open the analysis board", PRESS_STUDY, analyze, false},
    {"analyse", NULL, PRESS_STUDY, analyze, false},
    {"learn", "try your mistakes again", PRESS_LEARN, learn, false},
    {"resign", "give the game up", PRESS_RESIGN, resign, false},
    {"rematch", "after a game, play again with the sides swapped", PRESS_REMATCH, rematch, false},
    {0}};

const text_presenter connect4_text = {
    .help = "Type the number of a column, and your disc falls to the bottom of it.\n"
            "The first to have four in a row, a column or a diagonal wins.\n",
    .commands = commands,
    .after_ending = "You can also type learn, analyze or rematch.\n",
    .print_opening = say_opening,
    .print_board = say_board,
    .print_prompt = say_prompt,
    .print_move = say_move,
    .print_hint = say_hint,
    .print_ending = say_ending,
    .print_review = say_review,
    .print_moves = say_moves,
    .print_review_command = say_review_command,
};
