/* What the readers of the separate formats share: playing moves, and the words for a refusal. */
#include "connect4/notation/parser.h"

#include <dropjump/connect4/cells.h>

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool dji_reject(dji_read_report *report, const char *format, ...)
{
    char raw[2 * sizeof report->reason];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    dji_echo_into(report->reason, sizeof report->reason, raw, strlen(raw));
    return false;
}

dji_read_report *dji_fault(parser *reading, dj_status status, dji_span place)
{
    assert(reading->text.at <= place.at && place.at <= reading->text.end);
    reading->status = status;
    reading->report->offset = (size_t)(place.at - reading->text.at);
    return reading->report;
}

bool dji_play_move(parser *reading, int column, dji_span written)
{
    const dj_status status = dj_board_drop(reading->board, column);
    if (status == DJ_OK)
        return true;
    char size[sizeof ", which has -2147483648 columns"] = "";
    if (status == DJ_NO_SUCH_COLUMN)
        snprintf(size, sizeof size, ", which has %d columns", reading->columns);
    return dji_reject(dji_fault(reading, status, written), "move %d ('%s'): %s%s",
                      dj_board_move_count(reading->board) + 1, dji_shown(written).text,
                      dj_status_message(status), size);
}

bool dji_check_rest(parser *reading, dji_span rest)
{
    dji_word extra;
    if (reading->options.fields_follow || !dji_take_word(&rest, &extra))
        return true;
    return dji_reject(dji_fault(reading, DJ_BAD_CHARACTER, extra.text),
                      "'%s' follows the position, where nothing may", dji_shown(extra.text).text);
}

void dji_doubt_second_field(parser *reading, dji_span rest)
{
    dji_word second;
    if (dji_take_word(&rest, &second) &&
        dji_span_number(second.text) > reading->columns * reading->rows / 2)
        reading->report->doubt = DJI_DOUBT_SECOND_FIELD;
}

static int count_discs(const uint8_t *cells, size_t count, dj_player player)
{
    int found = 0;
    for (size_t i = 0; i < count; i++)
        found += cells[i] == player;
    return found;
}

dj_status dji_position_from_cells(dj_board *board, const uint8_t *cells, dji_read_report *report)
{
    const size_t columns = (size_t)dj_board_columns(board);
    const size_t rows = (size_t)dj_board_rows(board);
    size_t at_fault = 0;
    const dj_status status = dj_board_set_cells(board, cells, columns * rows, &at_fault);
    const char *const message = dj_status_message(status);
    if (status == DJ_FLOATING_DISC)
        dji_reject(report, "%s: column %zu, row %zu from the bottom", message,
                   at_fault % columns + 1, rows - at_fault / columns);
    else if (status == DJ_IMPOSSIBLE_COUNTS)
        dji_reject(report, "impossible counts, %d of X and %d of O: %s",
                   count_discs(cells, columns * rows, DJ_X),
                   count_discs(cells, columns * rows, DJ_O), message);
    else if (status != DJ_OK)
        dji_reject(report, "%s%s", status == DJ_TWO_WINNERS ? "two winners: " : "", message);
    return status;
}
