/* What is written in an empty cell. */
#ifndef DJ_APP_CONNECT4_DRAW_MARKS_H
#define DJ_APP_CONNECT4_DRAW_MARKS_H

#include "board.h"

/* Marks a cell, whose middle is at (x, y), if it is a threat or part of the reason. */
void marks_draw(const board_picture *picture, const dji_cells threats[2], int column, int row,
                int x, int y);

#endif
