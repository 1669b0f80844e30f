/* The inside of dj_solver, for the rest of the library and for its tests. */
#ifndef DJ_LIB_CONNECT4_SOLVER_SOLVER_H
#define DJ_LIB_CONNECT4_SOLVER_SOLVER_H

#include "connect4/scores.h"
#include "connect4/solver/search.h"

#include <core/checkpoint.h>
#include <core/search.h>

typedef enum { KERNEL_FOR_STANDARD, KERNEL_FOR_64_BITS, KERNEL_FOR_128_BITS } kernel_width;

/* How far the questions about one score have got, which decides the next. */
typedef struct {
    dj_bounds known;
    uint64_t cost[2]; /* the most nodes that one run spent on a question of a loss, and of a win */
    int favourite;    /* 1 if the mover seems likelier to win, -1 if its opponent, 0 until known */
} progress;

struct dji_checkpoint {
    dj_solver *solver;
    dj_board board;
    progress progress[1 + DJ_MAX_COLUMNS]; /* of the board, and after each column */
};

struct dj_solver {
    board_shape shape;
    policy policy;
    search s; /* the calling thread's */
    kernel *run;
    team *team; /* NULL until helpers are first wanted */
    int threads;
    int cores; /* 0 until it matters */
    int64_t time_limit;
    int64_t node_limit;
    dj_watcher watcher;
    void *context;
    dji_checkpoint *checkpoint; /* or NULL */

    /* The call in progress. */
    dji_budget *budget;
    dj_bounds proved; /* what the watcher is told */
    question asked;
    uint64_t asked_at; /* the count of nodes when that question was put */
    uint64_t charged;  /* the count of nodes that the budget has been told of */
    uint64_t helper_nodes;
    uint64_t next_check; /* the count of nodes at which to mind the clock and the watcher */
    int recruited;       /* how many threads have been sought for this question */
    dj_status stopped;
};

/* Like dj_solver_new, but with a chosen kernel, so that tests can run every one.
 * Post: DJ_BAD_ARGUMENT if that kernel cannot run this size, or cannot run on this processor. */
dj_status dji_solver_new(int columns, int rows, size_t memory, kernel_width width, bool avx2,
                         dj_solver **solver);

/* Whether a board is of the solver's size.
 * Post: if not, every search of it gives DJ_SIZE_MISMATCH. */
bool dji_solver_fits(const dj_solver *solver, const dj_board *board);

/* Where a checkpoint keeps the progress on a board, or NULL if it does not. */
progress *dji_checkpoint_progress(dji_checkpoint *checkpoint, const dj_board *board);

/* Starts a call, with a count of nodes of its own. */
void dji_solver_begin(dj_solver *solver, dji_budget *budget);

/* One null-window search: narrows *score until it lies on one side of `threshold`.
 * Pre:  the board fits, and *score holds its score and straddles the threshold. No earlier question
 *       of this call has failed.
 * Post: DJ_OK, DJ_CANCELLED or DJ_TIMED_OUT. Every helper is parked. */
dj_status dji_solver_ask(dj_solver *solver, const dj_board *board, int threshold, dj_bounds *score);

#endif
