/* The subcommands that explain a position or a game to people. */
#ifndef APP_CONNECT4_COACH_COMMANDS_H
#define APP_CONNECT4_COACH_COMMANDS_H

#include "coach.h"
#include "engine.h"

/* connect4 analyze and connect4 review.
 * Pre:  argv[0] is the subcommand's name.
 * Post: returns the exit status. */
int analyze_command(int argc, char *argv[]);
int review_command(int argc, char *argv[]);

/* The one argument that follows the options. `name` is what the usage line calls it.
 * Pre:  cli_next_option has read all the options.
 * Post: NULL, with the usage error printed, if there is none or more than one. */
const char *sole_argument(int argc, char *argv[], const char *name);

/* What a long search shows of itself on a terminal. */
typedef struct {
    const char *doing; /* such as "Reviewing"; it may be changed between searches */
    phrase proved;     /* what is known so far, or empty */
    int64_t started;   /* by progress_clock */
} activity;

/* A watcher that shows the activity, which is its `context`, how long it has taken and what it has
 * proved. It makes no use of the bounds.
 * Pre:  its clock has started.
 * Post: it never cancels. */
bool watch_activity(void *context, int lower, int upper);

/* engine_open, with that watcher.
 * Pre:  `shown` outlives the engine's searches.
 * Post: as for engine_open; the activity's clock has started. */
bool engine_open_showing(const shared_options *options, activity *shown, engine *opened);

#endif
