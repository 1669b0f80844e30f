/* A sample, a grade or a match as a command, and a match's log. */
#ifndef DJ_APP_CONNECT4_BOTS_RUNNER_H
#define DJ_APP_CONNECT4_BOTS_RUNNER_H

#include "bot.h"
#include "shared_options.h"

#include <sys/stat.h>

typedef struct trial_options {
    dji_trial_settings trial; /* what the user may choose; with no `threads`, one for each core */
    shared_options shared;
    position_input input; /* if it has a path: the positions to grade, or the openings */
    bot_settings bots;
    bool trace;
    bool json;
    const char *log_path;
    bool same_players;
} trial_options;

/* Prints the sample or the report, and returns the exit status. */
int run_trial(trial_options *options);

/* A match's games in a file, from which it can resume; docs/stored-formats.md has the format. */
typedef struct match_log {
    const trial_options *options;
    dji_trial *trial;
    int fd;
    dji_task *games; /* those that it held when it was opened */
    int count;
    int64_t since;   /* when its players were first met, in microseconds from 1970; or 0 */
    int vouched;     /* how many of the first games the user has said were of these players */
    int64_t torn_at; /* where a half-written last line starts, or -1 */
    bool lacks_line_end;
    bool is_new; /* we made the file, and it has no game yet */
} match_log;

/* Opens or makes the log that the options name, and has the trial resume from it. Only one match at
 * a time may have it, and one that is refused is left as it is, and ends the process. */
void match_log_open(match_log *log, const trial_options *options, dji_trial *trial);

bool match_log_append(match_log *log, const dji_task *game, dji_refusal *why);

/* Removes a file that was made for nothing. A log of all zeros is left so. */
void match_log_close(match_log *log);

/* Whether a player is known to be the one who played the log's games; same_player.c says how. */
bool is_same_player(const match_log *log, int index, bot *player, dj_solver *solver,
                    dji_budget *budget, dji_refusal *why);

/* When a file last changed, as `since` counts. Unlike its time of modification, this is not set
 * back when an older file is moved or copied into its place. */
static inline int64_t changed_at(const struct stat *file)
{
#ifdef __APPLE__
    const struct timespec time = file->st_ctimespec;
#else
    const struct timespec time = file->st_ctim;
#endif
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

/* On another board than the standard one, what these levels can prove within their limits depends
 * on their solver: its memory, its book, and what it has been asked before. */
static inline bool depends_on_solver(const trial_options *options, int player)
{
    const int who = options->trial.players[player].who;
    return !board_is_standard(&options->trial.empty) &&
           (who == DJI_WHO_BEGINNER + DJ_EXPERT || who == DJI_WHO_PERFECT);
}

#endif
