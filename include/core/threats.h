/* Threats in Connect Four. A threat is an empty cell where a disc would give its side four. */
#ifndef DJ_CORE_THREATS_H
#define DJ_CORE_THREATS_H

#include <core/text.h>
#include <dropjump/connect4/board.h>

#include <stdint.h>

/* A set of cells: bit r of rows[c] stands for column c, row r. */
typedef struct dji_cells {
    uint16_t rows[DJ_MAX_COLUMNS];
} dji_cells;

static inline bool dji_has_cell(const dji_cells *set, int column, int row)
{
    return (set->rows[column] >> row & 1) != 0;
}

/* Whether players call a row odd. They count from 1, so the bottom row is. */
static inline bool dji_row_is_odd(int row)
{
    return row % 2 == 0;
}

/* All of one side's threats, whether or not they can be played yet.
 * Pre: `player` is DJ_X or DJ_O, here and below. */
dji_cells dji_threats(const dj_board *board, dj_player player);

/* The same in a sentence: "X threatens column 3, row 3 (odd) and column 5, row 2 (even)." or
 * "X has no threat." */
dji_phrase dji_threats_text(const dj_board *board, dj_player player);

#endif
