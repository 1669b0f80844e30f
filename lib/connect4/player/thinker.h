/* The solver and the budgets behind one move, hint or review. */
#ifndef DJ_LIB_CONNECT4_PLAYER_THINKER_H
#define DJ_LIB_CONNECT4_PLAYER_THINKER_H

#include <core/search.h>

/* In either field, 0 stands for no limit. */
typedef struct {
    int64_t microseconds;
    int64_t nodes;
} limits;

typedef struct {
    dj_solver *solver;
    dji_budget *whole; /* the caller's: its time and its cancelling also end a look ahead */
    dji_budget proof;  /* the part of it that the solver may spend */
} thinker;

/* Proof gets the `usual` limits if the budget has none. Otherwise it gets the budget's nodes, and
 * its time less a little for looking ahead. Where nodes are limited one thread searches. */
thinker dji_thinker_of(dj_solver *solver, dji_budget *budget, limits usual);

/* dji_search_best_columns with one part in `parts` of the budget for proof.
 * Post: DJ_TIMED_OUT without a search if that is spent. */
dj_status dji_prove_best_columns(thinker *t, int parts, const dj_board *board, dj_strength strength,
                                 dj_bounds *score, uint32_t *columns);

#endif
