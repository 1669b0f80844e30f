/* The rules of Connect Four: dropping discs, and seeing when the game is over. */
#include "connect4/board.h"

#include <stdlib.h>

static bool has_column(const dj_board *board, int column)
{
    return column >= 0 && column < board->columns;
}

static bool holds(const dj_board *board, cell_set cells, int column, int row)
{
    return has_column(board, column) && row >= 0 && row < board->rows &&
           (cells & board_cell_bit(board, column, row)) != 0;
}

dj_status dj_board_new(int columns, int rows, dj_board **board)
{
    *board = NULL;
    if (!board_size_is_allowed(columns, rows))
        return DJ_BAD_SIZE;
    return dj_board_clone(&(dj_board){.columns = columns, .rows = rows}, board);
}

dj_status dj_board_clone(const dj_board *board, dj_board **copy)
{
    *copy = malloc(sizeof **copy);
    if (!*copy)
        return DJ_NO_MEMORY;
    **copy = *board;
    return DJ_OK;
}

void dj_board_free(dj_board *board)
{
    free(board);
}

int dj_board_columns(const dj_board *board)
{
    return board->columns;
}

int dj_board_rows(const dj_board *board)
{
    return board->rows;
}

int dj_board_move_count(const dj_board *board)
{
    return board->move_count;
}

int dj_board_move_at(const dj_board *board, int index)
{
    return index >= 0 && index < board->move_count ? board->moves[index] : -1;
}

dj_player dj_board_cell(const dj_board *board, int column, int row)
{
    if (holds(board, board->discs[0], column, row))
        return DJ_X;
    return holds(board, board->discs[1], column, row) ? DJ_O : DJ_NOBODY;
}

int dj_board_height(const dj_board *board, int column)
{
    return has_column(board, column) ? board->heights[column] : 0;
}

dj_player dj_board_turn(const dj_board *board)
{
    return board->move_count % 2 == 0 ? DJ_X : DJ_O;
}

dj_result dj_board_result(const dj_board *board)
{
    if (board->winning)
        return (board->winning & board->discs[0]) ? DJ_X_WINS : DJ_O_WINS;
    return board->move_count == board->columns * board->rows ? DJ_DRAW : DJ_PLAYING;
}

bool dj_board_cell_wins(const dj_board *board, int column, int row)
{
    return holds(board, board->winning, column, row);
}

dj_status dj_board_check(const dj_board *board, int column)
{
    if (dj_board_result(board) != DJ_PLAYING)
        return DJ_GAME_OVER;
    if (!has_column(board, column))
        return DJ_NO_SUCH_COLUMN;
    return board->heights[column] == board->rows ? DJ_COLUMN_FULL : DJ_OK;
}

dj_status dj_board_drop(dj_board *board, int column)
{
    const dj_status status = dj_board_check(board, column);
    if (status != DJ_OK)
        return status;
    const int side = board->move_count % 2;
    board_place(board, column);
    board->winning = board_fours(board->discs[side], board->rows);
    return DJ_OK;
}

dj_status dj_board_undo(dj_board *board)
{
    if (board->move_count == 0)
        return DJ_NOTHING_TO_UNDO;
    const int column = board->moves[--board->move_count];
    board->discs[board->move_count % 2] ^= board_cell_bit(board, column, --board->heights[column]);
    board->winning = 0;
    return DJ_OK;
}

void dj_board_clear(dj_board *board)
{
    *board = (dj_board){.columns = board->columns, .rows = board->rows};
}
