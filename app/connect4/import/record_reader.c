/* Cuts lines into records, looking at most one line ahead, and never waiting long for that one. */
#include "record_reader.h"

#include "cli.h"
#include "csv.h"
#include "kaggle.h"

#include <inttypes.h>
#include <string.h>

static bool has_line(const record_reader *reader)
{
    return reader->status == LINE_OK || reader->status == LINE_TOO_LONG ||
           reader->status == LINE_HAS_NUL;
}

/* A header row may call its first column "#". */
static bool is_comment(const record_reader *reader)
{
    const dji_span line = dji_span_trim(reader->line);
    if (dji_span_first(line) != '#' || is_error_value(line))
        return false;
    const bool is_header = dji_span_length(line) > 2 && dji_is_one_of(line.at[1], ",;\t") &&
                           classify_heading(line, false, &(csv_layout){0}) == HEADING_HEADER;
    return !is_header || reader->has_position;
}

/* A spreadsheet's blank row is all separators; but a row of a grid can be all bars. */
static bool is_blank(dji_span line)
{
    return dji_span_is_empty(line) ||
           (!dji_is_digit(*line.at) && dji_span_has_only(line, " \t,;\"\f\x1A"));
}

/* The header of a score file is a comment, but one that says which board the moves are on. */
static void notice_other_size(const record_reader *reader)
{
    static const char header[] = "# dropjump scores 1 ";
    if (dji_span_find(reader->line, header) != reader->line.at)
        return;
    dji_span size = {reader->line.at + strlen(header), reader->line.end};
    const int columns = dji_span_number(dji_take_until(&size, 'x'));
    const int rows = dji_take_number(&size);
    if (columns > 0 && rows > 0 && (columns != reader->columns || rows != reader->rows))
        cli_note("line %" PRIu64 ": the positions are for a %dx%d board, but are read as %dx%d; "
                 "give --columns and --rows",
                 reader->number, columns, rows, reader->columns, reader->rows);
}

/* Reads the next line that is no comment, and returns whether it is ordinary text. */
static bool advance(record_reader *reader)
{
    while (!reader->put_back) {
        text_line line;
        reader->status = line_reader_next(reader->lines, &line);
        if (!has_line(reader))
            return false;
        reader->line = (dji_span){line.text, line.text + dji_plain_ascii(line.text, line.length)};
        reader->number = line.number;
        if (reader->strict || !is_comment(reader))
            break;
        notice_other_size(reader);
    }
    reader->put_back = false;
    return reader->status == LINE_OK;
}

static bool look_ahead(record_reader *reader, bool only_peeking)
{
    reader->only_peeking = only_peeking;
    const bool found = advance(reader);
    reader->only_peeking = false;
    reader->put_back = reader->status != LINE_STOPPED && reader->status != LINE_FAILED;
    return found;
}

/* Adds the last line to a record of several. */
static void join(record_reader *reader, position_record *record)
{
    const dji_span line = reader->length == 0 ? reader->line : dji_span_trim(reader->line);
    reader->put_back = false;
    if (reader->length + dji_span_length(line) >= sizeof reader->joined) {
        record->kind = RECORD_TOO_LONG;
        return;
    }
    memcpy(reader->joined + reader->length, line.at, dji_span_length(line));
    reader->length += dji_span_length(line);
    record->text = (dji_span){reader->joined, reader->joined + reader->length};
    reader->joined[reader->length++] = '\n';
}

static dji_grid_line grid_role(const record_reader *reader)
{
    return dji_classify_grid_line(reader->line, reader->format, reader->columns, reader->rows);
}

/* "......./......./..." is a grid in itself, and so are all the cells run together. */
static bool is_whole_grid(const record_reader *reader, dji_span line)
{
    line = dji_span_trim(line);
    line = dji_take_until(&line, '#');
    return dji_span_find(line, "/") || (dji_span_length(dji_span_trim(line)) ==
                                            (size_t)reader->columns * (size_t)reader->rows &&
                                        dji_span_has_only(dji_span_trim(line), "xXoO._-012"));
}

/* A grid of the right height is not cut off there: a taller one must be refused, not misread. */
static void cut_grid(record_reader *reader, position_record *record, dji_grid_line role)
{
    record->kind = RECORD_GRID;
    int rows = 0;
    for (;;) {
        join(reader, record);
        if (role == DJI_GRID_RULER || role == DJI_GRID_PROMPT ||
            (role == DJI_GRID_ROW && is_whole_grid(reader, reader->line)))
            return;
        rows += role == DJI_GRID_ROW;
        if (!look_ahead(reader, rows >= reader->rows) || is_blank(reader->line))
            return;
        role = grid_role(reader);
        if (role == DJI_GRID_NONE && reader->format == DJI_FORMAT_GRID && rows < reader->rows)
            role = DJI_GRID_ROW;
        if (role == DJI_GRID_NONE)
            return;
    }
}

