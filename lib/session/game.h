/* What playing is in both games: the history, the game's identity, and keeping it.
 *
 * A game is stored under its id from a person's first move on. Once it has a result it is a fact:
 * undo, redo and restart only look back at it, and a move that leaves it begins another game. Only
 * a person's own resignation can be taken back. */
#ifndef DJ_LIB_SESSION_GAME_H
#define DJ_LIB_SESSION_GAME_H

#include "activity.h"

extern const activity_type dji_connect4;
extern const activity_type dji_coinjump;

/* --- Opening and keeping (keeping.c) --- */

/* Where a game came from decides what becomes of a stored one with the same id. */
typedef enum origin {
    FROM_FILE, /* the file's position shows, and if the two then differ they become two games */
    FROM_LINK, /* the same, but a stored game that has gone further shows instead */
    FROM_STATE /* the stored game shows, since this is only a tab's memory of it */
} origin;

/* Puts a game on top, as dji_push does. One without an id gets a new one. */
bool dji_game_open(dji_session *session, dji_record *record, origin from, dji_refusal *why);

/* Replaces the game by a new one, which it takes over: the next of the run, or the first of
 * another. A record of NULL gives false. */
bool dji_game_replace(activity *self, dji_record *record, bool in_same_run);

/* Gives the game the next id of its run that the store does not have. */
void dji_game_renumber(activity *self);

/* Stores the game, if it is to be kept, over nothing that it lacks. */
void dji_game_keep(activity *self);

/* The stored game of an id, for the caller to free; or NULL. */
dji_record *dji_game_stored(const dji_session *session, const dji_rules *rules, dji_id id);

/* Whether one game has the same start as another, and all of its moves and variations. */
bool dji_game_covers(const dji_record *record, const dji_record *other);

/* Takes up what another session has done to the stored game, or starts anew if it is gone. */
bool dji_game_refresh(activity *self, dji_refusal *why);

/* --- Set-ups and links (links.c) --- */

/* Whether it is a set-up and no more, from which any number of games may begin. */
static inline bool dji_is_blank(const dji_record *record)
{
    return record->length == 0 && !dji_record_is_finished(record);
}

/* Makes a game with no moves. A setting that the fields lack is that of `like`, or if that is NULL
 * the default. */
dji_record *dji_set_up(const dji_rules *rules, const dji_fields *fields, const dji_record *like,
                       dji_refusal *why);

/* Opens the game that a link names: a save; or its settings, to which `read` adds its moves. */
typedef bool link_reader(dji_session *session, dji_record *record, const dji_fields *link,
                         dji_refusal *why);
bool dji_game_open_link(dji_session *session, const dji_rules *rules, link_reader *read,
                        const dji_fields *link, dji_refusal *why);

/* Adds the settings that are not the usual ones, but for those among the words of `omitted`. */
void dji_link_settings(const dji_record *record, const char *omitted, dji_text *out);

/* Adds a field with a record's save. */
void dji_link_save(const dji_record *record, const char *name, dji_text *out);

/* --- Moves and the history (game.c). These serve the lesson too, whose games have no id. --- */

/* Whether a move would only go along a finished game. */
bool dji_game_retraces(const activity *self, dji_move move);

/* Each makes a move or moves the cursor, and keeps the game. */
bool dji_game_play(activity *self, dji_move move, dji_refusal *why);
void dji_game_seek(activity *self, size_t played);

/* An activity_type's two functions, for these actions. Any other is allowed. */
bool dji_history_allows(const activity *self, int verb, dji_refusal *why);
bool dji_history_perform(activity *self, int verb, const char *text, dji_refusal *why);

/* clang-format off */
#define HISTORY_ACTIONS                                      \
    {UNDO, false, "undo", "take back your last move"},       \
    {REDO, false, "redo", "make it again"},                  \
    {RESTART, false, "restart", "go back to the start"},     \
    {SEEK, true, "seek", NULL}
/* clang-format on */

#endif
