/* Connect Four positions as the cells of a board, with no record of the moves.
 *
 * An array of cells reads like a page: row by row from the top left. Each holds a dj_player. */
#ifndef DJ_DROPJUMP_CONNECT4_CELLS_H
#define DJ_DROPJUMP_CONNECT4_CELLS_H

#include <dropjump/connect4/board.h>

#include <stddef.h>
#include <stdint.h>

/* Sets the board to these cells, by finding an order of moves that reaches them. The same cells
 * always give the same order. Cells that no game reaches give DJ_FLOATING_DISC,
 * DJ_IMPOSSIBLE_COUNTS, DJ_TWO_WINNERS or DJ_NO_LEGAL_ORDER. The search is limited to a fraction of
 * a second, past which a contrived board of a large size gives DJ_ORDER_UNKNOWN.
 * Pre:  `refused` may be NULL. A `count` other than columns x rows gives DJ_SIZE_MISMATCH, and a
 *       cell that is no dj_player DJ_BAD_ARGUMENT.
 * Post: on any status but DJ_OK the board is unchanged. On DJ_FLOATING_DISC and DJ_BAD_ARGUMENT,
 *       *refused is the index of the cell at fault. */
DJ_API dj_status dj_board_set_cells(dj_board *board, const uint8_t *cells, size_t count,
                                    size_t *refused);

/* Writes the board's columns x rows cells.
 * Pre:  `cells` has room for `size` of them; DJ_MAX_CELLS is always enough.
 * Post: on DJ_BUFFER_TOO_SMALL it is unchanged. */
DJ_API dj_status dj_board_get_cells(const dj_board *board, uint8_t *cells, size_t size);

#endif
