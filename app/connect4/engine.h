/* A solver as the options describe it, together with the book that it reads. */
#ifndef CONNECT4_ENGINE_H
#define CONNECT4_ENGINE_H

#include "shared_options.h"

#include <dropjump/connect4/solver.h>

typedef struct engine {
    dj_solver *solver;
    dj_book *book; /* NULL unless it was read from a file */
} engine;

/* Makes the solver, with the options' size, memory, threads, time limit and book.
 * Pre:  open_board has accepted the size.
 * Post: on true the caller must close *opened. On false the reason has been printed, and closing
 *       is harmless. */
bool engine_open(const shared_options *options, engine *opened);

/* Makes `count` such solvers, each for one thread. They share one table, or if `apart` each has its
 * own share of the memory.
 * Pre:  as above. `solvers` holds `count` NULLs.
 * Post: on false the reason has been printed. Either way *opened owns the first solver, and the
 *       caller frees the others and then closes it. */
bool engine_open_many(const shared_options *options, int count, bool apart, engine *opened,
                      dj_solver **solvers);

/* Frees the solver and its book.
 * Pre:  no other solver is still using the book.
 * Post: both are NULL. */
void engine_close(engine *opened);

/* The number of threads that the options ask for.
 * Pre:  none.
 * Post: from 1 to DJ_MAX_THREADS. */
int engine_threads(const shared_options *options);

#endif
