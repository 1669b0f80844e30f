/* The parts that answer requests. Each `open` ends the process if it fails. */
#ifndef DJ_APP_SERVER_ROUTES_H
#define DJ_APP_SERVER_ROUTES_H

#include "http.h"

#include <core/connect4_game.h>

/* --- site.c: the files of one folder. --- */

/* Without a folder it takes the one that was built or installed with the program, if there is one.
 * It refuses a site that would give away the data folder. */
void site_open(const char *folder, const char *data);
void site_answer(request *self);

/* --- oracle.c: /solve and /api/analyze. --- */

void oracle_open(void);
void oracle_answer(request *self);

/* --- games.c: /api/games. --- */

/* Answers with a game, or with its events. */
void games_look(request *self);

/* A request for one of these three changes is parked until games_settle. */
void games_create(request *self);
void games_join(request *self);
void games_act(request *self);
void games_defer(request *self, void (*change)(request *));

/* Makes the changes that wait, stores them together, and only then answers and tells of them. With
 * `is_tick` it also judges the clocks and lets old games expire. */
void games_settle(bool is_tick);

/* --- live_game.c: a record, and around it two seats, their clocks and their score. A rematch puts
 * the next record in its place. Seat 0 had X in the first game. Times are by database_now. --- */

enum { ID_SIZE = 16 + 1, SECRET_SIZE = 64 + 1, NO_SEAT = -1 };

/* A free seat's token is "". With its key, if any, the holder may ask for the token again. */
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

/* These three return whether there is a change to store; what cannot be done refuses the request.
 * The first gives an id and a record to a game that is all zeros but for its clock. The second
 * gives a seat its holder's name and a token. The third does a seat's action, once the game has
 * been judged; its sender has seen `ply` moves of game number `round`, or with 0 of any. */
bool live_game_begin(request *from, live_game *game, int columns, int rows);
bool live_game_sit(request *from, live_game *game, int seat, const char *name, const char *key);
bool live_game_act(request *from, live_game *game, int seat, const char *action, int ply,
                   int round);

/* The seat of a token, or of a key, which are not trusted; and one that is free. Or NO_SEAT. */
int live_game_seat_of(const live_game *game, secret kind, const char *guess);
int live_game_free_seat(const live_game *game);

/* Ends the game if the clock has run out, and returns whether it did. */
bool live_game_judge(live_game *game);

/* Writes it as docs/server.md has it, for the holder of a seat or for NO_SEAT.
 * Post: the record says who is "here", so the game must not be stored. */
void live_game_json(live_game *game, int seat, const bool is_present[2], dji_text *out);

/* --- events.c: who is at each game, and the streams that follow it. --- */

/* Each answers with a game, for the holder of a seat or for NO_SEAT, who then counts as there:
 * once, or now and at each change. */
void events_show(request *self, live_game *game, int seat);
void events_stream(request *self, live_game *game, int seat);

/* Has a game's streams send it again, as the database has it when their turn comes. */
void events_announce(const char *id);

/* Notices who has left, and keeps quiet streams alive. It is called ten times a second. */
void events_tick(void);

/* --- database.c: the games, in the tables of docs/stored-formats.md. None is kept anywhere else,
 * so a change that cannot be stored has not happened. --- */

/* Opens or makes the database in a folder, which no other server may be using. */
void database_open(const char *folder);
void database_close(void);

/* The time of the games' clocks, in milliseconds. It stands still while the server is down or can
 * store nothing, since nobody can move then. */
int64_t database_now(void);

/* Gives a game that lasts until the next call; or NULL, with a reason that is "" if there is no
 * such game. */
live_game *database_load(const char *id, dji_refusal *why);

/* The id of a game whose clock has run out, but for the first that are to be `skipped`; or "". */
dji_phrase database_next_due(int skipped);

/* The megabytes that the games take. */
int64_t database_size(void);

/* Stores a game as its next version. */
void database_save(live_game *game);

/* Deletes a few games that have expired, and notes the time if a clock is running. */
void database_tick(void);

/* Puts all the changes since the last call on the disk, or else none of them and gives the reason.
 */
const char *database_commit(void);

#endif
