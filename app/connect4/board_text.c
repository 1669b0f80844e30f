/* Draws a Connect Four board as plain text. */
#include "board_text.h"

char player_letter(dj_player player)
{
    static const char letters[] = {[DJ_NOBODY] = ' ', [DJ_X] = 'X', [DJ_O] = 'O'};
    return letters[player];
}

void print_board(const dj_board *board, FILE *out)
{
    const int columns = dj_board_columns(board);
    for (int column = 0; column < columns; column++)
        fprintf(out, "%*d", column == 0 ? 3 : 4, column + 1);
    fputc('\n', out);
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        for (int column = 0; column < columns; column++)
            fprintf(out, "| %c ", player_letter(dj_board_cell(board, column, row)));
        fputs("|\n", out);
    }
    for (int column = 0; column < columns; column++)
        fputs("+---", out);
    fputs("+\n", out);
}

void print_winning_cells(const dj_board *board, FILE *out)
{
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
