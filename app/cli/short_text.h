/* A short text that is returned by value, so that it can be used in place:
 * puts(phrase_of("move %d", number).text). */
#ifndef APP_CLI_SHORT_TEXT_H
#define APP_CLI_SHORT_TEXT_H

#include "cli.h"

typedef struct {
    char text[200];
} phrase;

/* Formats like printf.
 * Pre:  none.
 * Post: what does not fit is cut off. */
phrase phrase_of(const char *format, ...) CLI_PRINTF(1, 2);

/* The ending that a noun takes after this number.
 * Pre:  none.
 * Post: "" for 1, and otherwise "s". */
const char *plural(int count);

#endif
