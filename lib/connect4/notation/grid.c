/* The format grid: rows from the top, as "|   | O | X |", "..oxx.." or "_ _ O X X _ _". */
#include "connect4/notation/parser.h"

#include <core/echo.h>
#include <core/phrase.h>

enum { NOT_A_CELL = -1 };

static const char padding[] = " \t,;\"'[]";

/* The cells so far. There may be too many, so they are counted even when they cannot be kept. */
typedef struct grid {
    uint8_t cells[DJ_MAX_CELLS];
    int cell_count;
    int row_count;
} grid;

/* Rows of digits could as well be moves, so they are cells only if the user has said so. */
static int player_of(char c, dji_format format)
{
    if (format == DJI_FORMAT_GRID && dji_is_one_of(c, "012"))
        return c - '0';
    if (dji_is_one_of(c, "xXoO"))
        return dji_lower_case(c) == 'x' ? DJ_X : DJ_O;
    return dji_is_one_of(c, "._-") ? DJ_NOBODY : NOT_A_CELL;
}

static int count_of(dji_span text, const char *set)
{
    int count = 0;
    for (const char *at = text.at; at < text.end; at++)
        count += dji_is_one_of(*at, set);
    return count;
}

static bool is_ruler(dji_span line)
{
    dji_word label;
    int count = 0;
    int first = 0;
    for (; dji_take_word(&line, &label); count++) {
        const bool is_lettered = dji_span_length(label.text) == 1 && dji_is_letter(*label.text.at);
        const int value =
            is_lettered ? dji_lower_case(*label.text.at) - 'a' + 1 : dji_span_number(label.text);
        if (count == 0)
            first = value;
        if (first < 0 || first > 1 || value != first + count)
            return false;
    }
    return count >= DJ_MIN_SIDE;
}

/* A dash can be an empty cell, so dashes alone are a border only if they could not be a row. */
static bool is_border(dji_span line, int columns)
{
    const int dashes = count_of(line, "-");
    return dji_span_has_only(line, "+-=|: \t") &&
           (count_of(line, "+=") > 0 ? dji_span_length(line) > DJ_MIN_SIDE : dashes > columns);
}

/* Drops a comment, and the row's number from either end. */
static dji_span without_margins(dji_span row)
{
    row = dji_span_trim(dji_take_until(&row, '#'));
    dji_span rest = row;
    if (dji_take_number(&rest) >= 0 && rest.at - row.at <= 2 &&
        dji_is_one_of(dji_span_first(rest), " \t|") && count_of(rest, "xXoO._-|") >= DJ_MIN_SIDE)
        row = dji_span_trim(rest);
    const char *end = row.end;
    while (end > row.at && dji_is_digit(end[-1]))
        end--;
    if (end > row.at && row.end - end <= 2 && dji_is_one_of(end[-1], " \t|") &&
        count_of((dji_span){row.at, end}, "0123456789") == 0)
        row.end = end;
    return dji_span_trim(row);
}

/* A row with a slip in it is still a row: its grid then gets one error, not one for each piece. */
static bool is_row(dji_span line)
{
    line = without_margins(line);
    const int marks = count_of(line, "xXoO._-|");
    const int others =
        (int)dji_span_length(line) - marks - count_of(line, padding) - count_of(line, "/");
    return marks + others >= DJ_MIN_SIDE && marks > 2 * others && !dji_is_digit(*line.at);
}

dji_grid_line dji_classify_grid_line(dji_span line, dji_format format, int columns, int rows)
{
    line = dji_span_trim(line);
    if (format != DJI_FORMAT_ANY && format != DJI_FORMAT_GRID)
        return DJI_GRID_NONE;
    if (format == DJI_FORMAT_ANY && dji_span_length(line) > 2 && dji_is_digit(line.at[0]) &&
        dji_is_digit(line.at[1]) && dji_is_digit(line.at[2]))
        return DJI_GRID_NONE; /* the common case, settled quickly */
    if (is_ruler(line))
        return DJI_GRID_RULER;
    if (is_border(line, columns))
        return DJI_GRID_BORDER;
    if (dji_span_find(line, "Move ") == line.at && dji_span_find(line, ". Player "))
        return DJI_GRID_PROMPT;
    if (format == DJI_FORMAT_GRID && count_of(line, "012") >= DJ_MIN_SIDE)
        return DJI_GRID_ROW;
    const bool is_grid =
        is_row(line) && !(format == DJI_FORMAT_ANY && dji_looks_like_uci(line, columns * rows));
    return is_grid ? DJI_GRID_ROW : DJI_GRID_NONE;
}

