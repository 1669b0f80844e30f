/* The counters under the tray. */
#ifndef DJ_APP_COINJUMP_VIEW_COUNTERS_H
#define DJ_APP_COINJUMP_VIEW_COUNTERS_H

#include "screen/canvas.h"

#include <core/coinjump_game.h>

/* The rows that figures for a projector take, at a scale of 1 or 2. Text takes one or two. */
#define LARGE_COUNTERS_HEIGHT(scale) (1 + 2 * (scale))

/* Stand for each of the best counts. */
enum { BEST_UNKNOWN = -1, BEST_HIDDEN = -2 };

/* Draws the moves, slides and jumps so far. A count that has passed the best stands out. */
void draw_counters(area within, dji_tally played, dji_tally best);

#endif
