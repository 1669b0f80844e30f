/* Prints hints and their reasons. */
#include "coach.h"

#include "cli.h"

#include <core/notation.h>

#include <string.h>

bool has_standard_size(const dj_board *board)
{
    return dj_board_columns(board) == DJ_STANDARD_COLUMNS &&
           dj_board_rows(board) == DJ_STANDARD_ROWS;
}

dji_phrase size_options(const dj_board *board)
{
    if (has_standard_size(board))
        return (dji_phrase){""};
    return dji_phrase_of(" --columns %d --rows %d", dj_board_columns(board), dj_board_rows(board));
}

void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint)
{
    const int columns = dj_board_columns(board);
    fprintf(out, "%s\n", dji_hint_text(board, hint).text);
    for (int column = 0; column < columns; column++)
        fprintf(out, "  Column %*d: %s\n", columns > 9 ? 2 : 1, column + 1,
                dji_outcome_text(board, hint->scores[column]).text);
}

/* Pre: `grid` is the board as print_board draws it. */
static void mark_cells(char *grid, const dj_board *board, const dji_reason *reason)
{
    for (int row = dj_board_rows(board) - 1; row >= 0; row--) {
        grid = strchr(grid, '\n') + 1;
        for (int column = 0; column < dj_board_columns(board); column++) {
            char *const cell = &grid[4 * column + 2];
            if (dji_has_cell(&reason->cells, column, row))
                *cell = '*';
            if (dji_has_cell(&reason->fours, column, row)) {
                cell[-1] = '(';
                cell[1] = ')';
            }
        }
    }
}

void coach_print_threats(FILE *out, const dj_board *board, const dji_reason *reason,
                         const char *name)
{
    dj_board *shown = NULL;
    if (reason->threat_move < 0 || reason->line.length == 0 ||
        dj_board_clone(board, &shown) != DJ_OK)
        return;
    dji_play_moves(shown, &reason->line, reason->shown);
    dji_position_text grid = dji_position_write(shown, DJI_FORMAT_GRID);
    mark_cells(grid.text, shown, reason);
    fprintf(out, "\n%s, with * where %c would make four:\n%s\n",
            reason->shown > 0
                ? dji_phrase_of("%s up to move %d", name, dj_board_move_count(shown)).text
                : "The board now",
            reason->result == DJ_X_WINS ? 'X' : 'O', grid.text);
    if (reason->tip)
        cli_print_paragraph(reason->tip);
    dj_board_free(shown);
}
