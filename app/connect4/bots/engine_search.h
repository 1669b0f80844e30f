/* UGI's `go` command: a search on a thread of its own, which ends by printing its move. */
#ifndef DJ_APP_CONNECT4_BOTS_ENGINE_SEARCH_H
#define DJ_APP_CONNECT4_BOTS_ENGINE_SEARCH_H

#include "search_thread.h"

#include <core/budget.h>
#include <core/rules.h>
#include <dropjump/connect4/player.h>

/* The caller sets the first four members, and leaves the others 0. */
typedef struct engine_search {
    dj_solver *solver;
    const dj_board *board;
    dj_level level;
    uint64_t seed;

    dji_budget budget;
    atomic_bool stop;
    bool is_infinite;
    bool is_running;
    pthread_t thread;
    int64_t started;
    int64_t reported;
} engine_search;

/* Starts a search within the limits that a command's arguments give, or refuses them.
 * Pre: the game is not over. The search, its solver and its board stay as they are until it is
 *      finished. */
bool engine_search_start(engine_search *search, char *arguments, dji_refusal *why);

/* Waits until any search has printed its move. It is stopped if `at_once`, or if it is infinite. */
void engine_search_finish(engine_search *search, bool at_once);

#endif
