/* What the solver's tests share: a solver for each kernel, and positions worth searching. */
#ifndef DJ_TESTS_SOLVER_VARIANTS_H
#define DJ_TESTS_SOLVER_VARIANTS_H

#include "connect4/solver/solver.h"

enum { MOST_VARIANTS = 6, TINY_TABLE = 4096, SMALL_TABLE = 4 << 20 };

typedef struct {
    dj_solver *solvers[MOST_VARIANTS];
    int count;
} variants;

/* A solver without a book for every kernel that can run this size on this processor.
 * Pre:  the size is allowed.
 * Post: there is at least one; the caller frees them. */
variants variants_new(int columns, int rows, size_t memory);

/* Frees the solvers.
 * Pre:  they came from variants_new.
 * Post: they must not be used again. */
void variants_free(variants *all);

/* A solver with the usual kernel and no book.
 * Pre:  the size is allowed.
 * Post: the caller frees it. */
dj_solver *bookless_solver(int columns, int rows, size_t memory);

/* The exact score of a board.
 * Pre:  none; the test fails if the solver does.
 * Post: the solver remembers its work. */
int exact_score(dj_solver *solver, const dj_board *board);

/* A random position with `left` empty cells in which nobody has missed a win in one or has one.
 * Random games end long before a large board is full, so only its last 36 moves are random.
 * Pre:  `left` is less than the number of cells.
 * Post: the caller frees the board; *seed has advanced. */
dj_board *quiet_position(int columns, int rows, int left, uint64_t *seed);

#endif
