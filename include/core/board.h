/* A board as a value, which needs no allocation and is copied by assignment. One that has only its
 * size set is empty. lib/connect4/board.h has the layout of a set of cells. */
#ifndef DJ_CORE_BOARD_H
#define DJ_CORE_BOARD_H

#include <dropjump/connect4/board.h>

#include <assert.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 cell_set;

struct dj_board {
    cell_set discs[2]; /* X's, then O's */
    cell_set winning;  /* the cells of completed lines */
    int columns;
    int rows;
    int move_count;
    uint8_t heights[DJ_MAX_COLUMNS];
    uint8_t moves[DJ_MAX_CELLS];
};

/* Pre: the cell is on the board. */
static inline bool dji_has_cell(const dj_board *board, cell_set set, int column, int row)
{
    return (set >> (column * (board->rows + 1) + row) & 1) != 0;
}

/* Whether a size is allowed.
 * Post: if so, every cell and spare bit fits a cell_set. */
static inline bool board_size_is_allowed(int columns, int rows)
{
    return columns >= DJ_MIN_SIDE && columns <= DJ_MAX_COLUMNS && rows >= DJ_MIN_SIDE &&
           rows <= DJ_MAX_ROWS && columns * (rows + 1) <= DJ_MAX_CELLS;
}

/* Whether a board has the size for which there is a built-in book. */
static inline bool board_is_standard(const dj_board *board)
{
    return board->columns == DJ_STANDARD_COLUMNS && board->rows == DJ_STANDARD_ROWS;
}

/* Pre: the column can be played. */
static inline dj_board board_with(const dj_board *board, int column)
{
    assert(dj_board_check(board, column) == DJ_OK);
    dj_board next = *board;
    dj_board_drop(&next, column);
    return next;
}

/* The position after a game's first `moves` moves. */
static inline dj_board board_at(const dj_board *game, int moves)
{
    assert(moves >= 0 && moves <= game->move_count);
    dj_board board = *game;
    while (board.move_count > moves)
        dj_board_undo(&board);
    return board;
}

static inline bool dji_same_discs(const dj_board *one, const dj_board *other)
{
    return one->discs[0] == other->discs[0] && one->discs[1] == other->discs[1];
}

#endif
