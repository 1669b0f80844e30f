/* Judges the tries at a puzzle, or at a mistake that is played again. */
#include <core/exercise.h>

#include "connect4/coach/cell_sets.h"

#include <core/search.h>
#include <core/wording.h>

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

void dji_exercise_of_mistake(const dji_review *review, int index, dji_exercise *exercise)
{
    const dj_board board = board_at(review->game, index);
    const dj_ply *const ply = &review->plies[index];
    const unsigned tags = review->turns[index].tags;
    const dji_fault fault = dji_review_fault(review, index);
    assert(fault > DJI_TOO_LATE && ply->best);
    *exercise =
        (dji_exercise){.columns = board.columns,
                       .rows = board.rows,
                       .position = moves_from(&board, 0),
                       .solution = {1, {(uint8_t)first_column(most_central(&board, ply->best))}},
                       .must_win = ply->best_score.lower > 0,
                       .task = dji_phrase_of("On move %d %c played column %d, which %s.", index + 1,
                                             dji_player_letter(dji_mover_of(index)),
                                             ply->column + 1, task_of(review, index, &board).text)};

    /* Whoever overlooked a quick loss need only see that, and not also who wins in the end. */
    const int slower = ply->score.upper + (tags ? 0 : DJI_PUT_OFF - 1);
    if (tags & DJI_MISSED_WIN)
        exercise->only = ply->best;
    else if (fault >= DJI_OVERSIGHT)
        exercise->to_beat = slower < 0 ? slower : -1;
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

/* `result` is that of best play after the move. */
static dj_status judge(dj_solver *solver, const dji_exercise *exercise, const dj_board *next,
                       dj_result result, dji_budget *budget, dji_answer *answer)
{
    const int index = next->move_count - 1;
    const int column = next->moves[index];
    bool is_right = column == exercise->solution.columns[exercise->step];
    bool is_proven = true;
    if (exercise->only) {
        is_right = has_column(exercise->only, column);
    } else if (exercise->to_beat) {
        dj_bounds reply;
        dji_budget part = dji_budget_for_reasons(next, budget);
        if (dji_search_threshold(solver, next, -exercise->to_beat, &part, &reply) == DJ_CANCELLED)
            return DJ_CANCELLED;
        is_right |= -reply.upper > exercise->to_beat;
        is_proven = -reply.lower <= exercise->to_beat;
    } else {
        is_right |= result == dji_result_of(index, (dj_bounds){1, 1}) ||
                    (result == DJ_DRAW && !exercise->must_win);
        is_proven = result != DJ_PLAYING;
    }
    const dji_answer otherwise = is_proven ? DJI_ANSWER_WRONG : DJI_ANSWER_UNPROVEN;
    *answer = is_right ? DJI_ANSWER_DONE : otherwise;
    return DJ_OK;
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
            .text = dji_phrase_of("%s %c answers in column %d.", praise,
                                  dji_player_letter(dji_mover_of(board.move_count + 1)),
                                  expected[1] + 1),
            .reason = {.threat_move = -1}};
        exercise->step += 2;
        return DJ_OK;
    }

    const dji_reason *const reason = &feedback->reason;
    const dj_board next = board_with(&board, column);
    status = dji_explain_move(solver, &board, column, budget, &feedback->reason);
    if (status == DJ_OK)
        status = judge(solver, exercise, &next, reason->result, budget, &feedback->answer);
    if (status != DJ_OK)
        return status;
    const dji_phrase why = dji_to_you(reason->text.text, dj_board_turn(&board));
    if (feedback->answer == DJI_ANSWER_WRONG) {
        feedback->text = dji_phrase_of("Not that one. %s", why.text);
        exercise->helped = true;
    } else if (feedback->answer == DJI_ANSWER_UNPROVEN) {
        feedback->text = dji_phrase_of("%s Try another column.", why.text);
    } else {
        /* What lies far ahead is no part of what was asked. */
        feedback->text = reason->basis == DJI_BASIS_SEARCH || exercise->to_beat
                             ? dji_phrase_of("%s", praise)
                             : dji_phrase_of("%s %s", praise, why.text);
        expected[0] = (uint8_t)column;
        exercise->solution.length = ++exercise->step;
    }
    return DJ_OK;
}

dj_status dji_exercise_try(dj_solver *solver, dji_exercise *exercise, int column,
                           dji_budget *budget, dji_feedback *feedback)
{
    const char *const praise = exercise->to_beat ? "Right: that stops it." : "Right.";
    return answer(solver, exercise, column, praise, budget, feedback);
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
