/* Connect Four positions as text: a character a move, "1" to "9" and then "a" to "g", or "start"
 * for the empty board. */
#ifndef DJ_DROPJUMP_CONNECT4_NOTATION_H
#define DJ_DROPJUMP_CONNECT4_NOTATION_H

#include <dropjump/connect4/board.h>

#include <stddef.h>

/* A buffer of this size holds any position and its final NUL. */
#define DJ_MOVES_SIZE (DJ_MAX_CELLS + 1)

/* Sets the board to a position such as "4453". Either letter case is read, and "" is "start".
 * Pre:  `refused` may be NULL.
 * Post: on any status but DJ_OK the board is unchanged, and *refused is the index in `moves` of
 *       the first move that cannot be played. */
DJ_API dj_status dj_board_set_moves(dj_board *board, const char *moves, size_t *refused);

/* Writes the board's position.
 * Pre:  `moves` has room for `size` characters.
 * Post: on DJ_OK it holds text that dj_board_set_moves reads back; on DJ_BUFFER_TOO_SMALL it is
 *       unchanged. */
DJ_API dj_status dj_board_get_moves(const dj_board *board, char *moves, size_t size);

#endif
