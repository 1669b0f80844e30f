/* Saved games as files that no crash can damage. */
#ifndef DJ_APP_SAVES_SAVE_FILE_H
#define DJ_APP_SAVES_SAVE_FILE_H

#include <core/record.h>

/* Reads a save of one game, in any encoding that line_reader knows.
 * Post: the caller owns the record; or NULL, with a reason that begins with the path. */
dji_record *save_file_load(const dji_rules *rules, const char *path, dji_refusal *why);

/* Writes a game to a temporary file, syncs it, and renames it to `path`.
 * Post: whatever happens, a kill included, `path` holds its old contents or all of the new. */
bool save_file_replace(const dji_record *record, const char *path, dji_refusal *why);

/* The same for a file that a player named: "~/" is their home, and a link is followed.
 * Post: a file that is neither empty nor a save is refused and left alone. */
bool save_file_as(const dji_record *record, const char *name, dji_refusal *why);

#endif
