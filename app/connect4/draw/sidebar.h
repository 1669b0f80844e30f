/* The parts of what stands beside the board. Each takes the rows that it needs off the top of the
 * area that is left. */
#ifndef DJ_APP_CONNECT4_DRAW_SIDEBAR_H
#define DJ_APP_CONNECT4_DRAW_SIDEBAR_H

#include "screen/view.h"

#include <core/analysis.h>

/* A click on move n of the game, or of the current line, counting from 1, is one of these plus n.
 */
enum { PRESS_GAME_MOVE = PRESS_OWN + 1000, PRESS_LINE_MOVE = PRESS_OWN + 2000 };

area sidebar_take_rows(area *rest, int rows);

/* A side's disc and name, and at the right a figure. */
void sidebar_player(area *rest, const dji_connect4_game *state, dj_player side, bool to_move,
                    const char *figure);

/* The rows that a heading and a paragraph need; and the two themselves, if they fit. */
int sidebar_text_rows(area rest, const char *text);
bool sidebar_text(area *rest, const char *title, text_style style, const char *text);

/* A cell for each move of a review, which says who could then force a win; and the rows that it
 * needs. It points at move `shown`, counting from 1. */
void sidebar_chart(area *rest, const dji_review *review, int shown);
int sidebar_chart_rows(area rest, const dj_board *game);

/* The moves on a board. With an analysis, those of its current line, with their verdicts. */
void sidebar_moves(area rest, const dj_board *board, const dji_analysis *analysis);

#endif
