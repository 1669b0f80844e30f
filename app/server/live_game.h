/* A live game: a record, and around it two seats, their clocks and their score. A rematch puts the
 * next record in its place. Seat 0 had X in the first game. Times are milliseconds of the caller's
 * clock, which is never 0. */
#ifndef DJ_APP_SERVER_LIVE_GAME_H
#define DJ_APP_SERVER_LIVE_GAME_H

#include <core/connect4_game.h>
#include <core/text.h>

enum { ID_SIZE = 16 + 1, SECRET_SIZE = 64 + 1, NO_SEAT = -1 };

/* A seat's token is "" while it is free. With its key, if any, the holder may ask for that again.
 */
typedef enum secret { TOKEN, KEY } secret;

typedef struct live_seat {
    char secrets[2][SECRET_SIZE];
    int64_t wins;
    int64_t time_left; /* when its clock last stopped */
    int64_t wants_rematch;
} live_seat;

typedef struct live_game {
    char id[ID_SIZE];
    dji_record *record;
    int64_t version; /* grows with each change */
    int64_t draws;
    int64_t seconds; /* for each side, or 0 for no clock */
    int64_t increment;
    int64_t deadline; /* when the side to move loses, or 0 while no clock runs */
    live_seat seats[2];
} live_game;

/* Gives an id and a record to a game that is all zeros but for its seconds and increment. */
bool live_game_begin(live_game *game, int columns, int rows, dji_refusal *why);

/* Gives a free seat its holder's name and a token.
 * Pre: the key fits. */
bool live_game_sit(live_game *game, int seat, const char *name, const char *key, dji_refusal *why);

/* The seat of a token, or of a key, which are not trusted; and one that is free. Or NO_SEAT. */
int live_game_seat_of(const live_game *game, secret kind, const char *guess);
int live_game_free_seat(const live_game *game);

/* Ends the game if the clock has run out, and returns whether it did. */
bool live_game_judge(live_game *game, int64_t now);

/* A move, a resignation or the offer of a rematch. */
typedef struct live_action {
    int seat;
    bool is_rematch;
    dji_move move;
    int ply;   /* how many moves its sender has seen, */
    int round; /* and of which game; or 0 for any */
} live_action;

/* Whether an action is that seat's to do now; and if so, doing it.
 * Pre:  the game has been judged at `now`.
 * Post: unless it is done, the game must not be stored. */
bool live_game_is_timely(const live_game *game, const live_action *action, dji_refusal *why);
bool live_game_act(live_game *game, const live_action *action, int64_t now, dji_refusal *why);

/* Writes it as docs/server.md has it, for the holder of a seat or for NO_SEAT.
 * Post: the record says who is "here", so the game must not be stored. */
void live_game_json(live_game *game, int seat, const bool is_present[2], int64_t now,
                    dji_text *out);

#endif
