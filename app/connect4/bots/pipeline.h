/* Does many pieces of work side by side, with a result that does not depend on how many threads
 * there are: the calling thread produces items and consumes them in the same order. */
#ifndef DJ_APP_CONNECT4_BOTS_PIPELINE_H
#define DJ_APP_CONNECT4_BOTS_PIPELINE_H

#include "shared_options.h"

#include <core/budget.h>
#include <dropjump/connect4/notation.h>

enum { MAX_WORKERS = DJ_MAX_THREADS - 1 };

/* What each thread has to itself. The solvers share one table. */
typedef struct workspace {
    int index; /* of a worker, from 0 */
    dj_solver *solver;
    dj_board *board;
    dji_budget budget; /* has no limit, and is cancelled when the pipeline stops */
} workspace;

typedef struct pipeline {
    const shared_options *options;
    int workers; /* from 1 to MAX_WORKERS */
    size_t item_size;
    void *context;

    /* Fills in an item, which is all zeros, or returns false if there are no more. */
    bool (*produce)(void *context, workspace *own, void *item);

    /* Runs on any thread. If the budget is cancelled, the item will not be consumed. */
    void (*work)(void *context, workspace *own, void *item);

    /* Returns false to stop. */
    bool (*consume)(void *context, const void *item);

    void (*show_progress)(const void *context);

    /* May be NULL. It comes after the workers have ended, and its budget is a fresh one. */
    void (*conclude)(void *context, workspace *own);
} pipeline;

/* Runs until the items end, `consume` says stop, an interrupt comes or the output's reader leaves.
 * Pre:  open_board has accepted the size.
 * Post: false if it could not start, which has been reported. */
bool pipeline_run(const pipeline *job);

/* One worker for each thread that the options allow. */
int pipeline_usual_workers(const shared_options *options);

static inline bool workspace_is_cancelled(const workspace *own)
{
    return dji_budget_check(&own->budget, (dj_bounds){0}) == DJ_CANCELLED;
}

#endif
