/* Cuts lines into records, looking at most one line ahead, and never waiting long for that one. */
#include "formats/cutter.h"

#include "formats/damage.h"
#include "formats/grid.h"
#include "formats/kaggle.h"
#include "formats/parser.h"
#include "formats/table.h"

#include <string.h>

static bool has_line(const record_cutter *cutter)
{
    return cutter->status == LINE_OK || cutter->status == LINE_TOO_LONG ||
           cutter->status == LINE_HAS_NUL;
}

/* A header row may call its first column "#". */
static bool is_comment(const record_cutter *cutter)
{
    const span line = span_trim(cutter->line);
    if (span_first(line) != '#' || is_error_value(line))
        return false;
    const bool is_header = span_length(line) > 2 && is_one_of(line.at[1], ",;\t") &&
                           classify_heading(line, false, &(table_layout){0}) == HEADING_HEADER;
    return !is_header || cutter->has_cut;
}

/* A spreadsheet's blank row is all separators; but a row of a grid can be all bars. */
static bool is_blank(span line)
{
    return span_is_empty(line) || (!is_digit(*line.at) && span_has_only(line, " \t,;\"\f\x1A"));
}

/* Reads the next line that is no comment, and returns whether it is ordinary text. */
static bool advance(record_cutter *cutter)
{
    while (!cutter->put_back) {
        text_line line;
        cutter->status = line_reader_next(cutter->lines, &line);
        if (!has_line(cutter))
            return false;
        cutter->line = (span){line.text, line.text + plain_ascii(line.text, line.length)};
        cutter->number = line.number;
        if (cutter->strict || !is_comment(cutter))
            break;
    }
    cutter->put_back = false;
    return cutter->status == LINE_OK;
}

static bool look_ahead(record_cutter *cutter, bool only_peeking)
{
    cutter->only_peeking = only_peeking;
    const bool found = advance(cutter);
    cutter->only_peeking = false;
    cutter->put_back = cutter->status != LINE_STOPPED && cutter->status != LINE_FAILED;
    return found;
}

/* Adds the last line to a record of several. */
static void join(record_cutter *cutter, position_record *record)
{
    const span line = cutter->length == 0 ? cutter->line : span_trim(cutter->line);
    cutter->put_back = false;
    if (cutter->length + span_length(line) >= sizeof cutter->joined) {
        record->kind = RECORD_TOO_LONG;
        return;
    }
    memcpy(cutter->joined + cutter->length, line.at, span_length(line));
    cutter->length += span_length(line);
    record->text = (span){cutter->joined, cutter->joined + cutter->length};
    cutter->joined[cutter->length++] = '\n';
}

static grid_line grid_role(const record_cutter *cutter)
{
    const span line = span_trim(cutter->line);
    const grid_line role = classify_grid_line(line, cutter->format, cutter->columns);
    if (role == GRID_ROW && cutter->format == FORMAT_ANY &&
        looks_like_uci(line, cutter->columns * cutter->rows))
        return GRID_NONE;
    return role;
}

/* "......./......./..." is a grid in itself, and so are all the cells run together. */
static bool is_whole_grid(const record_cutter *cutter, span line)
{
    line = span_trim(line);
    line = take_until(&line, '#');
    return span_find(line, "/") ||
           (span_length(span_trim(line)) == (size_t)cutter->columns * (size_t)cutter->rows &&
            span_has_only(span_trim(line), "xXoO._-012"));
}

/* A grid of the right height is not cut off there: a taller one must be refused, not misread. */
static void cut_grid(record_cutter *cutter, position_record *record, grid_line role)
{
    record->kind = RECORD_GRID;
    int rows = 0;
    for (;;) {
        join(cutter, record);
        if (role == GRID_RULER || role == GRID_PROMPT ||
            (role == GRID_ROW && is_whole_grid(cutter, cutter->line)))
            return;
        rows += role == GRID_ROW;
        if (!look_ahead(cutter, rows >= cutter->rows) || is_blank(cutter->line))
            return;
        role = grid_role(cutter);
        if (role == GRID_NONE && cutter->format == FORMAT_GRID && rows < cutter->rows)
            role = GRID_ROW;
        if (role == GRID_NONE)
            return;
    }
}

/* "1 2 3 4 5 6 7" heads a grid if one follows at once, and is otherwise a list of moves. */
static void cut_after_ruler(record_cutter *cutter, position_record *record)
{
    const bool is_spread_out = span_find(span_trim(cutter->line), "   ") != NULL;
    join(cutter, record);
    if (!look_ahead(cutter, !is_spread_out))
        return;
    const grid_line role = grid_role(cutter);
    if (role == GRID_ROW || role == GRID_BORDER)
        cut_grid(cutter, record, role);
}

