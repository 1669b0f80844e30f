/* The lines of stored text, such as a save: "dropjump KIND VERSION", lines of "NAME VALUE", and
 * "end". None of it is trusted. */
#ifndef DJ_LIB_GAME_ENTRY_H
#define DJ_LIB_GAME_ENTRY_H

#include <core/save.h>
#include <core/span.h>

#include <stdint.h>

/* The line that is being read, as its first word and the rest. To begin, set only `rest`. */
typedef struct entry {
    dji_span rest;    /* of the text, which is UTF-8 */
    const char *noun; /* for the whole text, in reasons */
    int version;
    uint64_t line;
    bool exhausted;  /* there are no more lines */
    bool unfinished; /* the text stops in the middle of this line */
    char *name;
    char *value;
    char text[DJI_SAVE_LINE_LIMIT + 1];
} entry;

/* Reads the next line, passing over empty lines and comments. */
bool dji_entry_next(entry *at, dji_refusal *why);

/* Whether the line has this name, in either letter case; and the same for the next line. */
bool dji_entry_is(const entry *at, const char *name);
bool dji_entry_expect(entry *at, const char *name, dji_refusal *why);

/* Says that the line does not belong where it is, and returns false. */
bool dji_entry_refuse(const entry *at, dji_refusal *why);

/* Reads the first line, and refuses any other kind of text or a newer version. It comes first. */
bool dji_entry_read_heading(entry *at, const char *kind, const char *noun, int newest,
                            dji_refusal *why);

/* Reads a whole number. `what` names it in the reason: "the rows". */
bool dji_entry_number(const char *text, const char *what, int least, int most, int *number,
                      dji_refusal *why);

/* Reads "on", or "off" or "". */
bool dji_entry_switch(const char *text, const char *what, bool *is_on, dji_refusal *why);

/* Whether the line is "end", and the last. */
bool dji_entry_read_end(entry *at, dji_refusal *why);

/* Puts the line's number before the cause of a failure, and returns false. */
bool dji_entry_locate(const entry *at, const dji_refusal *cause, dji_refusal *why);

#endif
