/* The parts that answer requests. Each `open` prints the reason if it fails, and each `close` may
 * be called whether or not that part was opened. */
#ifndef DJ_APP_SERVER_ROUTES_H
#define DJ_APP_SERVER_ROUTES_H

#include "http.h"
#include "live_game.h"

/* --- site.c: the files of one folder. --- */

/* Without a folder it takes the one that was built or installed with the program, if there is one.
 * It refuses a site that would give away the data folder. */
bool site_open(const char *folder, const char *data);
void site_answer(request *self);

/* --- oracle.c: /solve and /api/analyze. --- */

/* Returns a descriptor that can be read when oracle_collect has something to do, or -1. */
int oracle_open(void);
void oracle_answer(request *self);
void oracle_collect(void);
void oracle_close(void);

/* --- games.c: /api/games. --- */

/* `rest` is what follows that in the path. A request for a change is parked until games_settle. */
void games_answer(request *self, const char *rest);

/* Makes the changes that wait, stores them together, and only then answers and tells of them. With
 * `is_tick` it also judges the clocks and lets old games expire. */
void games_settle(bool is_tick);

/* --- events.c: who is at each game, and the streams that follow it. --- */

/* Each answers with a game, for the holder of a seat or for NO_SEAT, who then counts as there:
 * once, or now and at each change. */
void events_show(request *self, live_game *game, int seat);
void events_stream(request *self, const live_game *game, int seat);

/* Has a game's streams send it again, as the database has it when their turn comes. */
void events_announce(const char *id);

/* Notices who has left, and keeps quiet streams alive. */
void events_tick(void);
void events_close(void);

#endif
