/* Helper threads that search one question together with the thread that asked it.
 *
 * All run the same search on one table. Each marks the nodes that it is in, and the others leave
 * those for last, by when the answer is usually in the table. The first to finish ends the rest.
 * Between questions the helpers are parked. */
#ifndef DJ_LIB_CONNECT4_SOLVER_TEAM_H
#define DJ_LIB_CONNECT4_SOLVER_TEAM_H

#include "connect4/solver/search.h"

enum { TEAM_MARK_BITS = 12 };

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
    /* Hashes of nodes that some thread is in. A collision changes only the order of the search. */
    _Atomic uint32_t marks[1 << TEAM_MARK_BITS];
    helper *helpers[DJ_MAX_THREADS - 1];
};

/* A team with no helpers yet, or NULL without memory. */
team *dji_team_new(kernel *run);

/* Ends the helpers' threads.
 * Pre: they are parked. `t` may be NULL. */
void dji_team_free(team *t);

/* Has `size` helpers work on the leader's question, or fewer if the system will not give more.
 * Pre:  the leader is searching `asked`; `size` is below DJ_MAX_THREADS.
 * Post: leader->team is `t`. */
void dji_team_deploy(team *t, search *leader, const question *asked, int size);

/* Parks the helpers, adding their nodes to *nodes. Returns the answer that one of them found, or
 * DJ_NO_SCORE.
 * Pre:  leader->team is not NULL.
 * Post: it is NULL. */
int dji_team_dismiss(search *leader, uint64_t *nodes);

/* The place of a node's mark.
 * Post: many nodes share it. */
static inline _Atomic uint32_t *team_mark(team *t, uint64_t hash)
{
    return &t->marks[hash >> (64 - TEAM_MARK_BITS)];
}

/* Whether some thread is in a node.
 * Post: only a hint. */
static inline bool team_is_in(team *t, uint64_t hash)
{
    return atomic_load_explicit(team_mark(t, hash), memory_order_relaxed) == (uint32_t)hash;
}

/* Marks a node on entering it, and clears the mark on leaving.
 * Post: another node's mark may have been replaced. */
static inline void team_enter(team *t, uint64_t hash)
{
    atomic_store_explicit(team_mark(t, hash), (uint32_t)hash, memory_order_relaxed);
}

static inline void team_leave(team *t, uint64_t hash)
{
    if (team_is_in(t, hash))
        atomic_store_explicit(team_mark(t, hash), 0, memory_order_relaxed);
}

#endif
