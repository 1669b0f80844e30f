/* Draws a Connect Four board as plain text. */
#include "board_text.h"

#include <core/notation.h>
#include <core/threats.h>

#include <assert.h>

void print_board(const dj_board *board, FILE *out)
{
    fprintf(out, "%s\n", dji_position_write(board, DJI_FORMAT_GRID).text);
}

void print_board_in_words(const dj_board *board, FILE *out)
{
    fputs("Each column from the bottom:\n", out);
    for (int column = 0; column < dj_board_columns(board); column++) {
        const int height = dj_board_height(board, column);
        fprintf(out, "Column %d:%s", column + 1, height == 0 ? " empty" : "");
        for (int row = 0; row < height; row++)
            fprintf(out, "%s %c", row > 0 ? "," : "",
                    dj_board_cell(board, column, row) == DJ_X ? 'X' : 'O');
        fputs(height == dj_board_rows(board) ? "; full.\n" : ".\n", out);
    }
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

void print_threats(const dj_board *board, FILE *out)
{
    fprintf(out, "%s\n%s\n", dji_threats_text(board, DJ_X).text,
            dji_threats_text(board, DJ_O).text);
}
