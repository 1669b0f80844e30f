/* Finds which format a position is in, and hands it to that format's reader. */
#include "connect4/notation/parser.h"

#include <string.h>

const char *const dji_format_names[DJI_FORMAT_ANY] = {"moves",  "moves0", "cells", "grid",
                                                      "kaggle", "uci",    "fen"};

/* A bare list of cells can't be mistaken for moves: three columns don't hold that many. */
static bool looks_like_kaggle(dji_span text, int cell_count)
{
    if (dji_span_first(text) != '[')
        return dji_span_first(text) == '{';
    text.at++;
    if (dji_is_one_of(dji_span_first(dji_span_trim(text)), "{["))
        return true;
    dji_span list = dji_take_until(&text, ']');
    int count = 0;
    dji_word cell;
    for (; dji_take_word(&list, &cell); count++)
        if (!dji_span_has_only(cell.text, "012"))
            return false;
    return count == cell_count;
}

static bool has_grid_row(const parser *reading, dji_span text)
{
    while (!dji_span_is_empty(text))
        if (dji_classify_grid_line(dji_take_until(&text, '\n'), DJI_FORMAT_ANY, reading->columns,
                                   reading->rows) == DJI_GRID_ROW)
            return true;
    return false;
}

static dji_format find_format(const parser *reading, dji_span text)
{
    if (reading->format != DJI_FORMAT_ANY)
        return reading->format;
    if (dji_is_digit(dji_span_first(text)) && dji_span_length(text) > 2 && memchr(text.at, '/', 3))
        return DJI_FORMAT_FEN;
    if (looks_like_kaggle(text, reading->columns * reading->rows))
        return DJI_FORMAT_KAGGLE;
    if (!dji_is_digit(dji_span_first(text)) &&
        dji_looks_like_uci(text, reading->columns * reading->rows))
        return DJI_FORMAT_UCI;
    if (reading->whole && has_grid_row(reading, text))
        return DJI_FORMAT_GRID;
    return dji_looks_like_cell_names(text, reading->columns) ? DJI_FORMAT_CELLS : DJI_FORMAT_MOVES;
}

static bool refuse_json(parser *reading, dji_span text)
{
    return dji_reject(dji_fault(reading, DJ_BAD_ARGUMENT, text), "JSON cannot be read here");
}

/* So that the last line of a game can be pasted as it is. */
static dji_span without_label(dji_span text)
{
    dji_span rest = text;
    const bool is_labelled = dji_is_letter(dji_span_first(text)) &&
                             dji_span_is_among(dji_take_until(&rest, ' '), "moves:");
    return is_labelled ? dji_span_trim(rest) : text;
}

dj_status dji_position_read(dj_board *board, dji_span text, dji_read_options options,
                            dji_read_report *report)
{
    static const dji_setting_names plain_words = {"the format ", "the board's width",
                                                  "the board's height"};
    static bool (*const parsers[DJI_FORMAT_ANY])(parser * reading, dji_span text) = {
        dji_parse_moves, dji_parse_moves, dji_parse_cell_names, dji_parse_grid,
        refuse_json,     dji_parse_uci,   dji_parse_fen};
    parser reading = {.board = board,
                      .columns = dj_board_columns(board),
                      .rows = dj_board_rows(board),
                      .format = options.format,
                      .whole = !options.fields_follow,
                      .names = options.names ? options.names : &plain_words,
                      .text = text,
                      .report = report};
    dj_board_clear(board);
    report->format = DJI_FORMAT_MOVES;
    report->doubt = DJI_DOUBT_NONE;
    if (reading.whole && dji_span_is_empty(dji_span_trim(text)))
        return DJ_OK;
    text = without_label(dji_span_trim(text));
    report->format = options.is_grid ? DJI_FORMAT_GRID : find_format(&reading, text);
    report->written = (dji_span){text.at, text.at};
    if (parsers[report->format](&reading, text))
        return DJ_OK;
    report->doubt = DJI_DOUBT_NONE;
    dji_word first;
    if (dji_span_is_empty(report->written))
        report->written = !reading.whole && dji_take_word(&(dji_span){text.at, text.end}, &first)
                              ? first.text
                              : text;
    return reading.status;
}
