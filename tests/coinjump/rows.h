/* Library rows and solvers for tests. */
#ifndef DJ_TESTS_COINJUMP_ROWS_H
#define DJ_TESTS_COINJUMP_ROWS_H

#include <dropjump/coinjump.h>

/* A row from its text, and a new solver. The test fails if they cannot be made.
 * Post: the caller frees them. */
dj_row *row_of(const char *text, dj_jump_rule rule);
dj_row_solver *new_solver(void);

/* The solver's shortest length, or UNSOLVABLE. The test fails on any other answer.
 * Post: the row is unchanged. */
int shortest(dj_row_solver *solver, const dj_row *row);

/* Puts every question to the solver, and plays its solution out. The test fails unless all agrees
 * with `expected`, a length or UNSOLVABLE.
 * Post: the row is unchanged. */
void assert_solves(dj_row_solver *solver, const dj_row *row, int expected);

#endif
