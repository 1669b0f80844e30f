/* Hints: what can be proved of each column in a moment, and a guess where that is too little. */
#include <core/player.h>

#include "connect4/player/thinker.h"
#include "connect4/solver/solver.h"

#include <string.h>

/* With its book the standard board is nearly always solved long before its limit, so the rare hard
 * position is worth waiting a little longer for. */
static const limits on_standard_board = {.microseconds = 2500000};
static const limits on_other_boards = {.microseconds = 1400000};

static dj_status find_hint(thinker t, const dj_board *board, dj_hint *hint)
{
    if (!dji_solver_fits(t.solver, board))
        return DJ_SIZE_MISMATCH;
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;

    column_bounds known = dji_bounds_of(&t, board);
    dji_bounds_prove(&t, UNTIL_ALL_KNOWN, &known);
    const lookahead seen =
        dji_bounds_unbeaten(&known) ? (lookahead){0} : dji_bounds_look(&t, FULL_DEPTH, &known);
    if (t.status != DJ_OK)
        return t.status;

    const column_set unbeaten = dji_bounds_unbeaten(&known);
    memcpy(hint->scores, known.scores, sizeof hint->scores);
    hint->proven = unbeaten != 0;
    /* Early on a wide board most columns look alike, and a guess that named all would not help. */
    hint->best =
        unbeaten ? unbeaten : most_central(board, highest_columns(seen.columns, seen.values));
    return DJ_OK;
}

dj_status dji_get_hint(dj_solver *solver, const dj_board *board, dji_budget *budget, dj_hint *hint)
{
    const limits usual = board_is_standard(board) ? on_standard_board : on_other_boards;
    return find_hint(dji_thinker_of(solver, budget, usual), board, hint);
}

dj_status dji_get_full_hint(dj_solver *solver, const dj_board *board, dji_budget *budget,
                            dj_hint *hint)
{
    return find_hint(dji_thinker_of(solver, budget, (limits){0}), board, hint);
}

dj_bounds dji_hint_score(const dj_board *board, const dj_hint *hint)
{
    return hint ? dji_best_score(hint->scores)
                : (dj_bounds){finished_score(board), finished_score(board)};
}

dj_status dj_get_hint(dj_solver *solver, const dj_board *board, dj_hint *hint)
{
    dji_budget budget = dji_solver_budget(solver);
    return dji_get_hint(solver, board, &budget, hint);
}
