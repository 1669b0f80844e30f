/* The board on the full screen, and where the sidebar goes. */
#ifndef DJ_APP_CONNECT4_DRAW_BOARD_H
#define DJ_APP_CONNECT4_DRAW_BOARD_H

#include "screen/view.h"

#include <core/reason.h>

/* What to draw. Any pointer but the first may be NULL. */
typedef struct board_picture {
    const dj_board *board;
    int chosen; /* the column, from 1, that has a disc in the hand above it; or 0 */
    bool threats;
    const dj_hint *hint;
    bool names_winners; /* the hint says who wins, since it may be for either side */
    const dji_marks *marks;
    const dj_ply *fault; /* it is marked among the numbers, */
    const char *sign;    /* with this */
} board_picture;

/* Marks an empty cell, whose middle is at (x, y), if it is a threat or part of the reason. */
void marks_draw(const board_picture *picture, const dji_cells threats[2], int column, int row,
                int x, int y);

/* The smallest area that holds the board of a view: a screen_view's least_body. */
area board_least_area(const dji_view *view);

/* The largest discs with which a board fits in an area, or 0 if even the smallest do not. */
int board_disc_size(const dj_board *board, area within);

/* Draws the board in the middle of an area, with its column numbers and what hangs above it. A
 * click on a column is PRESS_CELL plus its number.
 * Pre:  it fits.
 * Post: returns the area of its plate. */
area board_draw(const dji_view *view, const board_picture *picture, area within);

/* The same, to one side if there is room for a sidebar. Returns the sidebar's area, which otherwise
 * has no width. It is as high as the plate, or if `tall` as high as it can be. */
area board_draw_with_sidebar(const dji_view *view, const board_picture *picture, area body,
                             bool tall);

/* Takes from a body the rows that a status needs beyond its own, as far as the board allows. */
area board_leave_room_for(const dji_view *view, area body, const char *status);

/* Turns the drawing of threats on or off, and says what the marks mean. */
void board_toggle_threats(bool *threats);

/* A side's colour on an empty cell's background, and the style of a review's sign. */
text_style ink_of(bool is_x);
text_style sign_style(const char *sign);

/* --- What stands beside the board --- */

/* A click on move n of the game, or of the current line, counting from 1, is one of these plus n.
 */
enum { PRESS_GAME_MOVE = PRESS_OWN + 1000, PRESS_LINE_MOVE = PRESS_OWN + 2000 };

/* Draws the players, the view's cards and the moves, as far as there is room; the first card
 * outranks all else. Returns whether every card that is more than a reminder was drawn. */
bool sidebar_draw(const dji_view *view, area rest);

#endif
