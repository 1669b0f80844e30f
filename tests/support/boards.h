/* Library boards for tests: from moves, or at random. */
#ifndef DJ_TESTS_SUPPORT_BOARDS_H
#define DJ_TESTS_SUPPORT_BOARDS_H

#include <dropjump/connect4/board.h>

#include <stdint.h>

/* The board after some moves, such as "4453".
 * The test fails if the size or a move is refused.
 * Post: the caller frees the board. */
dj_board *board_after(int columns, int rows, const char *moves);

/* An unfinished game of exactly `move_count` random moves.
 * Pre:  `move_count` is less than the number of cells.
 * Post: the caller frees the board; *seed has advanced. */
dj_board *board_at_random(int columns, int rows, int move_count, uint64_t *seed);

/* The same game, played from right to left.
 * Post: the caller frees the board. */
dj_board *mirror_of(const dj_board *board);

/* Leaves a dead end: usually by a move or two, which fills a large board far sooner than starting
 * again, and now and then by many, since the way may have been lost long before.
 * Post: *seed has advanced. */
void board_back_out(dj_board *board, uint64_t *seed);

#endif
