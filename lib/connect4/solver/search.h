/* What passes between the solver and its kernels, the compiled variants of the search. */
#ifndef DJ_LIB_CONNECT4_SOLVER_SEARCH_H
#define DJ_LIB_CONNECT4_SOLVER_SEARCH_H

#include "connect4/solver/network.h"
#include "connect4/solver/policy.h"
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
    uint8_t slot[DJ_MAX_CELLS]; /* one of 16, by its column and whether its row is odd */
} board_shape;

/* Is the mover's score at least `threshold`? */
typedef struct {
    cell_set mover;
    cell_set waiter;
    int threshold;
} question;

typedef struct team team;

/* A number for each move of a position, by its slot. Aligned only as malloc aligns. */
typedef int16_t move_ratings __attribute__((vector_size(32), aligned(16)));

enum { HISTORY_BITS = 13, HISTORY_SIZE = 1 << HISTORY_BITS, FIRST_HISTORY_SIZE = 1 << 8 };

/* What a thread has learnt of which moves to try first. */
typedef struct {
    /* The bit number of the latest move that a bound showed to answer a node: for each number of
     * empty cells, and for each side and move before. */
    uint8_t killers[DJ_MAX_CELLS];
    uint8_t countermoves[2][DJ_MAX_CELLS];
    /* See kernel/history.h. Easy positions use only its first part, and so stay in the cache. */
    size_t history_size;
    move_ratings history[HISTORY_SIZE];
} experience;

/* One thread's part in a search. */
typedef struct {
    table *table;
    const board_shape *shape;
    const order_network *network;
    const policy *policy;
    const dj_book *book;
    int book_left; /* no position with fewer empty cells is in the book */
    uint64_t nodes;
    uint64_t next_poll; /* the count of nodes at which to call dji_search_poll */
    uint64_t noted;     /* the count of nodes that the table has been told of */
    team *team;         /* NULL while the thread searches alone */
    dj_solver *solver;  /* NULL on a helper's thread */
    experience past;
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

/* The helper threads that search one question together with the thread that asked it.
 *
 * All run the same search on one table. Each marks there the nodes that it is in, and the others
 * leave those for last, by when the answer is usually in the table. The first to finish ends the
 * rest. Between questions the helpers are parked. */

typedef struct {
    dji_thread *thread;
    search s;
} helper;

struct team {
    kernel *run;
    question asked;
    int size;       /* how many helpers there are, */
    int working;    /* and how many of them are not parked */
    uint64_t nodes; /* searched by helpers that have been parked since the last dismissal */
    atomic_bool over;
    atomic_int bound; /* a helper's answer, or DJ_NO_SCORE */
    helper *helpers[DJ_MAX_THREADS - 1];
};

/* Ends the helpers' threads.
 * Pre: they are parked. `t` may be NULL. */
void dji_team_free(team *t);

#endif
