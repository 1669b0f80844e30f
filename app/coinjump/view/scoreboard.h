/* What surrounds the tray: the goal above it, and the counters and the pattern of moves below. */
#ifndef DJ_APP_COINJUMP_VIEW_SCOREBOARD_H
#define DJ_APP_COINJUMP_VIEW_SCOREBOARD_H

#include "screen/canvas.h"

#include <core/coinjump_game.h>

/* The counters take one row, or with this many, a bar each as well. */
enum { COUNTERS_FULL_HEIGHT = 2 };

/* Draws the row that is wanted, in small; or if it is too long, its counts.
 * Pre:  the area has one row.
 * Post: nothing is drawn outside it, as for all of these. */
void draw_goal(area within, const dj_row *row);

/* Draws the moves, slides and jumps so far, against the best possible.
 * Pre:  `best` is NULL if that is not known.
 * Post: a count that has passed the best stands out. */
void draw_counters(area within, dji_tally played, const dji_tally *best);

/* Draws the latest moves as S and J, in the colours of their coins.
 * Pre:  the area has one row.
 * Post: nothing is drawn before the first move. */
void draw_pattern(area within, const dji_record *game);

#endif
