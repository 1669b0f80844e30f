/* What connect4 analyze and connect4 review do with a position or a game. */
#ifndef DJ_APP_CONNECT4_COACH_COMMANDS_H
#define DJ_APP_CONNECT4_COACH_COMMANDS_H

#include "coach.h"
#include "solver_pool.h"

#include <core/span.h>

/* Each does the work for one position or game, prints it, and returns an exit status. JSON repeats
 * the id.
 * Pre: `time_limit` is in microseconds, or 0 for the usual one. `players` may be NULL. */
int print_analysis(dj_solver *solver, dj_board *board, int64_t time_limit, bool json, dji_span id);
int print_review(dj_solver *solver, const dj_board *game, const dji_connect4_players *players,
                 int64_t time_limit, bool json, dji_span id, dj_player forfeit);

/* What a long search shows of itself on a terminal. */
typedef struct {
    const char *doing; /* such as "Reviewing"; it may be changed between searches */
    dji_phrase proved; /* what is known so far, or empty */
    int64_t started;   /* by dji_clock */
} activity;

/* A budget of so much time, or with 0 of any, that shows the activity while it is being spent.
 * It is cancelled if the reader of standard output leaves.
 * Pre: `shown` outlives it. */
dji_budget budget_showing(int64_t microseconds, activity *shown);

#endif
