/* A session's store, in the user's folders. docs/stored-formats.md has the files. */
#ifndef DJ_APP_SAVES_STORE_H
#define DJ_APP_SAVES_STORE_H

#include <core/session.h>

#include <limits.h>

/* Where Connect Four's games are, in the data folder; and the time that begins each one's name. */
#define ARCHIVE_FOLDER "games"
#define ARCHIVE_TIME "%Y%m%dT%H%M%S"

typedef struct disk_store {
    dji_store store;
    const char *lesson_file; /* as the user named it, or NULL for the one in the state folder */
    int lock;
} disk_store;

/* Games that a pipe plays are not kept.
 * Post: it stays where it is, for as long as `store` is in use. */
void disk_store_open(disk_store *self, bool keeps_games, const char *lesson_file);

/* Opens the last unfinished game, for the caller to free; or gives NULL. */
dji_record *load_waiting_game(const dji_rules *rules, dji_refusal *why);

/* Where the programs keep things for their user, by the XDG Base Directory Specification. */

typedef enum user_folder { STATE_FOLDER, DATA_FOLDER, CACHE_FOLDER } user_folder;

/* The path of `name`, which may hold slashes, under dropjump/ in one of the folders. */
bool user_path(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why);

/* The same, for a file that is about to be written: it makes the folders that lead to it. A failure
 * to do so shows, with its cause, when the file is written. */
bool user_path_to_write(user_folder folder, const char *name, char path[PATH_MAX],
                        dji_refusal *why);

#endif
