/* What the readers of the separate formats share: playing moves, and the words for a refusal. */
#include "formats/parser.h"

#include "echo.h"

#include <dropjump/connect4/cells.h>

#include <stdarg.h>
#include <string.h>

bool reject(parser *reading, const char *format, ...)
{
    position_error *const error = &reading->report->error;
    char raw[2 * sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    echo_into(error->text, sizeof error->text, raw, strlen(raw));
    return false;
}

void name_as_written(parser *reading, span text)
{
    char *const name = reading->report->name;
    echo_into(name, sizeof reading->report->name, text.at, span_length(text));
    size_t length = 0;
    for (const char *at = name; *at != '\0'; at++) {
        if (!is_one_of(*at, " ,\""))
            name[length++] = *at;
        else if (length > 0 && name[length - 1] != ',')
            name[length++] = ',';
    }
    if (length == 0)
        name[length++] = '?';
    name[length] = '\0';
}

bool play_move(parser *reading, int column, span written)
{
    const dj_status status = dj_board_drop(reading->board, column);
    if (status == DJ_OK)
        return true;
    char size[sizeof ", which has -2147483648 columns"] = "";
    if (status == DJ_NO_SUCH_COLUMN)
        snprintf(size, sizeof size, ", which has %d columns", reading->columns);
    return reject(reading, "move %d ('%s'): %s%s", dj_board_move_count(reading->board) + 1,
                  echo_bytes(written.at, span_length(written)).text, dj_status_message(status),
                  size);
}

bool check_rest(parser *reading, span rest)
{
    word extra;
    if (!reading->whole || !take_word(&rest, &extra))
        return true;
    return reject(reading, "'%s' follows the position, where nothing may",
                  echo_bytes(extra.text.at, span_length(extra.text)).text);
}

void doubt_second_field(parser *reading, span rest)
{
    word second;
    if (take_word(&rest, &second) &&
        span_number(second.text) > reading->columns * reading->rows / 2)
        reading->report->doubt = DOUBT_SECOND_FIELD;
}

static int count_cells(const parser *reading, const uint8_t *cells, dj_player player)
{
    int count = 0;
    for (int i = 0; i < reading->columns * reading->rows; i++)
        count += cells[i] == player;
    return count;
}

bool place_cells(parser *reading, const uint8_t *cells)
{
    const size_t columns = (size_t)reading->columns;
    const size_t rows = (size_t)reading->rows;
    size_t at_fault = 0;
    const dj_status status = dj_board_set_cells(reading->board, cells, columns * rows, &at_fault);
    if (status == DJ_FLOATING_DISC)
        return reject(reading, "%s: column %zu, row %zu from the bottom", dj_status_message(status),
                      at_fault % columns + 1, rows - at_fault / columns);
    if (status == DJ_IMPOSSIBLE_COUNTS)
        return reject(reading, "impossible counts, %d of X and %d of O: %s",
                      count_cells(reading, cells, DJ_X), count_cells(reading, cells, DJ_O),
                      dj_status_message(status));
    if (status == DJ_TWO_WINNERS)
        return reject(reading, "two winners: %s", dj_status_message(status));
    return status == DJ_OK || reject(reading, "%s", dj_status_message(status));
}
