/* A bot: an outside program that plays Connect Four over UGI, the Universal Game Interface.
 * docs/bots.md has what is expected of one. It may hang, crash or flood at any moment, and does not
 * outlive this program, however that ends. */
#ifndef DJ_APP_PLAYERS_BOT_H
#define DJ_APP_PLAYERS_BOT_H

#include <core/span.h>
#include <core/trial.h>

/* What comes before the command in the name of an outside player. */
#define UGI_PREFIX "ugi:"

/* A move is its column's letter. */
static inline char ugi_letter(int column)
{
    return (char)('a' + column);
}

/* The column of a move, or -1. A digit is refused, for nothing says if it counts from 0 or 1. */
static inline int ugi_column(const char *move)
{
    return dji_is_letter(move[0]) && move[1] == '\0' ? dji_lower_case(move[0]) - 'a' : -1;
}

typedef dji_entrant player_name;

/* How outside programs are run. Levels keep their own limits, and so their own strength. */
typedef struct bot_settings {
    int movetime; /* in milliseconds */
    int grace;    /* how much longer it may take before it forfeits */
    /* It is told of each line either way, unless it is NULL. */
    __attribute__((format(printf, 1, 2))) void (*trace)(const char *format, ...);
} bot_settings;

/* One thread at a time uses a bot. */
typedef struct bot {
    player_name name;
    bot_settings settings;
    struct process *program; /* NULL until it is needed, and after its every fault */
} bot;

enum {
    BOT_FORFEITED = -1, /* it hung, crashed, flooded or cheated */
    BOT_FAILED = -2     /* it did not finish its handshake, or the budget was cancelled */
};

/* Starts the program and shakes hands, unless it is running. A move would do that too. */
bool bot_start(bot *self, const dji_budget *budget, dji_refusal *why);

/* Gives a legal column, and "" as the reason; or else one of those two. One seed serves a whole
 * game, and another seed means another game.
 * Pre: the game is not over. */
int bot_move(bot *self, const dj_board *board, uint64_t seed, const dji_budget *budget,
             dji_refusal *why);

/* Ends the program, if it is running. The next move would start it again. */
void bot_stop(bot *self);

#endif
