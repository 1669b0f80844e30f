/* The columns that can be played, as a set. */
#ifndef DJ_CORE_COLUMNS_H
#define DJ_CORE_COLUMNS_H

#include <dropjump/connect4/board.h>

#include <stdint.h>

/* Bit c stands for column c. A finished game has none. */
static inline uint32_t dji_open_columns(const dj_board *board)
{
    uint32_t columns = 0;
    for (int column = 0; column < dj_board_columns(board); column++)
        if (dj_board_check(board, column) == DJ_OK)
            columns |= 1U << column;
    return columns;
}

#endif
