/* What stands beside the board. */
#ifndef DJ_APP_CONNECT4_DRAW_SIDEBAR_H
#define DJ_APP_CONNECT4_DRAW_SIDEBAR_H

#include "screen/view.h"

/* A click on move n of the game, or of the current line, counting from 1, is one of these plus n.
 */
enum { PRESS_GAME_MOVE = PRESS_OWN + 1000, PRESS_LINE_MOVE = PRESS_OWN + 2000 };

/* Draws the players, the view's cards and the moves, as far as there is room; the first card
 * outranks all else. Returns whether every card that is more than a reminder was drawn. */
bool sidebar_draw(const dji_view *view, area rest);

#endif
