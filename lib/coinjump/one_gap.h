/* Rows with one gap, which need no search. docs/coinjump.md explains the formula. */
#ifndef DJ_LIB_COINJUMP_ONE_GAP_H
#define DJ_LIB_COINJUMP_ONE_GAP_H

#include "row.h"

/* The number of moves in a shortest solution, in time linear in the row's length.
 * Pre:  the row has one gap.
 * Post: ROW_DEAD if there is no solution. */
int dji_one_gap_length(const dj_row *row);

/* Makes the first move of a shortest solution.
 * Pre:  the row has one gap, at `gap`, and a shortest solution of `length` moves, at least one.
 * Post: the move is returned; its origin is the new gap. */
row_move dji_one_gap_step(dj_row *row, int gap, int length);

#endif
