/* Catches the output of `solve --weak` in a score file. Its lines look like any others, and agree
 * with each other, so they would make a book that is silently wrong.
 *
 * What gives it away is a stretch of lines that hold only -1, 0 and 1. The lines of a stretch that
 * score 1 or -1 are solved again, the easiest first, until one is refuted or several are confirmed.
 */
#ifndef DJ_APP_CONNECT4_BOOK_SPOT_CHECK_H
#define DJ_APP_CONNECT4_BOOK_SPOT_CHECK_H

#include "shared_options.h"

typedef struct spot_check spot_check;

/* Starts a check of the file at `path`, with the options' size, threads and memory. It gives up on
 * a stretch after about `microseconds`. On NULL the reason has been printed. */
spot_check *spot_check_new(const char *path, const shared_options *options, int64_t microseconds);

/* Frees a check, or does nothing with NULL. */
void spot_check_free(spot_check *check);

/* Takes the file's next score. On false a score has been refuted, and that has been printed. */
bool spot_check_take(spot_check *check, uint64_t line, const dj_board *board, int score);

/* The same for the end of the file. A note names any long stretch that was too hard to check. */
bool spot_check_finish(spot_check *check);

#endif
