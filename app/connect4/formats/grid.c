/* The format grid: rows from the top, as "|   | O | X |", "..oxx.." or "_ _ O X X _ _". */
#include "formats/grid.h"

#include "echo.h"
#include "formats/parser.h"
#include "short_text.h"

enum { NOT_A_CELL = -1 };

static const char padding[] = " \t,;\"'[]";

/* The cells so far. There may be too many, so they are counted even when they cannot be kept. */
typedef struct grid {
    uint8_t cells[DJ_MAX_CELLS];
    int cell_count;
    int row_count;
} grid;

/* Rows of digits could as well be moves, so they are cells only if the user has said so. */
static int player_of(char c, position_format format)
{
    if (format == FORMAT_GRID && is_one_of(c, "012"))
        return c - '0';
    if (is_one_of(c, "xXoO"))
        return lower_case(c) == 'x' ? DJ_X : DJ_O;
    return is_one_of(c, "._-") ? DJ_NOBODY : NOT_A_CELL;
}

static int count_of(span text, const char *set)
{
    int count = 0;
    for (const char *at = text.at; at < text.end; at++)
        count += is_one_of(*at, set);
    return count;
}

static bool is_ruler(span line)
{
    word label;
    int count = 0;
    int first = 0;
    for (; take_word(&line, &label); count++) {
        const bool is_lettered = span_length(label.text) == 1 && is_letter(*label.text.at);
        const int value =
            is_lettered ? lower_case(*label.text.at) - 'a' + 1 : span_number(label.text);
        if (count == 0)
            first = value;
        if (first < 0 || first > 1 || value != first + count)
            return false;
    }
    return count >= DJ_MIN_SIDE;
}

/* A dash can be an empty cell, so dashes alone are a border only if they could not be a row. */
static bool is_border(span line, int columns)
{
    const int dashes = count_of(line, "-");
    return span_has_only(line, "+-=|: \t") &&
           (count_of(line, "+=") > 0 ? span_length(line) > DJ_MIN_SIDE : dashes > columns);
}

/* Drops a comment, and the row's number from either end. */
static span without_margins(span row)
{
    row = span_trim(take_until(&row, '#'));
    span rest = row;
    if (take_number(&rest) >= 0 && rest.at - row.at <= 2 && is_one_of(span_first(rest), " \t|") &&
        count_of(rest, "xXoO._-|") >= DJ_MIN_SIDE)
        row = span_trim(rest);
    const char *end = row.end;
    while (end > row.at && is_digit(end[-1]))
        end--;
    if (end > row.at && row.end - end <= 2 && is_one_of(end[-1], " \t|") &&
        count_of((span){row.at, end}, "0123456789") == 0)
        row.end = end;
    return span_trim(row);
}

/* A row with a slip in it is still a row: its grid then gets one error, not one for each piece. */
static bool is_row(span line)
{
    line = without_margins(line);
    const int marks = count_of(line, "xXoO._-|");
    const int others =
        (int)span_length(line) - marks - count_of(line, padding) - count_of(line, "/");
    return marks + others >= DJ_MIN_SIDE && marks > 2 * others && !is_digit(*line.at);
}

grid_line classify_grid_line(span line, position_format format, int columns)
{
    if (format != FORMAT_ANY && format != FORMAT_GRID)
        return GRID_NONE;
    if (format == FORMAT_ANY && span_length(line) > 2 && is_digit(line.at[0]) &&
        is_digit(line.at[1]) && is_digit(line.at[2]))
        return GRID_NONE; /* the common case, settled quickly */
    if (is_ruler(line))
        return GRID_RULER;
    if (is_border(line, columns))
        return GRID_BORDER;
    if (span_find(line, "Move ") == line.at && span_find(line, ". Player "))
        return GRID_PROMPT;
    if (format == FORMAT_GRID && count_of(line, "012") >= DJ_MIN_SIDE)
        return GRID_ROW;
    return is_row(line) ? GRID_ROW : GRID_NONE;
}

static bool add_cell(parser *reading, grid *board, span written)
{
    int player = DJ_NOBODY;
    if (!span_is_empty(written))
        player = span_length(written) == 1 ? player_of(*written.at, reading->format) : NOT_A_CELL;
    if (player == NOT_A_CELL)
        return reject(reading, "row %d of the grid has '%s' where X, O or an empty cell should be",
                      board->row_count, echo_bytes(written.at, span_length(written)).text);
    if (board->cell_count < DJ_MAX_CELLS)
        board->cells[board->cell_count] = (uint8_t)player;
    board->cell_count++;
    return true;
}

/* Between bars an empty cell may be blank; and there may be bars only at the two ends. */
static bool add_cells(parser *reading, grid *board, span row)
{
    const bool has_walls = count_of(row, "|") > 2;
    if (has_walls && *row.at == '|')
        row.at++;
    while (!span_is_empty(row)) {
        const span cell = has_walls ? span_trim(take_until(&row, '|')) : (span){row.at, row.at + 1};
        if (!has_walls && (is_one_of(*row.at++, padding) || *cell.at == '|'))
            continue;
        if (!add_cell(reading, board, cell))
            return false;
    }
    return true;
}

static bool add_row(parser *reading, grid *board, span row)
{
    const int before = board->cell_count;
    board->row_count++;
    if (!add_cells(reading, board, without_margins(row)))
        return false;
    const int width = board->cell_count - before;
    if (before == 0 && width == reading->columns * reading->rows)
        board->row_count = reading->rows; /* all the rows, run together */
    else if (width != reading->columns)
        return reject(reading,
                      "row %d of the grid has %d cells, but the board has %d columns "
                      "(see --columns)",
                      board->row_count, width, reading->columns);
    return true;
}

static bool add_line(parser *reading, grid *board, span line)
{
    const grid_line role = classify_grid_line(line, FORMAT_GRID, reading->columns);
    const bool is_every_cell = board->row_count == 0 && span_has_only(line, "-") &&
                               (int)span_length(line) == reading->columns * reading->rows;
    if (span_first(line) == '#' || (role != GRID_ROW && role != GRID_NONE && !is_every_cell))
        return true;
    for (line = span_trim(take_until(&line, '#')); !span_is_empty(line);)
        if (!add_row(reading, board, take_until(&line, '/')))
            return false;
    return true;
}

bool parse_grid(parser *reading, span text)
{
    grid board = {0};
    while (!span_is_empty(text))
        if (!add_line(reading, &board, span_trim(take_until(&text, '\n'))))
            return false;
    if (board.row_count != reading->rows)
        return reject(reading, "the grid has %d row%s, but the board has %d (%ssee --rows)",
                      board.row_count, plural(board.row_count), reading->rows,
                      board.row_count > reading->rows ? "empty lines separate grids; " : "");
    return place_cells(reading, board.cells);
}
