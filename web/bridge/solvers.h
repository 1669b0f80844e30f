/* What the worker keeps from one search to the next: the book, and one solver of one game, so that
 * its memory has a bound. */
#ifndef DJ_WEB_BRIDGE_SOLVERS_H
#define DJ_WEB_BRIDGE_SOLVERS_H

#include <core/budget.h>
#include <core/record.h>

/* A budget with no limit, which the page can cancel. */
dji_budget *open_budget(void);

/* Lends a solver for a board's size. Without the memory it gives NULL, and refuses the call. */
dj_solver *solver_for(const dj_board *board);

/* Reads a save of Coin Jump, and lends it with all that earlier searches found from the same start.
 * If it cannot be read it gives NULL, and refuses the call. */
dji_record *row_to_search(const char *save);

#endif
