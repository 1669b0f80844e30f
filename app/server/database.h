/* The live games, in SQLite; docs/stored-formats.md has the tables. No game is kept anywhere else,
 * so a change that cannot be stored has not happened. Changes gather until database_commit. */
#ifndef DJ_APP_SERVER_DATABASE_H
#define DJ_APP_SERVER_DATABASE_H

#include "live_game.h"

enum { MOST_DATABASE_MIB = 1024 };

/* Opens or makes the database in a folder, which no other server may be using. It prints the reason
 * if it fails. Either way it must be closed. */
bool database_open(const char *folder);
void database_close(void);

/* The time of the games' clocks, in milliseconds. It stands still while the server is down or can
 * store nothing, since nobody can move then. */
int64_t database_now(void);

typedef enum lookup { GAME_FOUND, GAME_MISSING, GAME_UNREADABLE } lookup;

/* Post: the caller frees the record, which is NULL unless it was found. */
lookup database_load(const char *id, live_game *game, dji_refusal *why);

/* Finds a game whose clock has run out, but for the first that are to be `skipped`. */
bool database_next_due(int skipped, char id[ID_SIZE]);

/* Whether there is room for new games. Those under way may go past the limit. */
bool database_has_room(void);

/* Stores a game as its next version. */
void database_save(live_game *game);

/* Deletes a few games that have expired, and notes the time if a clock is running. */
void database_tick(void);

/* Post: all the changes since the last call are on the disk, or on failure none of them. */
bool database_commit(dji_refusal *why);

#endif
