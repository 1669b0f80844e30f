/* Connect Four on a plain array, by counting along each line. */
#include "support/naive.h"

naive_board naive_new(int columns, int rows)
{
    return (naive_board){.columns = columns, .rows = rows, .result = DJ_PLAYING};
}

naive_board naive_from(const dj_board *board)
{
    naive_board naive = naive_new(dj_board_columns(board), dj_board_rows(board));
    for (int i = 0; i < dj_board_move_count(board); i++)
        naive_drop(&naive, dj_board_move_at(board, i));
    return naive;
}

/* How many discs like the one in the cell follow it in one direction. */
static int run_length(const naive_board *board, int column, int row, int right, int up)
{
    int length = 0;
    for (int c = column + right, r = row + up;
         c >= 0 && c < board->columns && r >= 0 && r < board->rows; c += right, r += up) {
        if (board->cells[c][r] != board->cells[column][row])
            break;
        length++;
    }
    return length;
}

bool naive_cell_wins(const naive_board *board, int column, int row)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    if (board->cells[column][row] == DJ_NOBODY)
        return false;
    for (int i = 0; i < 4; i++) {
        const int right = directions[i][0];
        const int up = directions[i][1];
        const int ahead = run_length(board, column, row, right, up);
        const int behind = run_length(board, column, row, -right, -up);
        if (behind + 1 + ahead >= 4)
            return true;
    }
    return false;
}

bool naive_drop(naive_board *board, int column)
{
    if (board->result != DJ_PLAYING || column < 0 || column >= board->columns ||
        board->heights[column] == board->rows)
        return false;
    const dj_player player = board->move_count++ % 2 == 0 ? DJ_X : DJ_O;
    const int row = board->heights[column]++;
    board->cells[column][row] = player;
    if (naive_cell_wins(board, column, row))
        board->result = player == DJ_X ? DJ_X_WINS : DJ_O_WINS;
    else if (board->move_count == board->columns * board->rows)
        board->result = DJ_DRAW;
    return true;
}

void naive_undo(naive_board *board, int column)
{
    board->cells[column][--board->heights[column]] = DJ_NOBODY;
    board->move_count--;
    board->result = DJ_PLAYING;
}

static int search(naive_board *board, int alpha, int beta)
{
    if (board->result == DJ_DRAW)
        return 0;
    if (board->result != DJ_PLAYING)
        return -(1 + (board->columns * board->rows - board->move_count) / 2);
    for (int column = 0; column < board->columns && alpha < beta; column++) {
        if (!naive_drop(board, column))
            continue;
        const int score = -search(board, -beta, -alpha);
        naive_undo(board, column);
        if (score > alpha)
            alpha = score;
    }
    return alpha;
}

int naive_score(const naive_board *board)
{
    naive_board copy = *board;
    return search(&copy, -DJ_MAX_CELLS, DJ_MAX_CELLS);
}
