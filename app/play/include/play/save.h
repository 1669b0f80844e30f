/* Saved games: as text, and as files that no crash can damage. docs/playing.md has the format. */
#ifndef DROPJUMP_PLAY_SAVE_H
#define DROPJUMP_PLAY_SAVE_H

#include "play/game.h"

#include "line_reader.h"

/* The longest line of a save: a setting's name and its value. */
enum { SAVE_LINE_LIMIT = 4096 };

/* Writes a game: its set-up, its moves and those that were undone.
 * Pre:  none.
 * Post: a failure shows in ferror(out). */
void save_write(const game_record *game, FILE *out);

/* Reads a game of one kind, replaying every move through the rules.
 * Pre:  the reader's limit is SAVE_LINE_LIMIT. Its text is not trusted.
 * Post: on success the caller owns *game; otherwise it is unchanged, and the reason has the line.
 */
bool save_read(const game_kind *kind, line_reader *reader, game_record *game, refusal *why);

/* Whether a text opens as a save does, be it of either game and of any version.
 * Pre:  nothing has been read from the reader.
 * Post: the rest of the text is unchecked. */
bool save_is_recognised(line_reader *reader);

/* Reads a game from a file.
 * Pre:  none.
 * Post: as for save_read; the reason begins with the path. */
bool save_load(const game_kind *kind, const char *path, game_record *game, refusal *why);

/* Writes a game to the file that a player named: "~/" is their home, and a link is followed.
 * Pre:  none.
 * Post: as for save_replace. A file that is neither empty nor a save is refused and left alone. */
bool save_as(const game_record *game, const char *name, refusal *why);

/* Writes a game to a temporary file, syncs it, and renames it to `path`.
 * Pre:  none.
 * Post: whatever happens, a kill included, `path` holds its old contents or all of the new. */
bool save_replace(const game_record *game, const char *path, refusal *why);

#endif
