/* Pairing plans that a person can follow. */
#ifndef DJ_LIB_CONNECT4_COACH_PLAN_H
#define DJ_LIB_CONNECT4_COACH_PLAN_H

#include <core/reason.h>

/* Looks for a plan that wins for one side, or failing that for one that cannot lose.
 * Pre: `result` is that of best play, or DJ_PLAYING if it is not known. `column` is tried first as
 *      the mover's first move, and may be -1. */
dji_plan dji_find_plan(const dj_board *board, dj_result result, int column);

/* "O can win by answering every move in the same column", with a verb of one's own for "can". */
dji_phrase dji_plan_clause(const dji_plan *plan, const char *can);

#endif
