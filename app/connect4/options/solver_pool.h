/* Solvers as the options describe them, together with the book that they read. */
#ifndef DJ_APP_CONNECT4_OPTIONS_SOLVER_POOL_H
#define DJ_APP_CONNECT4_OPTIONS_SOLVER_POOL_H

#include "shared_options.h"

#include <dropjump/connect4/book.h>
#include <dropjump/connect4/solver.h>

typedef struct solver_pool {
    dj_solver *solvers[DJ_MAX_THREADS]; /* NULL after the last */
    dji_text book;                      /* the contents of --book */
} solver_pool;

/* The number of threads that may search: those asked for, as far as cores and memory allow. */
int solver_pool_threads(const shared_options *options);

/* Makes `count` solvers with the options' size, memory, time limit and book, each for one thread.
 * They share one transposition table, or if `apart` each has its own share of the memory.
 * Pre:  the size is allowed, and `count` is from 1 to DJ_MAX_THREADS.
 * Post: on false the reason has been printed, and the pool is closed. */
bool solver_pool_open(solver_pool *pool, const shared_options *options, int count, bool apart);

/* The same for one solver that searches on all the threads. Returns it, or NULL. */
dj_solver *solver_pool_open_one(solver_pool *pool, const shared_options *options);

/* Frees the solvers and their book. A pool that is closed already, or all zeros, stays so. */
void solver_pool_close(solver_pool *pool);

/* Whether a file that starts with these bytes is meant to be a book, sound or not.
 * Pre:  they are the whole file, or at least its first few hundred bytes.
 * Post: false for no bytes. */
bool begins_a_book(const void *bytes, size_t size);

#endif
