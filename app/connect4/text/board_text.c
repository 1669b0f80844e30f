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

void print_and_play_out(dji_record *record, size_t end, FILE *out)
{
    const dj_board *const board = dji_connect4_of(record)->board;
    const char *joint = "The line: ";
    for (size_t i = dji_record_played(record); i < end; i++, joint = ", ") {
        fprintf(out, "%s%c %d", joint, dj_board_turn(board) == DJ_X ? 'X' : 'O',
                dji_record_move(record, i).number[0]);
        dji_record_seek(record, i + 1);
    }
    fputs(".\n", out);
}
