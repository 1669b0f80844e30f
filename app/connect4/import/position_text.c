/* Finds the position in a record, has the library or jansson read it, and names it for the output.
 */
#include "position_text.h"

#include "cli_options.h"
#include "csv.h"
#include "kaggle.h"

#include <core/echo.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const dji_setting_names option_names = {"--format ", "--columns", "--rows"};

bool read_format_option(const char *name, const char *text, dji_format *format)
{
    int index = 0;
    if (!cli_choice_option(name, text, dji_format_names, DJI_FORMAT_ANY, &index))
        return false;
    *format = (dji_format)index;
    return true;
}

/* Names a position that is refused by what was written, as one word that is safe to print. */
static void name_as_written(record_report *report, dji_span text)
{
    char *const name = report->name;
    dji_echo_into(name, sizeof report->name, text.at, dji_span_length(text));
    size_t length = 0;
    for (const char *at = name; *at != '\0'; at++) {
        if (!dji_is_one_of(*at, " ,\""))
            name[length++] = *at;
        else if (length > 0 && name[length - 1] != ',')
            name[length++] = ',';
    }
    if (length == 0)
        name[length++] = '?';
    name[length] = '\0';
}

/* A board is too long to repeat, so it is called by its format. */
static bool parse_text(dji_span text, dji_read_options options, dj_board *board,
                       record_report *report)
{
    dji_read_report *const read = &report->read;
    if (dji_position_read(board, text, options, read) == DJ_OK ||
        (read->format == DJI_FORMAT_KAGGLE &&
         parse_kaggle(board, dji_span_trim((dji_span){text.at + read->offset, text.end}), options,
                      read)))
        return dj_board_get_moves(board, report->name, sizeof report->name) == DJ_OK;
    if (read->format >= DJI_FORMAT_GRID)
        snprintf(report->name, sizeof report->name, "%s", dji_format_names[read->format]);
    else
        name_as_written(report, read->written);
    return false;
}

static bool refuse_unread(const position_record *record, record_report *report)
{
    enum { SHOWN = 32 };
    dji_span start = record->text;
    if (dji_span_length(start) > SHOWN)
        start.end = start.at + SHOWN;
    dji_word first = {start, ' '};
    dji_take_word(&(dji_span){start.at, start.end}, &first);
    name_as_written(report, first.text);
    if (record->kind == RECORD_TOO_LONG)
        return dji_reject(&report->read, "it is too long: the limit is %d bytes",
                          POSITION_TEXT_LIMIT);
    if (record->kind == RECORD_UNCLOSED)
        return dji_reject(&report->read, "a field opens with a quote that never closes");
    if (dji_span_find(start, "\x1F\x8B") == start.at)
        return dji_reject(&report->read,
                          "this is not text but compressed data: pipe it through zcat");
    if (dji_span_find(start, "PK\3\4") == start.at)
        return dji_reject(&report->read,
                          "this is not text but a spreadsheet or an archive: save it as CSV");
    return dji_reject(&report->read, "this is not text: it holds a NUL byte");
}

/* What the rest of a row leaves open, once `moves` moves have been read from `text` within it. */
static int doubt_of_row(const position_record *record, dji_span text, int moves)
{
    const csv_layout layout = record->layout;
    if (layout.width > layout.column + 1 && moves > 1 && dji_span_length(text) > 1 &&
        text.at[1] == layout.separator)
        return DOUBT_EXTRA_FIELDS;
    /* Other solvers write the empty board as nothing at all, and then its score. */
    if (moves == 1 && dji_span_length(text) == 1 && text.at == record->text.at + 1 &&
        dji_is_one_of(*record->text.at, " \t"))
        return DOUBT_MARGIN;
    return DJI_DOUBT_NONE;
}

bool parse_record(const position_record *record, dji_format format, dj_board *board,
                  record_report *report)
{
    dji_read_options options = {.format = format, .names = &option_names};
    report->read.doubt = DJI_DOUBT_NONE;
    dji_span text = dji_span_trim(record->text);
    bool whole = true;
    if (record->kind == RECORD_LINE)
        text = find_position_field(record->text, record->layout, &whole);
    else if (record->kind == RECORD_GRID)
        options.is_grid = true;
    else if (record->kind != RECORD_WHOLE)
        return refuse_unread(record, report);
    if (is_error_value(text)) {
        name_as_written(report, (dji_span){text.at + 1, text.end});
        return dji_reject(&report->read, "a spreadsheet has put an error in place of the position");
    }
    /* An empty argument is the empty board, as from a script that has played no move yet; but an
     * empty field is a position that is missing. */
    options.fields_follow = !whole || (record->kind == RECORD_LINE && dji_span_is_empty(text));
    if (!parse_text(text, options, board, report))
        return false;
    if (!whole && report->read.format < DJI_FORMAT_CELLS && report->read.doubt == DJI_DOUBT_NONE)
        report->read.doubt = doubt_of_row(record, text, dj_board_move_count(board));
    return true;
}

bool read_position(const char *text, dji_format format, dj_board *board, dji_read_report *report)
{
    char *const copy = strndup(text, POSITION_TEXT_LIMIT + 1);
    if (!copy)
        return dji_reject(report, "%s", dj_status_message(DJ_NO_MEMORY));
    const position_record record = whole_record(copy, 1);
    record_report named;
    const bool read = parse_record(&record, format, board, &named);
    free(copy);
    return read || dji_reject(report, "%s", named.read.reason);
}

position_record whole_record(char *text, uint64_t number)
{
    const size_t length = strlen(text);
    return (position_record){.text = {text, text + dji_plain_ascii(text, length)},
                             .number = number,
                             .kind = length > POSITION_TEXT_LIMIT ? RECORD_TOO_LONG : RECORD_WHOLE};
}
