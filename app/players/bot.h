/* A player of Connect Four that is not a person: a level, random moves, or an outside program that
 * speaks UGI. docs/bots.md has what is expected of such a program. */
#ifndef DJ_APP_PLAYERS_BOT_H
#define DJ_APP_PLAYERS_BOT_H

#include "coprocess.h"

#include <core/connect4_game.h>

/* A player as a command line names it. */
typedef struct player_name {
    int who;
    const char *text; /* "hard", or "ugi:COMMAND" */
} player_name;

/* How outside programs are run. Levels keep their own limits, and so their own strength. */
typedef struct bot_settings {
    int movetime; /* in milliseconds */
    int grace;    /* how much longer it may take before it forfeits */
    bool trace;
} bot_settings;

/* Set the first three members, and leave the others 0. One thread at a time uses a bot. */
typedef struct bot {
    player_name name;
    bot_settings settings;
    dj_solver *solver; /* a level's, which is only lent */

    coprocess *program;  /* NULL until an outside program is needed, and after its every fault */
    uint64_t seed;       /* of the game that it last heard of */
    dji_phrase position; /* the last `position` command that it was sent, or "" */
} bot;

typedef enum bot_outcome {
    BOT_MOVED,
    BOT_FORFEITED, /* an outside program hung, crashed, flooded or cheated */
    BOT_FAILED     /* it could not be run, or the budget was cancelled */
} bot_outcome;

typedef struct bot_answer {
    bot_outcome outcome;
    int column;      /* a legal one, if it moved */
    bool is_guess;   /* as in dji_move */
    dji_refusal why; /* if it did not move */
} bot_answer;

/* Asks for a move. One seed serves a whole game, and another seed means another game.
 * Pre: the game is not over. */
bot_answer bot_move(bot *self, const dj_board *board, uint64_t seed, dji_budget *budget);

/* Ends the outside program, if one is running. The next move would start it again. */
void bot_stop(bot *self);

#endif
