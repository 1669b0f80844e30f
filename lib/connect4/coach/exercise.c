/* Judges the tries at a puzzle, or at a mistake that is played again. */
#include <core/exercise.h>

#include "connect4/player/columns.h"

#include <core/wording.h>

#include <string.h>

int dji_next_mistake(const dji_review *review, dj_player player, int from)
{
    assert(from >= 0);
    for (int index = from; index < review->game->move_count; index++)
        if (dji_review_is_mistake(review, index) && (!player || dji_mover_of(index) == player))
            return index;
    return -1;
}

void dji_exercise_of_mistake(const dji_review *review, int index, dji_exercise *exercise)
{
    const dj_board *const game = review->game;
    const dj_ply *const ply = &review->plies[index];
    assert(dji_review_is_mistake(review, index));
    const bool must_win = ply->best_score.lower > 0;
    *exercise = (dji_exercise){
        .columns = game->columns,
        .rows = game->rows,
        .position = {.length = index},
        .solution = {1, {(uint8_t)first_column(most_central(game, ply->best))}},
        .must_win = must_win,
        .task = dji_phrase_of("On move %d %c played column %d, which %s. Find a move that %s.",
                              index + 1, dji_player_letter(dji_mover_of(index)), ply->column + 1,
                              ply->score.upper < 0 ? "loses" : "only draws",
                              must_win ? "wins" : "does not lose")};
    memcpy(exercise->position.columns, game->moves, (size_t)index);
}

void dji_exercise_board(const dji_exercise *exercise, dj_board *board)
{
    assert(board->columns == exercise->columns && board->rows == exercise->rows);
    dj_board_clear(board);
    dji_play_moves(board, &exercise->position, exercise->position.length);
    dji_play_moves(board, &exercise->solution, exercise->step);
}

bool dji_exercise_is_done(const dji_exercise *exercise)
{
    return exercise->step == exercise->solution.length;
}

static dji_answer judge(const dji_exercise *exercise, int column, dj_result result)
{
    const int index = exercise->position.length + exercise->step;
    if (column == exercise->solution.columns[exercise->step] ||
        result == dji_result_of(index, (dj_bounds){1, 1}) ||
        (result == DJ_DRAW && !exercise->must_win))
        return DJI_ANSWER_DONE;
    return result == DJ_PLAYING ? DJI_ANSWER_UNPROVEN : DJI_ANSWER_WRONG;
}

static dji_phrase reply_text(const dj_board *board, const char *verb, int column)
{
    return dji_phrase_of("%c %s in column %d.",
                         dji_player_letter(dji_mover_of(board->move_count + 1)), verb, column + 1);
}

static dji_phrase refutation_text(const dj_board *board, const dji_reason *reason)
{
    const bool names_reply = reason->line.length > 1 && reason->ending != DJI_ENDING_IMMEDIATE;
    return dji_phrase_of(
        "Not that one. %s%s%s", reason->text.text, names_reply ? " " : "",
        names_reply ? reply_text(board, "would answer", reason->line.columns[1]).text : "");
}

/* `praise` opens what is said of a right move. */
static dj_status answer(dj_solver *solver, dji_exercise *exercise, int column, const char *praise,
                        dji_budget *budget, dji_feedback *feedback)
{
    assert(!dji_exercise_is_done(exercise));
    dj_board board = {.columns = exercise->columns, .rows = exercise->rows};
    dji_exercise_board(exercise, &board);
    dj_status status = dj_board_check(&board, column);
    if (status != DJ_OK)
        return status;
    uint8_t *const expected = &exercise->solution.columns[exercise->step];
    if (column == expected[0] && exercise->step + 1 < exercise->solution.length) {
        *feedback = (dji_feedback){
            .answer = DJI_ANSWER_RIGHT,
            .text = dji_phrase_of("%s %s", praise, reply_text(&board, "answers", expected[1]).text),
            .reason = {.threat_move = -1}};
        exercise->step += 2;
        return DJ_OK;
    }

    const dji_reason *const reason = &feedback->reason;
    status = dji_explain_move(solver, &board, column, budget, &feedback->reason);
    if (status != DJ_OK)
        return status;
    feedback->answer = judge(exercise, column, reason->result);
    if (feedback->answer == DJI_ANSWER_WRONG) {
        feedback->text = refutation_text(&board, reason);
        exercise->helped = true;
    } else if (feedback->answer == DJI_ANSWER_UNPROVEN) {
        feedback->text = dji_phrase_of("%s Try another column.", reason->text.text);
    } else {
        /* The review may have proven more than there was time for now. */
        feedback->text = reason->result == DJ_PLAYING
                             ? dji_phrase_of("%s", praise)
                             : dji_phrase_of("%s %s", praise, reason->text.text);
        expected[0] = (uint8_t)column;
        exercise->solution.length = ++exercise->step;
    }
    return DJ_OK;
}

dj_status dji_exercise_try(dj_solver *solver, dji_exercise *exercise, int column,
                           dji_budget *budget, dji_feedback *feedback)
{
    return answer(solver, exercise, column, "Right.", budget, feedback);
}

dj_status dji_exercise_show(dj_solver *solver, dji_exercise *exercise, dji_budget *budget,
                            dji_feedback *feedback)
{
    const int column = exercise->solution.columns[exercise->step];
    const dj_status status =
        answer(solver, exercise, column, dji_phrase_of("The move is column %d.", column + 1).text,
               budget, feedback);
    exercise->helped |= status == DJ_OK;
    return status;
}
