/* A board as the bitboard functions want it. */
#ifndef DJ_LIB_CONNECT4_PLAYER_POSITION_H
#define DJ_LIB_CONNECT4_PLAYER_POSITION_H

#include "connect4/bitboard/position.h"

static inline position position_of_board(const dj_board *board)
{
    const geometry g = geometry_of(board->columns, board->rows);
    const int side = board->move_count % 2;
    return position_of(&g, board->discs[side], board->discs[1 - side]);
}

#endif
