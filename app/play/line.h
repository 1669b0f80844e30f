/* The line-by-line front end: for pipes, plain terminals and screen readers. */
#ifndef DROPJUMP_PLAY_LINE_H
#define DROPJUMP_PLAY_LINE_H

#include "autosave.h"

/* Plays a game on standard input and standard output.
 * Pre:  standard input has not been read.
 * Post: returns the exit status. It stops at a failed write, which cli_finish will report. */
int play_line_by_line(game_record *game, autosave *keeper);

#endif
