/* Draws a Connect Four board as plain text. */
#include "board_text.h"

#include <core/notation.h>

#include <assert.h>

char player_letter(dj_player player)
{
    static const char letters[] = {[DJ_NOBODY] = ' ', [DJ_X] = 'X', [DJ_O] = 'O'};
    return letters[player];
}

void print_board(const dj_board *board, FILE *out)
{
    fprintf(out, "%s\n", dji_position_write(board, DJI_FORMAT_GRID).text);
}

void print_winning_cells(const dj_board *board, FILE *out)
{
    assert(dj_board_result(board) != DJ_PLAYING && dj_board_result(board) != DJ_DRAW);
    const char *separator = "";
    for (int column = 0; column < dj_board_columns(board); column++) {
        for (int row = 0; row < dj_board_rows(board); row++) {
            if (dj_board_cell_wins(board, column, row)) {
                fprintf(out, "%scolumn %d row %d", separator, column + 1, row + 1);
                separator = ", ";
            }
        }
    }
}
