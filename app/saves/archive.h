/* The archive of finished games: a folder of ordinary saves under $XDG_DATA_HOME/dropjump/. Each is
 * named for the time at which it ended, so the names sort from the oldest to the newest. */
#ifndef DJ_APP_SAVES_ARCHIVE_H
#define DJ_APP_SAVES_ARCHIVE_H

#include <core/record.h>

#include <time.h>

#define ARCHIVE_FOLDER "games"

bool archive_add(const dji_record *game, dji_refusal *why);

/* When a game ended, by the name of its file. Returns false for a name that says nothing of it. */
bool archive_time_of(const char *name, time_t *ended);

#endif
