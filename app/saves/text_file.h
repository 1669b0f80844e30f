/* Files of text, such as saves, that no crash can damage. A reason names the file. */
#ifndef DJ_APP_SAVES_TEXT_FILE_H
#define DJ_APP_SAVES_TEXT_FILE_H

#include <core/session.h>

#include <limits.h>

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
