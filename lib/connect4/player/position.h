/* A board as the bitboard functions want it. */
#ifndef DJ_LIB_CONNECT4_PLAYER_POSITION_H
#define DJ_LIB_CONNECT4_PLAYER_POSITION_H

#include "connect4/bitboard/position.h"

/* In lookahead.c. It is not inline, since each copy would add 5 KB to the site's module. */
position dji_position_of_board(const dj_board *board);

#endif
