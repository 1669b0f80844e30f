/* What surrounds the tray: the goal above it, and the moves and their pattern below. */
#ifndef DJ_APP_COINJUMP_VIEW_SCOREBOARD_H
#define DJ_APP_COINJUMP_VIEW_SCOREBOARD_H

#include "screen/view.h"

#include <core/coinjump_game.h>

/* A click on a listed move is this, plus the number of moves up to and with it. */
enum { PRESS_SEEK = PRESS_OWN + DJ_MAX_ROW_LENGTH };

/* Draws the row that is wanted, in small; or if it is too long, its counts.
 * Pre:  the area has one row.
 * Post: nothing is drawn outside it, as for all of these. */
void draw_goal(area within, const dj_row *row);

/* Lists the moves around the cursor in one row, the undone ones faintly. */
void draw_moves(area within, const dji_record *game);

/* Draws the latest moves as S and J, in the colours of their coins.
 * Pre:  the area has one row.
 * Post: nothing is drawn before the first move. */
void draw_pattern(area within, const dji_record *game);

#endif
