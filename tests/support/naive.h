/* Connect Four on a plain array, too simple to be wrong: what the library is compared with. It
 * shares no code with the library. */
#ifndef DJ_TESTS_SUPPORT_NAIVE_H
#define DJ_TESTS_SUPPORT_NAIVE_H

#include <dropjump/connect4/board.h>

typedef struct {
    int columns;
    int rows;
    int move_count;
    dj_result result;
    int heights[DJ_MAX_COLUMNS];
    dj_player cells[DJ_MAX_COLUMNS][DJ_MAX_ROWS];
} naive_board;

/* An empty board.
 * Pre:  the size is allowed.
 * Post: X is to move. */
naive_board naive_new(int columns, int rows);

/* The position of a library board.
 * Post: only its size and its list of moves have been read. */
naive_board naive_from(const dj_board *board);

/* Drops a disc for the side to move.
 * Any column may be asked for.
 * Post: false, with the board unchanged, if the move is not legal. */
bool naive_drop(naive_board *board, int column);

/* Takes back the last move.
 * Pre:  it was made in `column`.
 * Post: the game is being played. */
void naive_undo(naive_board *board, int column);

/* Whether a cell is in a line of four or more.
 * Pre:  the cell is on the board.
 * Post: false for an empty cell. */
bool naive_cell_wins(const naive_board *board, int column, int row);

/* The exact score for the side to move, by alpha-beta with no table.
 * Pre:  few cells are empty; 14 take some milliseconds.
 * Post: a finished game has a score too. */
int naive_score(const naive_board *board);

#endif
