/* Turns the cells of a board into a game that reaches them, and back. */
#include <dropjump/connect4/cells.h>

#include "connect4/board.h"
#include "connect4/cells/order.h"

enum { SEARCH_BUDGET = 1 << 20 };

static size_t cell_count(const dj_board *board)
{
    return (size_t)board->columns * (size_t)board->rows;
}

static size_t cell_index(const dj_board *board, int column, int row)
{
    return (size_t)(board->rows - 1 - row) * (size_t)board->columns + (size_t)column;
}

/* Fills in the discs, heights and move count of an empty board, but not its moves. */
static dj_status place_discs(dj_board *target, const uint8_t *cells, size_t *refused)
{
    for (int row = 0; row < target->rows; row++) {
        for (int column = 0; column < target->columns; column++) {
            const size_t index = cell_index(target, column, row);
            if (cells[index] == DJ_NOBODY)
                continue;
            if (cells[index] > DJ_O || target->heights[column] != row) {
                if (refused)
                    *refused = index;
                return cells[index] > DJ_O ? DJ_BAD_ARGUMENT : DJ_FLOATING_DISC;
            }
            target->discs[cells[index] - DJ_X] |= board_cell_bit(target, column, row);
            target->heights[column]++;
            target->move_count++;
        }
    }
    return DJ_OK;
}

static int count_discs(cell_set discs)
{
    return __builtin_popcountll((uint64_t)discs) + __builtin_popcountll((uint64_t)(discs >> 64));
}

/* Orders all the discs but the top one of `spared_column`, which may be -1. */
static dj_status order_discs(dj_board *target, int spared_column, long *budget)
{
    disc_stack stacks[DJ_MAX_COLUMNS];
    for (int column = 0; column < target->columns; column++) {
        const disc_stack end_mark = 1U << (target->heights[column] - (column == spared_column));
        const disc_stack xs = (disc_stack)(target->discs[0] >> column * (target->rows + 1));
        stacks[column] = end_mark | (xs & (end_mark - 1));
    }
    return dji_find_order(stacks, target->columns, budget, target->moves);
}

/* A game stops at its first four, so the last disc must be on top and part of every line. */
static dj_status order_won_game(dj_board *target, cell_set winner, long *budget)
{
    dj_status status = DJ_NO_LEGAL_ORDER;
    for (int column = 0; column < target->columns && status == DJ_NO_LEGAL_ORDER; column++) {
        if (target->heights[column] == 0)
            continue;
        const cell_set top = board_cell_bit(target, column, target->heights[column] - 1);
        if (board_fours(winner & ~top, target->rows))
            continue;
        target->moves[target->move_count - 1] = (uint8_t)column;
        status = order_discs(target, column, budget);
    }
    return status;
}

static dj_status find_moves(dj_board *target)
{
    const int lead = count_discs(target->discs[0]) - count_discs(target->discs[1]);
    if (lead != 0 && lead != 1)
        return DJ_IMPOSSIBLE_COUNTS;
    const cell_set last_mover = target->discs[1 - lead];
    target->winning = board_fours(last_mover, target->rows);
    if (board_fours(target->discs[lead], target->rows))
        return target->winning ? DJ_TWO_WINNERS : DJ_NO_LEGAL_ORDER;
    long budget = SEARCH_BUDGET;
    return target->winning ? order_won_game(target, last_mover, &budget)
                           : order_discs(target, -1, &budget);
}

dj_status dj_board_set_cells(dj_board *board, const uint8_t *cells, size_t count, size_t *refused)
{
    if (count != cell_count(board))
        return DJ_SIZE_MISMATCH;
    dj_board target = {.columns = board->columns, .rows = board->rows};
    dj_status status = place_discs(&target, cells, refused);
    if (status == DJ_OK)
        status = find_moves(&target);
    if (status == DJ_OK)
        *board = target;
    return status;
}

dj_status dj_board_get_cells(const dj_board *board, uint8_t *cells, size_t size)
{
    if (size < cell_count(board))
        return DJ_BUFFER_TOO_SMALL;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            cells[cell_index(board, column, row)] = (uint8_t)dj_board_cell(board, column, row);
    return DJ_OK;
}