/* JSON that was cut short must not swallow the positions after it. So it goes on only from a place
 * where a program would break a line, and only with what a program would put on the next. */
static bool json_goes_on(record_cutter *cutter, char last, bool is_first)
{
    if (!look_ahead(cutter, is_first && !is_one_of(last, "{[")))
        return false;
    while (span_is_empty(span_trim(cutter->line))) {
        cutter->put_back = false;
        if (!look_ahead(cutter, true))
            return false;
    }
    const span next = cutter->line;
    if (is_one_of(span_first(span_trim(next)), "]}"))
        return true;
    span number = next;
    const bool is_cell = take_number(&number) >= 0 && number.at == next.at + 1 &&
                         (span_is_empty(number) || *number.at == ',');
    return is_one_of(last, "{[,:") && (is_one_of(span_first(next), " \t\"'") || is_cell);
}

/* Returns false if the line only opens a list of objects, each of which is a record. */
static bool cut_json(record_cutter *cutter, position_record *record)
{
    json_nesting nesting = {0};
    if (follow_json(&nesting, cutter->line))
        return true;
    const bool may_open_list = span_is_among(span_trim(cutter->line), "[");
    for (bool ended = false;; ended = follow_json(&nesting, cutter->line) != NULL) {
        const char last = span_trim(cutter->line).end[-1];
        const bool is_first = cutter->length == 0;
        join(cutter, record);
        if (ended)
            return true;
        const bool goes_on = json_goes_on(cutter, last, is_first);
        if (is_first && may_open_list && cutter->status == LINE_OK &&
            span_first(span_trim(cutter->line)) == '{') {
            cutter->in_json_list = true;
            return false;
        }
        if (!goes_on)
            return true;
    }
}

/* In a table, a quoted field may hold line ends. */
static void cut_open_row(record_cutter *cutter, position_record *record)
{
    enum { MOST_LINES = 100 };
    join(cutter, record);
    for (int lines = 1; has_open_quote(record->text, cutter->layout.separator); lines++) {
        if (lines == MOST_LINES || !look_ahead(cutter, false)) {
            record->kind = RECORD_UNCLOSED;
            return;
        }
        join(cutter, record);
    }
}

/* A dash for each cell is no rule: dropping it would shift the output against the input. */
static bool is_empty_board(const record_cutter *cutter, span line)
{
    return span_length(line) == (size_t)cutter->columns * (size_t)cutter->rows &&
           (cutter->format == FORMAT_ANY || cutter->format == FORMAT_GRID) &&
           span_has_only(line, "-");
}

/* As Markdown and database shells draw it: "|---|---|" or "-----+-----". */
static bool is_rule(span line)
{
    return span_has_only(line, "+-=|: \t") && (span_find(line, "--") || span_find(line, "=="));
}

/* Returns whether the last line begins a record. */
static bool cut_from_line(record_cutter *cutter, position_record *record)
{
    const span line = span_trim(cutter->line);
    if (is_blank(cutter->line) || span_is_empty(line))
        return false;
    if (cutter->in_json_list && span_is_among(line, "]")) {
        cutter->in_json_list = false;
        return false;
    }
    const bool is_table = cutter->layout.width > 1;
    const grid_line role = is_table ? GRID_NONE : grid_role(cutter);
    if (is_empty_board(cutter, line)) {
        record->kind = RECORD_GRID;
        return true;
    }
    if (role == GRID_BORDER || (is_table && is_rule(line))) /* above a grid, or under a heading */
        return false;
    if (is_table && has_open_quote(line, cutter->layout.separator))
        cut_open_row(cutter, record);
    else if (role == GRID_RULER)
        cut_after_ruler(cutter, record);
    else if (role == GRID_ROW)
        cut_grid(cutter, record, role);
    else if (!is_table && is_one_of(*line.at, "{["))
        return cut_json(cutter, record);
    return true;
}

line_status cut_record(record_cutter *cutter, position_record *record)
{
    for (;;) {
        const bool is_text = advance(cutter);
        if (!has_line(cutter))
            return cutter->status;
        cutter->length = 0;
        *record = (position_record){
            .text = cutter->line, .number = cutter->number, .layout = cutter->layout};
        if (!is_text)
            record->kind = cutter->status == LINE_TOO_LONG ? RECORD_TOO_LONG : RECORD_NOT_TEXT;
        else if (cutter->strict)
            record->kind = RECORD_WHOLE;
        if (record->kind != RECORD_LINE || cut_from_line(cutter, record))
            return cutter->status == LINE_FAILED ? LINE_FAILED : LINE_OK;
    }
}
