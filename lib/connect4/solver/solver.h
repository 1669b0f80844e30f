/* The inside of dj_solver, for the rest of the library and for its tests. */
#ifndef DJ_SOLVER_SOLVER_H
#define DJ_SOLVER_SOLVER_H

#include "connect4/scores.h"
#include "connect4/solver/search.h"

typedef enum { KERNEL_FOR_STANDARD, KERNEL_FOR_64_BITS, KERNEL_FOR_128_BITS } kernel_width;

struct dj_solver {
    board_shape shape;
    search s; /* the calling thread's */
    kernel *run;
    int threads;
    int64_t time_limit;
    int64_t node_limit;
    dj_watcher watcher;
    void *context;

    /* The call in progress. */
    question asked;
    uint64_t asked_at; /* the count of nodes when that question was put */
    uint64_t helper_nodes;
    uint64_t next_check; /* the count of nodes at which to mind the clock and the watcher */
    int64_t started;     /* in microseconds */
    int recruited;       /* how many threads have been sought for this question */
    int lower;           /* what the watcher is told */
    int upper;
    dj_status stopped;
};

/* Like dj_solver_new, but with a chosen kernel, so that tests can run every one.
 * Pre:  none.
 * Post: DJ_BAD_ARGUMENT if that kernel cannot run this size, or cannot run on this processor. */
dj_status dji_solver_new(int columns, int rows, size_t memory, kernel_width width, bool avx2,
                         dj_solver **solver);

/* Whether a board is of the solver's size.
 * Pre:  none.
 * Post: if not, every search of it gives DJ_SIZE_MISMATCH. */
bool dji_solver_fits(const dj_solver *solver, const dj_board *board);

/* Asks the watcher whether to go on, on behalf of a search other than the solver's.
 * Pre:  the solver is not searching.
 * Post: true if there is no watcher. */
bool dji_solver_keep_going(dj_solver *solver);

/* Starts a call: its count of nodes, and its limits.
 * Pre:  none.
 * Post: dji_solver_ask may be called until one fails. */
void dji_solver_begin(dj_solver *solver);

/* Finds whether a board's score is at least `threshold`, as a kernel does.
 * Pre:  the board fits and its game is not over.
 * Post: DJ_OK with *bound set, DJ_CANCELLED or DJ_TIMED_OUT. No helper is running. */
dj_status dji_solver_ask(dj_solver *solver, const dj_board *board, int threshold, int *bound);

#endif
