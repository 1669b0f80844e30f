/* A record as text. docs/stored-formats.md has the format. */
#ifndef DJ_CORE_SAVE_H
#define DJ_CORE_SAVE_H

#include <core/record.h>

enum {
    DJI_SAVE_VERSION = 3,
    DJI_SAVE_LINE_LIMIT = 4096, /* in bytes */
    DJI_SHOWN_MARK = '*'        /* follows a move that was shown, in a save and in a link */
};

void dji_save_write(const dji_record *record, dji_text *out);

/* Reads a save of one game from UTF-8, which is not trusted, replaying each move through the rules.
 * One with no id gets an id that depends on its game alone.
 * Post: the caller owns the record; or NULL, with a reason that begins "line N: ". */
dji_record *dji_save_read(const dji_rules *rules, const char *text, size_t size, dji_refusal *why);

/* Whether a text opens as a "save" or a "lesson" does, of any version; and as a save of one game.
 */
bool dji_is_stored(const char *text, const char *kind);
bool dji_save_is_of(const dji_rules *rules, const char *text);

/* An id as text, such as "3fa85f6457174562-2". */
dji_phrase dji_id_text(dji_id id);
bool dji_id_read(const char *text, dji_id *id, dji_refusal *why);
bool dji_id_equals(dji_id a, dji_id b);

/* Gives a game that has no id one that depends on its set-up and its moves alone. */
bool dji_derive_id(dji_record *record, dji_refusal *why);

#endif
