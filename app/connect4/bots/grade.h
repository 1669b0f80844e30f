/* Asks a bot for its move in many positions, and compares each with perfect play. */
#ifndef DJ_APP_CONNECT4_BOTS_GRADE_H
#define DJ_APP_CONNECT4_BOTS_GRADE_H

#include "bot.h"
#include "deck.h"
#include "input.h"

enum { MAX_WORST = 100 };

typedef struct grade_options {
    shared_options shared;
    player_name player;
    bot_settings bots;
    int concurrency;
    uint64_t seed;
    position_input input; /* with no source, a suite is dealt: */
    int count;
    ply_range plies;
    int worst; /* how many errors to list */
    bool json;
} grade_options;

/* Returns the exit status. */
int run_grade(grade_options *options);

#endif
