/* Threats and outcomes on a plain array, straight from their definitions. */
#include "plain.h"

bool plain_has(const plain_cells *cells, int column, int row)
{
    return (cells->rows[column] >> row & 1) != 0;
}

plain_cells plain_cells_of(const naive_board *board, cell_set set)
{
    plain_cells cells = {0};
    for (int column = 0; column < board->columns; column++, set >>= board->rows + 1)
        cells.rows[column] = (uint16_t)(set & ((2U << board->rows) - 1));
    return cells;
}

bool plain_are(const naive_board *board, plain_cells cells, cell_set set)
{
    return memcmp(&cells, (plain_cells[]){plain_cells_of(board, set)}, sizeof cells) == 0;
}

dj_player plain_turn(const naive_board *board)
{
    return board->move_count % 2 == 0 ? DJ_X : DJ_O;
}

static dj_player plain_waiter(const naive_board *board)
{
    return board->move_count % 2 == 0 ? DJ_O : DJ_X;
}

naive_board plain_after(const naive_board *board, int column)
{
    naive_board next = *board;
    require(naive_drop(&next, column), "column %d cannot be played", column + 1);
    return next;
}

dj_player plain_winner(const naive_board *board)
{
    const int score = naive_score(board);
    if (score == 0)
        return DJ_NOBODY;
    return score > 0 ? plain_turn(board) : plain_waiter(board);
}

bool plain_threat(const naive_board *board, dj_player player, int column, int row)
{
    if (column < 0 || column >= board->columns || row < board->heights[column] ||
        row >= board->rows)
        return false;
    naive_board filled = *board;
    filled.cells[column][row] = player;
    return naive_cell_wins(&filled, column, row);
}

bool plain_urgent(const naive_board *board, dj_player player, int column, int row)
{
    return plain_threat(board, player, column, row) && row == board->heights[column];
}

bool plain_can_win(const naive_board *board, dj_player player)
{
    for (int column = 0; column < board->columns; column++)
        if (plain_threat(board, player, column, board->heights[column]))
            return true;
    return false;
}

dji_ending plain_trap(const naive_board *board, plain_cells *cells)
{
    plain_cells urgent = {0};
    plain_cells stacked = {0};
    plain_cells overhead = {0};
    int urgent_count = 0;
    bool is_stacked = false;
    bool all_are_beneath = true;
    for (int column = 0; column < board->columns; column++) {
        const int row = board->heights[column];
        const bool here = plain_threat(board, plain_waiter(board), column, row);
        const bool above = plain_threat(board, plain_waiter(board), column, row + 1);
        urgent.rows[column] = (uint16_t)(here << row);
        stacked.rows[column] = (uint16_t)(here && above ? 3 << row : 0);
        overhead.rows[column] = (uint16_t)(above << (row + 1));
        urgent_count += here;
        is_stacked |= here && above;
        all_are_beneath &= above || row == board->rows;
    }
    if (plain_can_win(board, plain_turn(board)))
        return DJI_ENDING_UNKNOWN;
    if (urgent_count > 1) {
        *cells = urgent;
        return DJI_ENDING_FORK;
    }
    *cells = is_stacked ? stacked : overhead;
    if (is_stacked)
        return DJI_ENDING_STACK;
    return urgent_count == 0 && all_are_beneath ? DJI_ENDING_ZUGZWANG : DJI_ENDING_UNKNOWN;
}

static bool is_careful(const naive_board *board, int column, uint64_t *seed)
{
    naive_board next = *board;
    return naive_drop(&next, column) && next.result == DJ_PLAYING &&
           (!plain_can_win(&next, plain_turn(&next)) || random_below(seed, 100) == 0);
}

dj_board *careful_game(int columns, int rows, int empty, uint64_t *seed)
{
    dj_board *const game = board_after(columns, rows, "");
    naive_board board = naive_from(game);
    for (int tries = 0; board.move_count < columns * rows - empty; tries++) {
        const int column = random_below(seed, columns);
        if (is_careful(&board, column, seed)) {
            dj_board_drop(game, column);
            naive_drop(&board, column);
            tries = 0;
        } else if (tries > 2 * columns) {
            board_back_out(game, seed);
            board = naive_from(game);
            tries = 0;
        }
    }
    return game;
}
