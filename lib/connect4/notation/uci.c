/* The format uci, of John Tromp's data set: x, o or b for each cell, column by column from the
 * bottom left, and then perhaps a label. */
#include "connect4/notation/parser.h"

#include <core/echo.h>

#include <string.h>

static const char letters[] = "bxo"; /* in the order of dj_player */

static int player_of(dji_span text)
{
    const char c = dji_lower_case(*text.at);
    return dji_span_length(text) == 1 && dji_is_one_of(c, letters)
               ? (int)(strchr(letters, c) - letters)
               : -1;
}

/* Anything longer than a row of a grid, or a column of moves, can be nothing else. */
bool dji_looks_like_uci(dji_span text, int cell_count)
{
    const int enough = cell_count <= DJ_MAX_COLUMNS ? cell_count : DJ_MAX_COLUMNS + 1;
    int count = 0;
    int strays = 0;
    dji_word cell;
    while (count < enough && strays <= (count > 0) && dji_take_word(&text, &cell)) {
        count += player_of(cell.text) >= 0;
        strays += player_of(cell.text) < 0;
    }
    return count == enough;
}

bool dji_parse_uci(parser *reading, dji_span text)
{
    const int cell_count = reading->columns * reading->rows;
    uint8_t cells[DJ_MAX_CELLS];
    int count = 0;
    dji_word cell;
    for (; dji_take_word(&text, &cell); count++) {
        const int player = player_of(cell.text);
        if (player < 0 && (count >= cell_count || dji_span_is_among(cell.text, "win loss draw")))
            break;
        if (player < 0)
            return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, cell.text),
                              "cell %d is '%s', not x, o or b", count + 1,
                              dji_echo_bytes(cell.text.at, dji_span_length(cell.text)).text);
        const int from_top = reading->rows - 1 - count % reading->rows;
        if (count < cell_count)
            cells[from_top * reading->columns + count / reading->rows] = (uint8_t)player;
    }
    if (count != cell_count)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, dji_span_trim(reading->text)),
                          "the row has %d cells, but a board of %d columns and %d rows has %d",
                          count, reading->columns, reading->rows, cell_count);
    return dji_check_rest(reading, text) && dji_place_cells(reading, cells);
}
