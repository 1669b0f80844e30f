/* Boards. JavaScript keeps only a board's size and moves, so none is left to free. */
#include "bridge.h"

#include <core/connect4_game.h>
#include <core/notation.h>
#include <core/results.h>
#include <core/wording.h>

bool read_name(const char *what, const char *name, const char *const names[], int count, int *index,
               dji_refusal *why)
{
    for (*index = 0; *index < count; ++*index)
        if (strcmp(name, names[*index]) == 0)
            return true;
    *why = dji_phrase_of("the %s must be one of", what);
    for (int i = 0; i < count; i++)
        dji_phrase_add(why, " %s,", names[i]);
    dji_phrase_add(why, " not \"%s\"", dji_echo(name).text);
    return false;
}

dj_board board_after(int columns, int rows, const char *moves)
{
    dj_board board = {.columns = columns, .rows = rows};
    dj_board_set_moves(&board, moves, NULL);
    return board;
}

/* Columns count from 0 here. */
static bool put_board(dji_text *out, const dj_board *board, bool has_order)
{
    dji_json_object(out, NULL);
    dji_json_board(out, board);
    dji_json_bool(out, "has_order", has_order);
    dji_json_side(out, "turn", dj_board_turn(board));
    dji_json_string(out, "result", dji_result_name(dj_board_result(board)));
    dji_json_array(out, "played");
    for (int i = 0; i < dj_board_move_count(board); i++)
        dji_json_int(out, NULL, dj_board_move_at(board, i));
    dji_json_end_array(out);
    dji_json_array(out, "open");
    for (int column = 0; column < dj_board_columns(board); column++)
        if (dj_board_check(board, column) == DJ_OK)
            dji_json_int(out, NULL, column);
    dji_json_end_array(out);
    dji_json_array(out, "cells");
    for (int column = 0; column < dj_board_columns(board); column++) {
        dji_json_array(out, NULL);
        for (int row = 0; row < dj_board_rows(board); row++)
            dji_json_side(out, NULL, dj_board_cell(board, column, row));
        dji_json_end_array(out);
    }
    dji_json_end_array(out);
    dji_json_end_object(out);
    return true;
}

static bool read_options(const char *format, const char *layout, dji_read_options *options,
                         dji_refusal *why)
{
    int found[2] = {DJI_FORMAT_ANY, DJI_LAYOUT_ANY};
    if ((strcmp(format, "any") != 0 &&
         !read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found[0], why)) ||
        !read_name("layout", layout, dji_layout_names, DJI_LAYOUTS, &found[1], why))
        return false;
    options->format = (dji_format)found[0];
    options->layout = (dji_layout)found[1];
    return !options->marks || dji_marks_are_valid(options->marks) ||
           dji_refuse(why, "the marks are three different symbols, such as 0,1,2");
}

/* The format and the layout may be "any", and the next two "". For the site, the size is only the
 * one to expect, and advice is in plain words. */
EXPORT(bool, board_read, dji_text *out, int columns, int rows, char *text, const char *format,
       const char *layout, const char *marks, const char *field, bool is_for_site)
{
    static const char *const names[DJI_SETTINGS] = {
        "format: ", "layout: ", "marks: ", "field: ", "columns: ", "rows: "};
    dji_read_options options = {.marks = *marks ? marks : NULL,
                                .field = *field ? field : NULL,
                                .is_game = true,
                                .names = is_for_site ? NULL : names};
    dji_refusal why;
    dj_board board;
    if (!read_options(format, layout, &options, &why) ||
        !dji_connect4_set_size(&board, columns, rows, &why))
        return tell(out, false, why.text);

    const dji_span span = {text, text + dji_plain_ascii(text, strlen(text))};
    dji_read_report report;
    dj_status status = dji_position_read(&board, span, options, &report);
    if (status == DJ_SIZE_MISMATCH && is_for_site &&
        dji_connect4_set_size(&board, report.columns ? report.columns : columns,
                              report.rows ? report.rows : rows, &why))
        status = dji_position_read(&board, span, options, &report);
    return tell(out, status == DJ_OK, report.reason) && put_board(out, &board, report.has_order);
}

EXPORT(bool, board_play, dji_text *out, int columns, int rows, const char *moves, int column)
{
    dj_board board = board_after(columns, rows, moves);
    const dj_status status = dj_board_drop(&board, column);
    const dji_phrase cause = dji_phrase_of("cannot play column %d (from 0) in \"%s\": %s", column,
                                           moves, dj_status_message(status));
    return tell(out, status == DJ_OK, cause.text) && put_board(out, &board, true);
}

EXPORT(bool, board_undo, dji_text *out, int columns, int rows, const char *moves)
{
    dj_board board = board_after(columns, rows, moves);
    const dj_status status = dj_board_undo(&board);
    return tell(out, status == DJ_OK, dj_status_message(status)) && put_board(out, &board, true);
}

EXPORT(bool, board_write, dji_text *out, int columns, int rows, const char *moves,
       const char *format)
{
    const dj_board board = board_after(columns, rows, moves);
    dji_refusal why;
    int found = 0;
    if (!read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found, &why))
        return tell(out, false, why.text);
    dji_json_string(out, NULL, dji_position_write(&board, (dji_format)found).text);
    return true;
}
