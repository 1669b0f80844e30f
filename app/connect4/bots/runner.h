/* A sample, a grade or a match as a command, and a match's log. */
#ifndef DJ_APP_CONNECT4_BOTS_RUNNER_H
#define DJ_APP_CONNECT4_BOTS_RUNNER_H

#include "bot.h"
#include "input.h"

#include <sys/stat.h>

typedef struct trial_options {
    dji_trial_settings trial; /* but for its room, and what is in `shared` */
    shared_options shared;
    position_input input; /* if it has a path: the positions to grade, or the openings */
    bot_settings bots;
    bool trace;
    int concurrency; /* 0 for as many as threads */
    bool json;
    const char *log_path;
    bool same_players;
} trial_options;

/* Prints the sample or the report, and returns the exit status. */
int run_trial(trial_options *options);

/* A match's games in a file, from which it can resume; docs/stored-formats.md has the format. All
 * zeros is no log, for which each function succeeds and does nothing. Where one returns false, the
 * reason has been printed. A log that is refused is left as it is. */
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
    bool failed;
} match_log;

/* Opens or makes the log that the options name, if any, and reads it. Only one match at a time may
 * have it. Close it even if this fails. */
bool match_log_open(match_log *log, const trial_options *options, dji_trial *trial);

/* Whether a player is known to be the one who played the log's games; same_player.c says how. It
 * is false, with nothing printed, if the budget is cancelled. */
bool match_log_check_player(match_log *log, int index, bot *player, dj_solver *solver,
                            dji_budget *budget);

/* Replaces a game that has just been dealt by the log's, if that has it. */
bool match_log_recall(match_log *log, dji_task *game);

bool match_log_append(match_log *log, const dji_task *game);

/* Removes a file that was made for nothing. */
void match_log_close(match_log *log);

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
    return !is_standard_size(&options->shared) &&
           (who == DJI_WHO_BEGINNER + DJ_EXPERT || who == DJI_WHO_PERFECT);
}

#endif