static bool add_cell(parser *reading, grid *board, dji_span written)
{
    int player = DJ_NOBODY;
    if (!dji_span_is_empty(written))
        player =
            dji_span_length(written) == 1 ? player_of(*written.at, reading->format) : NOT_A_CELL;
    if (player == NOT_A_CELL)
        return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, written),
                          "row %d of the grid has '%s' where X, O or an empty cell should be",
                          board->row_count,
                          dji_echo_bytes(written.at, dji_span_length(written)).text);
    if (board->cell_count < DJ_MAX_CELLS)
        board->cells[board->cell_count] = (uint8_t)player;
    board->cell_count++;
    return true;
}

/* Between bars an empty cell may be blank; and there may be bars only at the two ends. */
static bool add_cells(parser *reading, grid *board, dji_span row)
{
    const bool has_walls = count_of(row, "|") > 2;
    if (has_walls && *row.at == '|')
        row.at++;
    while (!dji_span_is_empty(row)) {
        const dji_span cell =
            has_walls ? dji_span_trim(dji_take_until(&row, '|')) : (dji_span){row.at, row.at + 1};
        if (!has_walls && (dji_is_one_of(*row.at++, padding) || *cell.at == '|'))
            continue;
        if (!add_cell(reading, board, cell))
            return false;
    }
    return true;
}

static bool add_row(parser *reading, grid *board, dji_span row)
{
    const int before = board->cell_count;
    board->row_count++;
    if (!add_cells(reading, board, without_margins(row)))
        return false;
    const int width = board->cell_count - before;
    if (before == 0 && width == reading->columns * reading->rows)
        board->row_count = reading->rows; /* all the rows, run together */
    else if (width != reading->columns)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, row),
                          "row %d of the grid has %d cells, but the board has %d columns "
                          "(see %s)",
                          board->row_count, width, reading->columns, reading->names->columns);
    return true;
}

static bool add_line(parser *reading, grid *board, dji_span line)
{
    const dji_grid_line role =
        dji_classify_grid_line(line, DJI_FORMAT_GRID, reading->columns, reading->rows);
    const bool is_every_cell = board->row_count == 0 && dji_span_has_only(line, "-") &&
                               (int)dji_span_length(line) == reading->columns * reading->rows;
    if (dji_span_first(line) == '#' ||
        (role != DJI_GRID_ROW && role != DJI_GRID_NONE && !is_every_cell))
        return true;
    for (line = dji_span_trim(dji_take_until(&line, '#')); !dji_span_is_empty(line);)
        if (!add_row(reading, board, dji_take_until(&line, '/')))
            return false;
    return true;
}

bool dji_parse_grid(parser *reading, dji_span text)
{
    grid board = {0};
    while (!dji_span_is_empty(text))
        if (!add_line(reading, &board, dji_span_trim(dji_take_until(&text, '\n'))))
            return false;
    if (board.row_count != reading->rows)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, dji_span_trim(reading->text)),
                          "the grid has %d row%s, but the board has %d (%ssee %s)", board.row_count,
                          dji_plural(board.row_count), reading->rows,
                          board.row_count > reading->rows ? "empty lines separate grids; " : "",
                          reading->names->rows);
    return dji_place_cells(reading, board.cells);
}

bool dji_parse_fen(parser *reading, dji_span text)
{
    grid board = {0};
    for (dji_span rows = dji_take_until(&text, ' '); !dji_span_is_empty(rows);) {
        dji_span row = dji_take_until(&rows, '/');
        while (!dji_span_is_empty(row) && board.cell_count < DJ_MAX_CELLS) {
            const int gap = dji_take_number(&row);
            if (gap < 0 && !dji_is_one_of(dji_lower_case(*row.at), "rxyo"))
                return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, row), "a disc is r or y");
            if (gap < 0)
                board.cells[board.cell_count] = dji_is_one_of(*row.at++, "rxRX") ? DJ_X : DJ_O;
            board.cell_count += gap < 0 ? 1 : gap;
        }
        if (board.cell_count != ++board.row_count * reading->columns)
            board.row_count = DJ_MAX_ROWS;
    }
    if (board.row_count != reading->rows)
        return dji_reject(dji_fault(reading, DJ_SIZE_MISMATCH, reading->text),
                          "the fen is not %d rows of %d cells", reading->rows, reading->columns);
    if (!dji_place_cells(reading, board.cells))
        return false;
    return !dji_is_one_of(dji_span_first(text),
                          dj_board_turn(reading->board) == DJ_X ? "yo" : "rx") ||
           dji_reject(dji_fault(reading, DJ_IMPOSSIBLE_COUNTS, text),
                      "the side to move contradicts the counts of discs");
}
