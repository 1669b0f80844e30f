/* The kernel's bounds, with one of the faults of faults.cmake switched on. */
#ifndef DJ_TESTS_SOLVER_FAULTY_H
#define DJ_TESTS_SOLVER_FAULTY_H

#include "connect4/bitboard/position.h"

enum { NO_FAULT = -1 };

/* The names of the faults, by number, and then NULL. */
extern const char *const fault_names[];

/* The lesser of the follow-up bound and the defence bound, which is below `threshold` if either
 * applies.
 * Pre: the mover has two safe moves and no win in one, and the threshold is open. */
int faulty_bound(int fault, const geometry *g, const position *p, int threshold);

#endif
