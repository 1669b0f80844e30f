/* Prints the parts that analyses, hints and reviews share. */
#include "coach.h"

#include "cli.h"

#include <core/notation.h>

#include <string.h>

dji_phrase size_options(const dj_board *board)
{
    const int columns = dj_board_columns(board);
    const int rows = dj_board_rows(board);
    if (columns == DJ_STANDARD_COLUMNS && rows == DJ_STANDARD_ROWS)
        return (dji_phrase){""};
    return dji_phrase_of(" --columns %d --rows %d", columns, rows);
}

void coach_print_columns(const dj_board *board, const dj_hint *hint)
{
    const int columns = dj_board_columns(board);
    printf("If %c plays:\n", dji_player_letter(dj_board_turn(board)));
    for (int column = 0; column < columns; column++)
        printf("  Column %*d: %s\n", columns > 9 ? 2 : 1, column + 1,
               dji_outcome_text(board, hint->scores[column]).text);
}

void coach_print_marks(const dj_board *board, const dji_reason *reason)
{
    dji_position_text grid = dji_position_write(board, DJI_FORMAT_GRID);
    char *line = grid.text;
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        line = strchr(line, '\n') + 1;
        for (int column = 0; column < dj_board_columns(board); column++) {
            char *const cell = &line[4 * column + 2];
            if (*cell == ' ' && dji_has_cell(&reason->marks.cells, column, row))
                *cell = '*';
            if (dji_has_cell(&reason->marks.fours, column, row)) {
                cell[-1] = '(';
                cell[1] = ')';
            }
        }
    }
    printf("\n%s\n", grid.text);
    if (strchr(grid.text, '*'))
        printf("* marks where %c can make four, with the cells in ( ).\n",
               dji_player_letter(reason->marks.player));
    if (reason->tip)
        cli_print_paragraph(reason->tip);
}
