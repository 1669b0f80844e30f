/* The part that a line can play in a grid, for cutting grids from the lines around them. */
#ifndef CONNECT4_FORMATS_GRID_H
#define CONNECT4_FORMATS_GRID_H

#include "formats/position.h"
#include "formats/text.h"

typedef enum grid_line {
    GRID_NONE,
    GRID_ROW,
    GRID_BORDER, /* +---+---+ */
    GRID_RULER,  /* the columns' numbers or letters, in order; which is also a list of moves */
    GRID_PROMPT  /* what the game prints under its board */
} grid_line;

/* Tells what a line would be in a grid.
 * Pre:  `line` has no blanks around it.
 * Post: GRID_ROW does not mean that the row is valid. */
grid_line classify_grid_line(span line, position_format format, int columns);

#endif
