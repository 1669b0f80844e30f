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

/* --- Draws the row on the full screen: coins in a tray, as large as the window allows --- */

/* The least room in which a tray can be drawn. */
enum { TRAY_LEAST_WIDTH = 30, TRAY_LEAST_HEIGHT = 5 };

/* How a row fits some room. */
typedef struct tray_shape {
    int size;    /* of a coin, in rows */
    int pitch;   /* columns from one cell to the next */
    int visible; /* cells; if fewer than the row has, it scrolls */
    int width;
    int height; /* with the air that a coin hops through, the cursor and any scroll bar */
} tray_shape;

/* What to draw. A move whose two numbers are equal stands for none. */
typedef struct tray_scene {
    const dj_row *row;
    int first;  /* the leftmost cell in view */
    int cursor; /* or -1 */
    dji_move hint;
    dji_move moving; /* the move that the row has just had */
    double progress; /* how far it has come, from 0 to 1 */
} tray_scene;

/* Chooses the largest coins that show a whole row, or failing that, coins to scroll.
 * Pre:  the room is at least the least.
 * Post: the shape fits the room. */
tray_shape tray_fit(int length, int width, int height);

/* Scrolls as little as will show the cursor, and all that its coin can reach.
 * Pre:  the cursor is on the row. A negative `first` puts it in the middle.
 * Post: returns the new first cell in view. */
int tray_scroll(tray_shape shape, int length, int first, int cursor);

/* Draws the tray, with a hotspot on each cell: PRESS_CELL plus its index.
 * Pre:  `within` has the shape's width and height.
 * Post: a click on the scroll bar is PRESS_OWN plus the index of a cell to go to. */
void tray_draw(tray_shape shape, area within, const tray_scene *scene);

#endif
