/* Finds which format a position is in, and hands it to that format's reader or writer. */
#include "formats/position.h"

#include "board_text.h"
#include "cli_options.h"
#include "formats/damage.h"
#include "formats/grid.h"
#include "formats/parser.h"
#include "formats/table.h"

#include <stdlib.h>
#include <string.h>

static const char *const format_names[FORMAT_ANY] = {"moves", "moves0", "cells",
                                                     "grid",  "kaggle", "uci"};

static bool (*const parsers[FORMAT_ANY])(parser *reading, span text) = {
    parse_moves, parse_moves, parse_cell_names, parse_grid, parse_kaggle, parse_uci};

bool read_format_option(const char *name, const char *text, position_format *format)
{
    int index = 0;
    if (!cli_choice_option(name, text, format_names, FORMAT_ANY, &index))
        return false;
    *format = (position_format)index;
    return true;
}

static bool has_grid_row(span text, int columns)
{
    while (!span_is_empty(text))
        if (classify_grid_line(span_trim(take_until(&text, '\n')), FORMAT_ANY, columns) == GRID_ROW)
            return true;
    return false;
}

static position_format find_format(const parser *reading, span text)
{
    if (reading->format != FORMAT_ANY)
        return reading->format;
    if (looks_like_kaggle(text, reading->columns * reading->rows))
        return FORMAT_KAGGLE;
    if (!is_digit(span_first(text)) && looks_like_uci(text, reading->columns * reading->rows))
        return FORMAT_UCI;
    if (reading->whole && has_grid_row(text, reading->columns))
        return FORMAT_GRID;
    return looks_like_cell_names(text, reading->columns) ? FORMAT_CELLS : FORMAT_MOVES;
}

/* A board is too long to repeat, so it is called by its format; moves, by their first word. */
static void name_refused(parser *reading, position_format format, span text)
{
    word first = {text, ' '};
    if (format >= FORMAT_GRID && format < FORMAT_ANY)
        first.text = (span){format_names[format], strchr(format_names[format], '\0')};
    else if (!reading->whole)
        take_word(&text, &first);
    name_as_written(reading, first.text);
}

static bool parse_as(parser *reading, position_format format, span text)
{
    record_report *const report = reading->report;
    if (parsers[format](reading, text))
        return dj_board_get_moves(reading->board, report->name, sizeof report->name) == DJ_OK;
    report->doubt = DOUBT_NONE;
    if (*report->name == '\0')
        name_refused(reading, format, text);
    return false;
}

static bool reject_unread(parser *reading, const position_record *record)
{
    enum { SHOWN = 32 };
    span start = record->text;
    if (span_length(start) > SHOWN)
        start.end = start.at + SHOWN;
    name_refused(reading, FORMAT_ANY, start);
    if (record->kind == RECORD_TOO_LONG)
        return reject(reading, "it is too long: the limit is %d bytes", POSITION_TEXT_LIMIT);
    if (record->kind == RECORD_UNCLOSED)
        return reject(reading, "a field opens with a quote that never closes");
    if (span_find(start, "\x1F\x8B") == start.at)
        return reject(reading, "this is not text but compressed data: pipe it through zcat");
    if (span_find(start, "PK\3\4") == start.at)
        return reject(reading, "this is not text but a spreadsheet or an archive: save it as CSV");
    return reject(reading, "this is not text: it holds a NUL byte");
}

/* So that the last line of a game can be pasted as it is. */
static span without_label(span text)
{
    span rest = text;
    const bool is_labelled =
        is_letter(span_first(text)) && span_is_among(take_until(&rest, ' '), "moves:");
    return is_labelled ? span_trim(rest) : text;
}

/* What the rest of a row leaves open, once `moves` moves have been read from `text` within it. */
static position_doubt doubt_of_row(const position_record *record, span text, int moves)
{
    const table_layout layout = record->layout;
    if (layout.width > layout.column + 1 && moves > 1 && span_length(text) > 1 &&
        text.at[1] == layout.separator)
        return DOUBT_EXTRA_FIELDS;
    /* Other solvers write the empty board as nothing at all, and then its score. */
    if (moves == 1 && span_length(text) == 1 && text.at == record->text.at + 1 &&
        is_one_of(*record->text.at, " \t"))
        return DOUBT_MARGIN;
    return DOUBT_NONE;
}

bool parse_record(const position_record *record, position_format format, dj_board *board,
                  record_report *report)
{
    parser reading = {board, dj_board_columns(board), dj_board_rows(board), format, false, report};
    dj_board_clear(board);
    *report->name = '\0';
    report->doubt = DOUBT_NONE;
    span text = span_trim(record->text);
    switch (record->kind) {
    case RECORD_LINE:
        text = find_position_field(record->text, record->layout, &reading.whole);
        break;
    case RECORD_WHOLE:
        reading.whole = true;
        if (span_is_empty(text)) /* as from a script that has played no move yet */
            return dj_board_get_moves(board, report->name, sizeof report->name) == DJ_OK;
        break;
    case RECORD_GRID:
        return parse_as(&reading, FORMAT_GRID, text);
    default:
        return reject_unread(&reading, record);
    }
    if (is_error_value(text)) {
        name_as_written(&reading, (span){text.at + 1, text.end});
        return reject(&reading, "a spreadsheet has put an error in place of the position");
    }
    text = without_label(text);
    const position_format found = find_format(&reading, text);
    if (!parse_as(&reading, found, text))
        return false;
    if (!reading.whole && found < FORMAT_CELLS && report->doubt == DOUBT_NONE)
        report->doubt = doubt_of_row(record, text, dj_board_move_count(board));
    return true;
}

bool read_position(const char *text, position_format format, dj_board *board, position_error *error)
{
    char *const copy = strndup(text, POSITION_TEXT_LIMIT + 1);
    if (!copy) {
        snprintf(error->text, sizeof error->text, "%s", dj_status_message(DJ_NO_MEMORY));
        return false;
    }
    const position_record record = whole_record(copy, 1);
    record_report report;
    const bool read = parse_record(&record, format, board, &report);
    if (!read)
        *error = report.error;
    free(copy);
    return read;
}

position_record whole_record(char *text, uint64_t number)
{
    const size_t length = strlen(text);
    return (position_record){.text = {text, text + plain_ascii(text, length)},
                             .number = number,
                             .kind = length > POSITION_TEXT_LIMIT ? RECORD_TOO_LONG : RECORD_WHOLE};
}

bool write_position(const dj_board *board, position_format format, FILE *out)
{
    char moves[DJ_MOVES_SIZE];
    switch (format) {
    case FORMAT_GRID:
        print_board(board, out);
        return true;
    case FORMAT_MOVES0:
        write_moves0(board, out);
        break;
    case FORMAT_CELLS:
        write_cell_names(board, out);
        break;
    case FORMAT_KAGGLE:
        if (!write_kaggle(board, out))
            return false;
        break;
    case FORMAT_UCI:
        write_uci(board, out);
        break;
    default:
        dj_board_get_moves(board, moves, sizeof moves);
        fputs(moves, out);
    }
    fputc('\n', out);
    return true;
}
