/* The rules of Connect Four. Columns count from 0 at the left and rows from 0 at the bottom.
 * Pointers are never NULL unless a function says that they may be. */
#ifndef DJ_DROPJUMP_CONNECT4_BOARD_H
#define DJ_DROPJUMP_CONNECT4_BOARD_H

#include <dropjump/status.h>

#include <stdbool.h>

/* The allowed sizes; columns x (rows + 1) must also be at most 128. They are final. */
#define DJ_MIN_SIDE 4
#define DJ_MAX_COLUMNS 16
#define DJ_MAX_ROWS 16
#define DJ_MAX_CELLS 128
#define DJ_STANDARD_COLUMNS 7
#define DJ_STANDARD_ROWS 6

/* A board and the moves that led to it. */
typedef struct dj_board dj_board;

/* X moves first. */
typedef enum dj_player { DJ_NOBODY = 0, DJ_X = 1, DJ_O = 2 } dj_player;

typedef enum dj_result { DJ_PLAYING = 0, DJ_X_WINS = 1, DJ_O_WINS = 2, DJ_DRAW = 3 } dj_result;

/* Makes an empty board.
 * A size that is not allowed gives DJ_BAD_SIZE.
 * Post: on DJ_OK the caller owns *board; otherwise *board is NULL. */
DJ_API dj_status dj_board_new(int columns, int rows, dj_board **board);

/* Makes an independent copy, with its moves.
 * Post: on DJ_OK the caller owns *copy; otherwise *copy is NULL. */
DJ_API dj_status dj_board_clone(const dj_board *board, dj_board **copy);

/* Frees a board.
 * Pre:  `board` may be NULL.
 * Post: it must not be used again. */
DJ_API void dj_board_free(dj_board *board);

/* The board's width and height.
 * Post: they are what dj_board_new was given, unless a book builder has since filled the board. */
DJ_API int dj_board_columns(const dj_board *board);
DJ_API int dj_board_rows(const dj_board *board);

/* The number of moves played.
 * Post: it equals the number of discs. */
DJ_API int dj_board_move_count(const dj_board *board);

/* The column of a move, counting moves from 0.
 * Post: -1 for a move that has not been played. */
DJ_API int dj_board_move_at(const dj_board *board, int index);

/* Whose disc is in a cell.
 * Post: DJ_NOBODY for an empty cell, and for one off the board. */
DJ_API dj_player dj_board_cell(const dj_board *board, int column, int row);

/* The number of discs in a column, which is the row where the next one lands.
 * Post: 0 for a column off the board. */
DJ_API int dj_board_height(const dj_board *board, int column);

/* The side to move.
 * Post: in a finished game, the side that did not make the last move. */
DJ_API dj_player dj_board_turn(const dj_board *board);

/* How the game stands.
 * Post: a four made with the last free cell is a win, not a draw. */
DJ_API dj_result dj_board_result(const dj_board *board);

/* Whether a cell belongs to a completed line of four or more.
 * Post: false for every cell unless the game has been won. */
DJ_API bool dj_board_cell_wins(const dj_board *board, int column, int row);

/* What dj_board_drop would answer: DJ_OK, DJ_GAME_OVER, DJ_NO_SUCH_COLUMN or DJ_COLUMN_FULL.
 * Any column may be asked for.
 * Post: the board is unchanged. */
DJ_API dj_status dj_board_check(const dj_board *board, int column);

/* Drops a disc for the side to move.
 * Any column may be asked for.
 * Post: on DJ_OK the turn has passed; on any other status the board is unchanged. */
DJ_API dj_status dj_board_drop(dj_board *board, int column);

/* Takes back the last move.
 * An empty board gives DJ_NOTHING_TO_UNDO.
 * Post: on DJ_OK the board is as it was before that move. */
DJ_API dj_status dj_board_undo(dj_board *board);

/* Takes back every move.
 * Post: the board is empty and keeps its size. */
DJ_API void dj_board_clear(dj_board *board);

#endif
