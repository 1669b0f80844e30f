/* The solver's searches with a budget as an argument. They ignore the solver's own limits and
 * watcher, and give what they have proved even when the budget runs out.
 *
 * Each gives DJ_OK, DJ_TIMED_OUT or DJ_CANCELLED, or else DJ_SIZE_MISMATCH or DJ_BAD_ARGUMENT with
 * nothing set. Bounds are always on the exact score: DJ_WEAK stops once they settle its sign. Each
 * call costs the budget at least one node, and starts searching even if the budget is spent. */
#ifndef DJ_CORE_SEARCH_H
#define DJ_CORE_SEARCH_H

#include <core/budget.h>

/* The budget that a solver's options and watcher describe, starting now. */
dji_budget dji_solver_budget(const dj_solver *solver);

/* Finds the score of a position. */
dj_status dji_search_score(dj_solver *solver, const dj_board *board, dj_strength strength,
                           dji_budget *budget, dj_bounds *score);

/* Finds the score and the columns that achieve it. *columns is set only on DJ_OK. */
dj_status dji_search_best_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                                  dji_budget *budget, dj_bounds *score, uint32_t *columns);

/* Finds what each column scores for the side that plays it. Both bounds are DJ_NO_SCORE for a
 * column that cannot be played, or is off the board. */
dj_status dji_search_columns(dj_solver *solver, const dj_board *board, dj_strength strength,
                             dji_budget *budget, dj_bounds scores[DJ_MAX_COLUMNS]);

/* One null-window search: on DJ_OK *score lies wholly below `threshold` or wholly not below it. */
dj_status dji_search_threshold(dj_solver *solver, const dj_board *board, int threshold,
                               dji_budget *budget, dj_bounds *score);

/* Checks the contents of a book file as dj_book_load does, but does not copy them.
 * Post: on DJ_OK *book lasts as long as the bytes, and must not be freed. */
dj_status dji_book_view(const void *bytes, size_t size, const dj_book **book);

#endif
