/* Sets of cells, between the bitboards' form, the front ends' and words. */
#ifndef DJ_LIB_CONNECT4_COACH_CELL_SETS_H
#define DJ_LIB_CONNECT4_COACH_CELL_SETS_H

#include "connect4/player/columns.h"
#include "connect4/player/position.h"

#include <core/reason.h>

/* The column and the row of a set's first cell. */
static inline int column_of(const dj_board *board, cell_set set)
{
    return lowest_bit(set) / (board->rows + 1);
}

static inline int row_of(const dj_board *board, cell_set set)
{
    return lowest_bit(set) % (board->rows + 1);
}

/* A side's threats. X is side 0. */
static inline cell_set threats_of(const dj_board *board, int side)
{
    const position at = dji_position_of_board(board);
    return side == board->move_count % 2 ? at.mover_threats : at.waiter_threats;
}

/* The cells that the side to move must block. */
static inline cell_set urgent_cells(const dj_board *board)
{
    const position at = dji_position_of_board(board);
    return lowest(at.empty) & at.waiter_threats;
}

/* Pre: a move has been made. */
static inline cell_set last_cell(const dj_board *board)
{
    return landing_cell(board, board->moves[board->move_count - 1]) >> 1;
}

/* A game's moves from index `from` on. */
static inline dji_moves moves_from(const dj_board *game, int from)
{
    dji_moves line = {0};
    while (from < game->move_count)
        line.columns[line.length++] = game->moves[from++];
    return line;
}

/* How many more moves the winner makes, given the board's score: 0 if the game has been won. */
static inline int moves_to_win(const dj_board *board, int score)
{
    assert(score != 0);
    return (dj_score_last_move(board, score) - board->move_count + 1) / 2;
}

dji_cells dji_cells_of(const dj_board *board, cell_set set);
cell_set dji_cell_set_of(const dj_board *board, const dji_cells *set);

/* Names cells, with `joint` before the last: for "or", "column 1, row 1 or column 5, row 1".
 * Pre: the set is not empty. */
dji_phrase dji_cells_text(const dj_board *board, cell_set set, const char *joint);

#endif
