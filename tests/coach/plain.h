/* Threats and outcomes on a plain array, and games in which to look for them. */
#ifndef DJ_TESTS_COACH_PLAIN_H
#define DJ_TESTS_COACH_PLAIN_H

#include "player/fixture.h"

#include <core/reason.h>

/* Bit r of rows[c] stands for column c, row r. */
typedef struct plain_cells {
    uint16_t rows[DJ_MAX_COLUMNS];
} plain_cells;

bool plain_has(const plain_cells *cells, int column, int row);
plain_cells plain_cells_of(const naive_board *board, cell_set set);
bool plain_are(const naive_board *board, plain_cells cells, cell_set set);

dj_player plain_turn(const naive_board *board);

/* Fails the test if the move is not legal. */
naive_board plain_after(const naive_board *board, int column);

/* Who wins with best play, or DJ_NOBODY.
 * Pre: few cells are empty. */
dj_player plain_winner(const naive_board *board);

/* Whether a cell is on the board and empty, and would give the player four; and whether, besides,
 * a disc would land there. */
bool plain_threat(const naive_board *board, dj_player player, int column, int row);
bool plain_urgent(const naive_board *board, dj_player player, int column, int row);

/* Whether a player could make four at once, if it were that player's turn. */
bool plain_can_win(const naive_board *board, dj_player player);

/* What the side to move faces: DJI_ENDING_FORK, _STACK or _ZUGZWANG, and the cells of it; or else
 * DJI_ENDING_UNKNOWN. */
dji_ending plain_trap(const naive_board *board, plain_cells *cells);

/* A game that stops with `empty` cells left, unfinished. Its moves are random, but seldom allow a
 * four, so that it is often decided by a trap. The caller frees it. */
dj_board *careful_game(int columns, int rows, int empty, uint64_t *seed);

#endif