/* "1 2 3 4 5 6 7" heads a grid if one follows at once, and is otherwise a list of moves. */
static void cut_after_ruler(record_reader *reader, position_record *record)
{
    const bool is_spread_out = dji_span_find(dji_span_trim(reader->line), "   ") != NULL;
    join(reader, record);
    if (!look_ahead(reader, !is_spread_out))
        return;
    const dji_grid_line role = grid_role(reader);
    if (role == DJI_GRID_ROW || role == DJI_GRID_BORDER)
        cut_grid(reader, record, role);
}

/* JSON that was cut short must not swallow the positions after it. So it goes on only from a place
 * where a program would break a line, and only with what a program would put on the next. */
static bool json_goes_on(record_reader *reader, char last, bool is_first)
{
    if (!look_ahead(reader, is_first && !dji_is_one_of(last, "{[")))
        return false;
    while (dji_span_is_empty(dji_span_trim(reader->line))) {
        reader->put_back = false;
        if (!look_ahead(reader, true))
            return false;
    }
    const dji_span next = reader->line;
    if (dji_is_one_of(dji_span_first(dji_span_trim(next)), "]}"))
        return true;
    dji_span number = next;
    const bool is_cell = dji_take_number(&number) >= 0 && number.at == next.at + 1 &&
                         (dji_span_is_empty(number) || *number.at == ',');
    return dji_is_one_of(last, "{[,:") &&
           (dji_is_one_of(dji_span_first(next), " \t\"'") || is_cell);
}

/* Returns false if the line only opens a list of objects, each of which is a record. */
static bool cut_json(record_reader *reader, position_record *record)
{
    json_nesting nesting = {0};
    if (follow_json(&nesting, reader->line))
        return true;
    const bool may_open_list = dji_span_is_among(dji_span_trim(reader->line), "[");
    for (bool ended = false;; ended = follow_json(&nesting, reader->line) != NULL) {
        const char last = dji_span_trim(reader->line).end[-1];
        const bool is_first = reader->length == 0;
        join(reader, record);
        if (ended)
            return true;
        const bool goes_on = json_goes_on(reader, last, is_first);
        if (is_first && may_open_list && reader->status == LINE_OK &&
            dji_span_first(dji_span_trim(reader->line)) == '{') {
            reader->in_json_list = true;
            return false;
        }
        if (!goes_on)
            return true;
    }
}

/* In a table, a quoted field may hold line ends. */
static void cut_open_row(record_reader *reader, position_record *record)
{
    enum { MOST_LINES = 100 };
    join(reader, record);
    for (int lines = 1; has_open_quote(record->text, reader->layout.separator); lines++) {
        if (lines == MOST_LINES || !look_ahead(reader, false)) {
            record->kind = RECORD_UNCLOSED;
            return;
        }
        join(reader, record);
    }
}

/* A dash for each cell is no rule: dropping it would shift the output against the input. */
static bool is_empty_board(const record_reader *reader, dji_span line)
{
    return dji_span_length(line) == (size_t)reader->columns * (size_t)reader->rows &&
           (reader->format == DJI_FORMAT_ANY || reader->format == DJI_FORMAT_GRID) &&
           dji_span_has_only(line, "-");
}

/* As Markdown and database shells draw it: "|---|---|" or "-----+-----". */
static bool is_rule(dji_span line)
{
    return dji_span_has_only(line, "+-=|: \t") &&
           (dji_span_find(line, "--") || dji_span_find(line, "=="));
}

/* Returns whether the last line begins a record. */
static bool cut_from_line(record_reader *reader, position_record *record)
{
    const dji_span line = dji_span_trim(reader->line);
    if (is_blank(reader->line) || dji_span_is_empty(line))
        return false;
    if (reader->in_json_list && dji_span_is_among(line, "]")) {
        reader->in_json_list = false;
        return false;
    }
    const bool is_csv = reader->layout.width > 1;
    const dji_grid_line role = is_csv ? DJI_GRID_NONE : grid_role(reader);
    if (is_empty_board(reader, line)) {
        record->kind = RECORD_GRID;
        return true;
    }
    if (role == DJI_GRID_BORDER || (is_csv && is_rule(line))) /* above a grid, or under a heading */
        return false;
    if (is_csv && has_open_quote(line, reader->layout.separator))
        cut_open_row(reader, record);
    else if (role == DJI_GRID_RULER)
        cut_after_ruler(reader, record);
    else if (role == DJI_GRID_ROW)
        cut_grid(reader, record, role);
    else if (!is_csv && dji_is_one_of(*line.at, "{["))
        return cut_json(reader, record);
    return true;
}

line_status read_record(record_reader *reader, position_record *record)
{
    for (;;) {
        const bool is_text = advance(reader);
        if (!has_line(reader))
            return reader->status;
        reader->length = 0;
        *record = (position_record){
            .text = reader->line, .number = reader->number, .layout = reader->layout};
        if (!is_text)
            record->kind = reader->status == LINE_TOO_LONG ? RECORD_TOO_LONG : RECORD_NOT_TEXT;
        else if (reader->strict)
            record->kind = RECORD_WHOLE;
        if (record->kind != RECORD_LINE || cut_from_line(reader, record))
            return reader->status == LINE_FAILED ? LINE_FAILED : LINE_OK;
    }
}
