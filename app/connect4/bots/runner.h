/* Runs a sample, a grade or a match as a command. */
#ifndef DJ_APP_CONNECT4_BOTS_RUNNER_H
#define DJ_APP_CONNECT4_BOTS_RUNNER_H

#include "bot.h"
#include "input.h"

enum { MAX_WORKERS = DJ_MAX_THREADS };

typedef struct trial_options {
    dji_trial_settings trial; /* but for the size and the time limit, which are in `shared` */
    shared_options shared;
    position_input input; /* if it has a path: the positions to grade, or the openings */
    bot_settings bots;
    bool trace;
    int concurrency; /* 0 for as many as threads */
    bool json;
    const char *log_path;
    bool same_players;
} trial_options;

trial_options default_trial_options(dji_trial_kind kind);

/* Prints the sample or the report, and returns the exit status. */
int run_trial(trial_options *options);

#endif
