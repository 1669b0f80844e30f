/* The format uci, of John Tromp's data set: x, o or b for each cell, column by column from the
 * bottom left, and then perhaps a label. */
#include "formats/parser.h"

#include "echo.h"

#include <string.h>

static const char letters[] = "bxo"; /* in the order of dj_player */

static int player_of(span text)
{
    const char c = lower_case(*text.at);
    return span_length(text) == 1 && is_one_of(c, letters) ? (int)(strchr(letters, c) - letters)
                                                           : -1;
}

/* Anything longer than a row of a grid, or a column of moves, can be nothing else. */
bool looks_like_uci(span text, int cell_count)
{
    const int enough = cell_count <= DJ_MAX_COLUMNS ? cell_count : DJ_MAX_COLUMNS + 1;
    int count = 0;
    int strays = 0;
    word cell;
    while (count < enough && strays <= (count > 0) && take_word(&text, &cell)) {
        count += player_of(cell.text) >= 0;
        strays += player_of(cell.text) < 0;
    }
    return count == enough;
}

bool parse_uci(parser *reading, span text)
{
    const int cell_count = reading->columns * reading->rows;
    uint8_t cells[DJ_MAX_CELLS];
    int count = 0;
    word cell;
    for (; take_word(&text, &cell); count++) {
        const int player = player_of(cell.text);
        if (player < 0 && (count >= cell_count || span_is_among(cell.text, "win loss draw")))
            break;
        if (player < 0)
            return reject(reading, "cell %d is '%s', not x, o or b", count + 1,
                          echo_bytes(cell.text.at, span_length(cell.text)).text);
        const int from_top = reading->rows - 1 - count % reading->rows;
        if (count < cell_count)
            cells[from_top * reading->columns + count / reading->rows] = (uint8_t)player;
    }
    if (count != cell_count)
        return reject(reading, "the row has %d cells, but a board of %d columns and %d rows has %d",
                      count, reading->columns, reading->rows, cell_count);
    return check_rest(reading, text) && place_cells(reading, cells);
}

void write_uci(const dj_board *board, FILE *out)
{
    for (int column = 0; column < dj_board_columns(board); column++) {
        for (int row = 0; row < dj_board_rows(board); row++) {
            if (column > 0 || row > 0)
                fputc(',', out);
            fputc(letters[dj_board_cell(board, column, row)], out);
        }
    }
}
