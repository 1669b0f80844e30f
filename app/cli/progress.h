/* One line of progress on standard error, redrawn in place, and only if that is a terminal.
 * Any thread may call these functions. */
#ifndef DJ_APP_CLI_PROGRESS_H
#define DJ_APP_CLI_PROGRESS_H

#include "cli.h"

/* Whether it is time to draw: on a terminal, five times a second, and not in the first half second
 * after the first call, so that quick work shows nothing. It is cheap enough to call every
 * millisecond. Of several threads that ask at once, only one is told yes. */
bool progress_is_due(void);

/* Replaces the line.
 * Pre:  the text is ASCII, with no newline.
 * Post: it is cut to the terminal's width. A job in the background draws nothing. */
void progress_show(const char *format, ...) CLI_PRINTF(1, 2);

/* Wipes the line. Diagnostics and cli_finish do so by themselves; call it before other output.
 * Post: the cursor is at the start of an empty line, if anything was showing. */
void progress_clear(void);

/* A time in words, such as "42 s", "3 min 05 s" or "2 h 10 min". */
dji_phrase progress_duration(double seconds);

#endif
