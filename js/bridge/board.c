/* The package's boards. JavaScript keeps only a board's size and moves, so none is left to free. */
#include "bridge.h"

#include <core/connect4_game.h>
#include <core/notation.h>
#include <core/results.h>
#include <core/wording.h>

bool read_name(const char *what, const char *name, const char *const names[], int count, int *index,
               dji_refusal *why)
{
    *index = index_of(name, names, count, -1);
    if (*index >= 0)
        return true;
    *why = dji_phrase_of("the %s must be one of", what);
    for (int i = 0; i < count; i++)
        dji_phrase_add(why, " %s,", names[i]);
    dji_phrase_add(why, " not \"%s\"", dji_echo(name).text);
    return false;
}

dj_status board_after(int columns, int rows, const char *moves, dj_board **board)
{
    const dj_status status = dj_board_new(columns, rows, board);
    return status == DJ_OK ? dj_board_set_moves(*board, moves, NULL) : status;
}

/* Columns count from 0 here. */
static void put_board(dji_text *out, const dj_board *board)
{
    dji_json_object(out, NULL);
    dji_json_string(out, "text", dj_board_move_count(board) ? dji_moves_text(board).text : "");
    dji_json_side(out, "turn", dj_board_turn(board));
    dji_json_string(out, "result", dji_result_name(dj_board_result(board)));
    dji_json_array(out, "moves");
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
}

/* Writes a board, or else the cause, and frees it. */
static bool reply(dji_text *out, dj_board *board, dj_status status, const char *cause)
{
    if (tell(out, status == DJ_OK, cause))
        put_board(out, board);
    dj_board_free(board);
    return status == DJ_OK;
}

/* The format may be "", for any. */
EXPORT(bool, board_read, dji_text *out, int columns, int rows, char *text, const char *format)
{
    static const dji_setting_names names = {.format = "format: ",
                                            .layout = "the layout ",
                                            .marks = "the marks ",
                                            .field = "the field ",
                                            .columns = "columns: ",
                                            .rows = "rows: "};
    dji_refusal why;
    int found = DJI_FORMAT_ANY;
    if (*format && !read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found, &why))
        return tell(out, false, why.text);
    dj_board *const board = dji_connect4_empty_board(columns, rows, &why);
    if (!board)
        return tell(out, false, why.text);
    const dji_read_options options = {
        .format = (dji_format)found, .is_game = true, .names = &names};
    const dji_span span = {text, text + dji_plain_ascii(text, strlen(text))};
    dji_read_report report;
    return reply(out, board, dji_position_read(board, span, options, &report), report.reason);
}

EXPORT(bool, board_play, dji_text *out, int columns, int rows, const char *moves, int column)
{
    dj_board *board = NULL;
    dj_status status = board_after(columns, rows, moves, &board);
    if (status == DJ_OK)
        status = dj_board_drop(board, column);
    const dji_phrase cause = dji_phrase_of("cannot play column %d (from 0) in \"%s\": %s", column,
                                           moves, dj_status_message(status));
    return reply(out, board, status, cause.text);
}

EXPORT(bool, board_undo, dji_text *out, int columns, int rows, const char *moves)
{
    dj_board *board = NULL;
    dj_status status = board_after(columns, rows, moves, &board);
    if (status == DJ_OK)
        status = dj_board_undo(board);
    return reply(out, board, status, dj_status_message(status));
}

EXPORT(bool, board_write, dji_text *out, int columns, int rows, const char *moves,
       const char *format)
{
    dji_refusal why;
    int found = 0;
    if (!read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found, &why))
        return tell(out, false, why.text);
    dj_board *board = NULL;
    const dj_status status = board_after(columns, rows, moves, &board);
    if (tell(out, status == DJ_OK, dj_status_message(status)))
        dji_json_string(out, NULL, dji_position_write(board, (dji_format)found).text);
    dj_board_free(board);
    return status == DJ_OK;
}
