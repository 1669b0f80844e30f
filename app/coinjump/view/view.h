/* Coin Jump and its lesson in plain text, and on the full screen. */
#ifndef DJ_APP_COINJUMP_VIEW_VIEW_H
#define DJ_APP_COINJUMP_VIEW_VIEW_H

#include "request.h"
#include "screen/canvas.h"
#include "screen/view.h"

#include <core/coinjump_game.h>

extern const line_view coinjump_lines;
extern const screen_view coinjump_screen;

/* --- For their files. --- */

/* The new-game dialogue: the counts of coins and gaps, the rule for jumps and the coach. */
int offer_choices(const dji_record *game, choice choices[MAX_CHOICES]);
dji_phrase fields_chosen(const choice choices[]);

/* Draws the pupil's table on its side, so that it grows to the right, and returns the number of
 * rows taken. If it is too wide, it scrolls to the case in hand. */
int draw_results(area within, const dji_lesson *lesson);

/* Prints it with a line for each case, and then the rule. */
void print_results(const dji_lesson *lesson);

/* --- The counters under the tray --- */

/* The rows that figures for a projector take, at a scale of 1 or 2. Text takes one or two. */
#define LARGE_COUNTERS_HEIGHT(scale) (1 + 2 * (scale))

/* Stand for each of the best counts. */
enum { BEST_UNKNOWN = -1, BEST_HIDDEN = -2 };

/* Draws the moves, slides and jumps so far. A count that has passed the best stands out. */
void draw_counters(area within, dji_tally played, dji_tally best);

/* --- What surrounds the tray: the goal above it, and the moves and their pattern below --- */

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
