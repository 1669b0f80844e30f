/* What is kept on disk: a session's store, in the user's folders, and the files that they name.
 * docs/stored-formats.md has the formats. */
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

/* --- Files of text that no crash can damage (text_file.c). A reason names the file. --- */

/* A path, safe to show. It may be longer than dji_echo allows. */
dji_phrase show_path(const char *path);

/* Adds a file's text, from any encoding that line_reader knows, or nothing if it is missing. It
 * stops after a line that no stored format could have. */
bool text_file_is_missing(const char *path);
bool text_file_read(const char *path, dji_text *text, dji_refusal *why);

/* Post: whatever happens, a kill included, `path` holds its old contents or all of the new. */
bool text_file_replace(const char *text, const char *path, dji_refusal *why);

/* The path of a file that a user has named, to be written: "~/" is their home, and a link is
 * followed. It refuses what is not an ordinary file of theirs. */
bool text_file_resolve(const char *name, char path[PATH_MAX], dji_refusal *why);

/* Reads a save of one game, for the caller to free; or gives NULL. */
dji_record *load_game(const dji_rules *rules, const char *path, dji_refusal *why);

typedef enum save_status {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_NEEDS_CONSENT /* the file holds another game or table, or variations that would be lost */
} save_status;

/* Writes what a session exports to a file that a user has named. A file of any other kind is never
 * replaced. */
save_status save_session(const dji_session *session, const char *name, bool has_consent,
                         dji_refusal *why);

#endif
