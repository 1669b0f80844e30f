/* Connect Four's sessions in plain text, and on the full screen. */
#ifndef DJ_APP_CONNECT4_VIEW_VIEW_H
#define DJ_APP_CONNECT4_VIEW_VIEW_H

#include "screen/view.h"

#include <core/board.h>
#include <core/wording.h>

extern const line_view connect4_lines;
extern const screen_view connect4_screen;

/* --- For their files. --- */

static inline const dj_board *board_in(const dji_view *view)
{
    return dji_connect4_of(view->record)->board;
}

static inline text_style side_style(dj_player side)
{
    return side == DJ_X ? TEXT_X : TEXT_O;
}

/* Of a review's sign. */
text_style sign_style(const char *sign);

/* The mark of a threat on an odd row, or an even one. */
const char *threat_shape(bool is_odd);

/* All that the screen remembers besides the session. */
typedef struct controls {
    picker cursor;
    bool threats;
} controls;

/* The smallest area that holds the board. */
area board_least_area(const dji_view *view);

/* The largest discs with which it fits in an area, or 0 if even the smallest do not. */
int board_disc_size(const dj_board *board, area within);

/* Draws it in the middle of an area, with its column numbers and what hangs above it, and returns
 * the area of its plate. A click on a column is PRESS_CELL plus its number.
 * Pre: it fits. */
area board_draw(const dji_view *view, controls set, area within);

/* A click on move n of the game, or of the current line, from 1, is one of these plus n. */
enum { PRESS_GAME_MOVE = PRESS_OWN + 1000, PRESS_LINE_MOVE = PRESS_OWN + 2000 };

/* Draws the players, the view's cards and the moves, as far as there is room; the first card
 * outranks all else. Returns whether every card that is more than a reminder was drawn. */
bool sidebar_draw(const dji_view *view, area rest);

#endif
