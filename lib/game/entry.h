/* Reads stored text, such as a save: "dropjump KIND VERSION", lines of "NAME VALUE", and "end".
 * None of it is trusted.
 *
 *     entry at;
 *     dji_entry_open(&at, text, size, "list", "list of names", 1);
 *     while (dji_entry_take(&at, "name"))
 *         dji_read_name(at.value, name, &at.why);
 *     return dji_entry_close(&at, why);
 *
 * Once `why` holds a fault no more lines are taken, so a reader need not look at each step. */
#ifndef DJ_LIB_GAME_ENTRY_H
#define DJ_LIB_GAME_ENTRY_H

#include <core/record.h>
#include <core/span.h>

typedef struct entry {
    dji_refusal why; /* the fault, or "" */
    int version;
    char *value; /* of the line that was taken, until the next is asked for */
    int line;    /* the number of the last that was looked at */

    dji_span rest;    /* of the text, which is UTF-8 */
    const char *noun; /* for the whole text, in reasons */
    char *name;       /* of a line that has been looked at but not taken, or NULL */
    bool exhausted;   /* there are no more lines */
    bool unfinished;  /* the text stops in the middle of this line */
    char text[DJI_SAVE_LINE_LIMIT + 1];
} entry;

/* Reads the first line. Any other kind of text is a fault, and so is a version after the newest. */
void dji_entry_open(entry *at, const char *text, size_t size, const char *kind, const char *noun,
                    int newest);

/* Whether the next line has this name, in either letter case. Empty lines and comments are passed
 * over. The second takes the line if so, and for the third any other is a fault. */
bool dji_entry_is(entry *at, const char *name);
bool dji_entry_take(entry *at, const char *name);
bool dji_entry_expect(entry *at, const char *name);

/* Takes "end", which must be the last line. Returns false after any fault, with a reason that
 * begins "line N: ". */
bool dji_entry_close(entry *at, dji_refusal *why);

/* Reads a whole number. `what` names it in the reason: "the rows". */
bool dji_entry_number(const char *text, const char *what, int least, int most, int *number,
                      dji_refusal *why);

/* Reads "on", or "off" or "". */
bool dji_entry_switch(const char *text, const char *what, bool *is_on, dji_refusal *why);

#endif
