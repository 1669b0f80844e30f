/* A budget: how long some work may take, how many nodes it may search, and who may cancel it. It is
 * passed to whatever searches, and several searches in a row may draw on one.
 *
 *     dji_budget budget = dji_budget_of(500000, 0);
 *     budget.cancel = &escape_pressed;
 *
 * One thread at a time uses a budget and its parts. {0} is a budget with no limit. */
#ifndef DJ_CORE_BUDGET_H
#define DJ_CORE_BUDGET_H

#include <dropjump/connect4/solver.h>

#include <stdatomic.h>

typedef struct dji_budget {
    int64_t microseconds;      /* 0 for no limit */
    int64_t nodes;             /* 0 for no limit; only the calling thread's are counted */
    const atomic_bool *cancel; /* may be NULL; any thread may set it */
    dj_watcher watcher;        /* may be NULL */
    void *context;
    int *column;     /* may be NULL; where dji_search_columns tells the watcher which is in hand */
    bool one_thread; /* search alone, so that the nodes run out at the same point every time */

    /* These two are read only by the opponent, and only of the budget that it is given. */
    bool counts_looking; /* looking ahead spends nodes too, as otherwise only the solver does */
    int depth;           /* it sees no more moves ahead than this; 0 for no limit */

    int64_t started; /* by dji_clock, if time is limited */
    int64_t nodes_spent;
    struct dji_budget *whole; /* what this is a part of, or NULL */
} dji_budget;

/* A budget whose time starts now. */
dji_budget dji_budget_of(int64_t microseconds, int64_t nodes);

/* A part of a budget with limits of its own. It draws on the whole, and ends when the whole does.
 * Pre: `whole` outlives it. */
dji_budget dji_budget_within(dji_budget *whole, int64_t microseconds, int64_t nodes);

/* A part that has one in `parts` of the whole's nodes, or if those are not limited of its time.
 * Pre: `parts` is at least 1. */
dji_budget dji_budget_share(dji_budget *whole, int parts);

/* Whether time or nodes can run out, and whether they have. */
bool dji_budget_is_limited(const dji_budget *budget);
bool dji_budget_is_spent(const dji_budget *budget);

/* The microseconds until time runs out: 0 or less once it has, and INT64_MAX if it never will. */
int64_t dji_budget_time_left(const dji_budget *budget);

/* Counts nodes against a budget and all that it is part of. Returns whether any are left. */
bool dji_budget_charge(dji_budget *budget, int64_t nodes);

/* Whether work may go on: DJ_OK, DJ_CANCELLED or DJ_TIMED_OUT. It tells each watcher what is
 * `proved` of the position in hand, so call it about once a millisecond. */
dj_status dji_budget_check(const dji_budget *budget, dj_bounds proved);

#endif
