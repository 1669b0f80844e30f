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

/* Frees the solver and its book.
 * Pre:  no twin of the solver is still in use.
 * Post: both are NULL. */
void engine_close(engine *opened);

#endif
