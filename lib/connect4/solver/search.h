/* What passes between the solver and its kernels, the compiled variants of the search. */
#ifndef DJ_LIB_CONNECT4_SOLVER_SEARCH_H
#define DJ_LIB_CONNECT4_SOLVER_SEARCH_H

#include "connect4/solver/network.h"
#include "connect4/solver/table.h"

#include <dropjump/connect4/solver.h>

/* A size of board, and some facts about each cell, by its bit number. */
typedef struct {
    cell_set bottom;
    int columns;
    int rows;
    uint8_t lines_through[DJ_MAX_CELLS];
    uint8_t centrality[DJ_MAX_CELLS]; /* how many columns lie between it and the nearer side */
    uint8_t row[DJ_MAX_CELLS];
} board_shape;

/* Is the mover's score at least `threshold`? */
typedef struct {
    cell_set mover;
    cell_set waiter;
    int threshold;
} question;

typedef struct team team;

enum { HISTORY_BITS = 15, HISTORY_SIZE = 1 << HISTORY_BITS };

/* One thread's part in a search. */
typedef struct {
    table *table;
    const board_shape *shape;
    const order_network *network;
    const dj_book *book;
    int book_left; /* no position with fewer empty cells is in the book */
    uint64_t nodes;
    uint64_t next_poll; /* the count of nodes at which to call dji_search_poll */
    uint64_t noted;     /* the count of nodes that the table has been told of */
    team *team;         /* NULL while the thread searches alone */
    dj_solver *solver;  /* NULL on a helper's thread */
    int8_t history[HISTORY_SIZE + DJ_MAX_CELLS]; /* see kernel/history.h */
} search;

/* Answers a question with a bound on the score: a lower one that is at least the threshold, or an
 * upper one that is below it.
 * Pre:  the game is not over.
 * Post: false, with *bound meaningless, if dji_search_poll stopped it. */
typedef bool kernel(search *s, const question *asked, int *bound);

kernel dji_kernel_standard, dji_kernel_narrow, dji_kernel_wide;
kernel dji_kernel_standard_avx2, dji_kernel_narrow_avx2, dji_kernel_wide_avx2;

/* Called by a kernel every so often, to mind the limits, the watcher, the team and the table.
 * Post: false if the search must stop; s->next_poll has moved on. */
bool dji_search_poll(search *s);

#endif
