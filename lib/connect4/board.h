/* Sets of cells, as a dj_board holds them.
 *
 * A set of cells is one integer. Cell (column, row) is bit column * (rows + 1) + row, so each
 * column has a spare bit on top that is never set: no line can run through it into the next.
 *
 *      4  9 14 19   <- spare
 *      3  8 13 18
 *      2  7 12 17      A step up is 1, across is rows + 1, and the diagonals are rows and rows + 2.
 *      1  6 11 16
 *      0  5 10 15 */
#ifndef DJ_LIB_CONNECT4_BOARD_H
#define DJ_LIB_CONNECT4_BOARD_H

#include <core/board.h>

#include <assert.h>

/* For the search's inner loop. Under a sanitizer, forcing this makes compiling ten times slower,
 * and checking each index for a pointer that wraps makes running so. Its bounds are still checked.
 */
#ifdef DJ_SANITIZED
#define INLINE static inline __attribute__((unused, no_sanitize("pointer-overflow")))
#else
#define INLINE static inline __attribute__((always_inline))
#endif

/* The set that holds one cell of the board, or the spare bit above a column. */
static inline cell_set board_cell_bit(const dj_board *board, int column, int row)
{
    assert(column >= 0 && column < board->columns && row >= 0 && row <= board->rows);
    return (cell_set)1 << (column * (board->rows + 1) + row);
}

/* Adds a disc for the side to move, without looking for a four.
 * Pre:  the column has room.
 * Post: the turn has passed; board->winning is as it was. */
static inline void board_place(dj_board *board, int column)
{
    board->discs[board->move_count % 2] |= board_cell_bit(board, column, board->heights[column]++);
    board->moves[board->move_count++] = (uint8_t)column;
}

/* The cells of `discs` that lie in a line of four.
 * Pre:  `discs` is laid out for a board of `rows` rows.
 * Post: empty if there is no such line. */
static inline cell_set board_fours(cell_set discs, int rows)
{
    const int steps[] = {1, rows, rows + 1, rows + 2};
    cell_set found = 0;
    for (int i = 0; i < 4; i++) {
        const cell_set pairs = discs & (discs >> steps[i]);
        const cell_set starts = pairs & (pairs >> 2 * steps[i]);
        const cell_set halves = starts | (starts << steps[i]);
        found |= halves | (halves << 2 * steps[i]);
    }
    return found;
}

/* How many cells a set has, spare bits included. */
static inline int count_cells(cell_set cells)
{
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

/* The bit number of the first cell of a set that is not empty. */
static inline int lowest_bit(cell_set cells)
{
    assert(cells);
    const uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

#endif
