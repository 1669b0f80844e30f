/* A record as text. docs/playing.md has the format. */
#ifndef DJ_CORE_SAVE_H
#define DJ_CORE_SAVE_H

#include <core/record.h>

/* The longest line of a save, in bytes. */
enum { DJI_SAVE_LINE_LIMIT = 4096 };

/* Follows a move that was shown, in a save and in a link. */
enum { DJI_SHOWN_MARK = '*' };

/* Writes a save, in the oldest version that can hold the record. Like snprintf, it returns the
 * length of the whole text, however much of it fits; `text` may be NULL if `size` is 0. */
size_t dji_save_write(const dji_record *record, char *text, size_t size);

/* Reads a save of one game from UTF-8, which is not trusted, replaying each move through the rules.
 * Post: the caller owns the record; or NULL, with a reason that begins "line N: ". */
dji_record *dji_save_read(const dji_rules *rules, const char *text, size_t size, dji_refusal *why);

typedef struct dji_line {
    const char *text; /* without its line end; it need only last until the next line is asked for */
    size_t length;
    bool ended; /* false for a last line that has no line end */
} dji_line;

/* Gives the next line of a text, or returns false after the last. A line that is too long may be
 * cut anywhere past the limit. */
typedef bool (*dji_line_source)(void *context, dji_line *line);

/* The same as dji_save_read, for a text of unknown size. It stops at the first fault. */
dji_record *dji_save_read_lines(const dji_rules *rules, dji_line_source source, void *context,
                                dji_refusal *why);

/* Whether a text opens as a save does, be it of any game and of any version. */
bool dji_save_is_recognised(dji_line_source source, void *context);

#endif
