/* The computer opponent and hints, as in <dropjump/connect4/player.h>, with a budget in place of
 * the solver's own limits and watcher.
 *
 * A budget with no limit leaves them their usual ones, and can still cancel them. A budget's time
 * holds for the whole call, to within a few milliseconds. Its nodes usually limit only the solver:
 * looking ahead, which is how they guess, stops by itself after four million. */
#ifndef DJ_CORE_PLAYER_H
#define DJ_CORE_PLAYER_H

#include <core/budget.h>
#include <core/dice.h>
#include <dropjump/connect4/board.h>
#include <dropjump/connect4/player.h>

#include <stdint.h>

dj_status dji_choose_move(dj_solver *solver, const dj_board *board, dj_level level, uint64_t seed,
                          dji_budget *budget, int *column, bool *proven);

dj_status dji_get_hint(dj_solver *solver, const dj_board *board, dji_budget *budget, dj_hint *hint);

/* A hint with no limit but the budget's, so that without one it is exact. */
dj_status dji_get_full_hint(dj_solver *solver, const dj_board *board, dji_budget *budget,
                            dj_hint *hint);

/* The score of the position itself.
 * Pre: the hint is for this board, or is NULL if the game is over. */
dj_bounds dji_hint_score(const dj_board *board, const dj_hint *hint);

/* --- The columns that can be played, as a set --- */

/* Bit c stands for column c. A finished game has none. */
static inline uint32_t dji_open_columns(const dj_board *board)
{
    uint32_t columns = 0;
    for (int column = 0; column < dj_board_columns(board); column++)
        if (dj_board_check(board, column) == DJ_OK)
            columns |= 1U << column;
    return columns;
}

/* The move of `random`. It depends on the seed and the moves alone, so undo changes no reply.
 * Pre: the game is not over. */
static inline int dji_random_move(const dj_board *board, uint64_t seed)
{
    for (int i = 0; i < dj_board_move_count(board); i++)
        seed = dji_roll(&seed) + (uint64_t)dj_board_move_at(board, i);
    int column = 0;
    do
        column = dji_roll_below(&seed, dj_board_columns(board));
    while (dj_board_check(board, column) != DJ_OK);
    return column;
}

#endif
