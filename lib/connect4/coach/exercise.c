/* Judges the tries at a puzzle, or at a mistake that is played again. */
#include <core/exercise.h>

#include "connect4/coach/coach.h"

static dji_phrase task_of(const dji_review *review, int index, const dj_board *board)
{
    const dj_ply *const ply = &review->plies[index];
    const char opponent = dji_player_letter(dji_mover_of(index + 1));
    const dji_fault fault = dji_review_fault(review, index);
    if (review->turns[index].tags & DJI_MISSED_WIN)
        return dji_phrase_of("misses a four. Find a move that makes it");
    if (review->turns[index].tags)
        return dji_phrase_of("lets %c make four at once. Find a better move", opponent);
    if (fault == DJI_ALLOWED_QUICK_WIN)
        return dji_phrase_of("lets %c win in %d moves. Find a move that stops that", opponent,
                             moves_to_win(board, ply->score.upper));
    if (fault == DJI_MISSED_QUICK_WIN)
        return dji_phrase_of("misses a win in %d moves. Find a move that wins",
                             moves_to_win(board, ply->best_score.lower));
    return dji_phrase_of("%s. Find a move that %s", ply->score.upper < 0 ? "loses" : "only draws",
                         ply->best_score.lower > 0 ? "wins" : "does not lose");
}

/* Whoever overlooked a quick loss need only see that, and not also who wins in the end. */
static int least_score(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const unsigned tags = review->turns[index].tags;
    const int slower = ply->score.upper + (tags ? 1 : DJI_PUT_OFF);
    if (tags & DJI_MISSED_WIN)
        return ply->best_score.lower;
    if (dji_review_fault(review, index) >= DJI_OVERSIGHT)
        return slower < 0 ? slower : 0;
    return ply->best_score.lower > 0;
}

void dji_exercise_of_mistake(const dji_review *review, int index, dji_exercise *exercise)
{
    const dj_board board = board_at(review->game, index);
    const dj_ply *const ply = &review->plies[index];
    assert(dji_review_fault(review, index) > DJI_TOO_LATE && ply->best);
    *exercise =
        (dji_exercise){.board = board,
                       .solution = {1, {(uint8_t)first_column(most_central(&board, ply->best))}},
                       .least = least_score(review, index),
                       .task = dji_phrase_of("On move %d %c played column %d, which %s.", index + 1,
                                             dji_player_letter(dji_mover_of(index)),
                                             ply->column + 1, task_of(review, index, &board).text)};
}

/* After the last right move only the player's own win is explained, and only that is marked. What
 * lies far ahead, or what the opponent can do, is no part of what was asked. */
static void conclude(const dji_exercise *exercise, dji_feedback *feedback)
{
    dji_reason *const reason = &feedback->reason;
    const int index = exercise->board.move_count - 1;
    if (exercise->board.winning) {
        dji_phrase_add(&feedback->text, " That makes four.");
    } else if (exercise->least >= 0 && reason->basis != DJI_BASIS_SEARCH &&
               reason->result == dji_result_of(index, (dj_bounds){1, 1})) {
        dji_phrase_add(&feedback->text, " %s",
                       dji_to_you(reason->text.text, dji_mover_of(index)).text);
    } else {
        dji_phrase_add(&feedback->text, "%s",
                       reason->result == DJ_DRAW ? " It holds the draw." : "");
        reason->marks = (dji_marks){.player = reason->marks.player};
    }
}

dj_status dji_exercise_try(dj_solver *solver, dji_exercise *exercise, int column,
                           dji_budget *budget, dji_feedback *feedback)
{
    assert(!dji_exercise_is_done(exercise));
    const uint8_t *const expected = &exercise->solution.columns[exercise->step];
    const bool is_shown = column == -1;
    column = is_shown ? expected[0] : column;
    const dj_board board = exercise->board;
    dj_status status = dj_board_check(&board, column);
    if (status != DJ_OK)
        return status;
    const dj_board next = board_with(&board, column);
    *feedback = (dji_feedback){DJI_ANSWER_RIGHT, {"Right."}, {.threat_move = -1}};
    if (is_shown || exercise->least < 0)
        feedback->text = dji_phrase_of(
            is_shown ? "The move is column %d." : "Right: column %d stops it.", column + 1);
    if (column == expected[0] && exercise->step + 1 < exercise->solution.length) {
        dji_phrase_add(&feedback->text, " %c answers in column %d.",
                       dji_player_letter(dj_board_turn(&next)), expected[1] + 1);
        exercise->helped |= is_shown;
        advance(exercise, column);
        advance(exercise, expected[1]);
        return DJ_OK;
    }

    dj_bounds reply;
    dji_budget part = dji_budget_for_reasons(&board, budget);
    status = dji_search_threshold(solver, &next, 1 - exercise->least, &part, &reply);
    if (status == DJ_OK || status == DJ_TIMED_OUT)
        status = dji_explain_move(solver, &board, column, budget, &feedback->reason);
    if (status != DJ_OK)
        return status;
    const dji_phrase why = dji_to_you(feedback->reason.text.text, dj_board_turn(&board));
    if (column == expected[0] || -reply.upper >= exercise->least) {
        feedback->answer = DJI_ANSWER_DONE;
        advance(exercise, column);
        exercise->solution.length = exercise->step;
        conclude(exercise, feedback);
    } else if (-reply.lower < exercise->least) {
        feedback->answer = DJI_ANSWER_WRONG;
        feedback->text = dji_phrase_of("Not that one. %s", why.text);
    } else {
        feedback->answer = DJI_ANSWER_UNPROVEN;
        feedback->text = dji_phrase_of("%s Try another column.", why.text);
    }
    exercise->helped |= is_shown || feedback->answer == DJI_ANSWER_WRONG;
    return DJ_OK;
}
