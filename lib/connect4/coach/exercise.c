/* Judges the tries at a puzzle, or at a mistake that is played again. */
#include <core/exercise.h>

#include "connect4/player/columns.h"
#include "connect4/player/position.h"

#include <core/wording.h>

#include <string.h>

/* The columns that would have avoided an oversight: 0 if the move was none, or none would. */
static column_set remedies(const dji_review *review, int index)
{
    const unsigned tags = review->turns[index].tags;
    if (!tags)
        return 0;
    const dj_board board = board_at(review->game, index);
    const position at = position_of_board(&board);
    return columns_landing_on(&board, tags & DJI_MISSED_WIN ? lowest(at.empty) & at.mover_threats
                                                            : at.moves);
}

int dji_next_mistake(const dji_review *review, dj_player player, int from)
{
    assert(from >= 0);
    for (int index = from; index < review->game->move_count; index++)
        if ((dji_review_is_mistake(review, index) || remedies(review, index)) &&
            (!player || dji_mover_of(index) == player))
            return index;
    return -1;
}

static dji_phrase task_of(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    if (dji_review_is_mistake(review, index))
        return dji_phrase_of("%s. Find a move that %s",
                             ply->score.upper < 0 ? "loses" : "only draws",
                             ply->best_score.lower > 0 ? "wins" : "does not lose");
    if (review->turns[index].tags & DJI_MISSED_WIN)
        return dji_phrase_of("misses a four. Find a move that makes it");
    return dji_phrase_of("lets %c make four at once. Find a move that does not",
                         dji_player_letter(dji_mover_of(index + 1)));
}

void dji_exercise_of_mistake(const dji_review *review, int index, dji_exercise *exercise)
{
    const dj_board *const game = review->game;
    const dj_ply *const ply = &review->plies[index];
    assert(dji_next_mistake(review, DJ_NOBODY, index) == index);
    const column_set only = dji_review_is_mistake(review, index) ? 0 : remedies(review, index);
    /* A best move is no oversight, but on a large board none may be known. */
    const column_set best = ply->best && (!only || !(ply->best & ~only)) ? ply->best : only;
    *exercise =
        (dji_exercise){.columns = game->columns,
                       .rows = game->rows,
                       .position = {.length = index},
                       .solution = {1, {(uint8_t)first_column(most_central(game, best))}},
                       .must_win = ply->best_score.lower > 0,
                       .only = only,
                       .task = dji_phrase_of("On move %d %c played column %d, which %s.", index + 1,
                                             dji_player_letter(dji_mover_of(index)),
                                             ply->column + 1, task_of(review, index).text)};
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
    if (exercise->only)
        return has_column(exercise->only, column) ? DJI_ANSWER_DONE : DJI_ANSWER_WRONG;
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
    /* The reason may well say that all is lost, so say what was gained. */
    const char *const praise =
        exercise->only && !exercise->must_win ? "Right: the game goes on." : "Right.";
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
