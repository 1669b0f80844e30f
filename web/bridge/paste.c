/* Text that a user has pasted, or put in a link. */
#include "connect4.h"

#include <core/notation.h>
#include <core/save.h>

#include <stdlib.h>
#include <string.h>

/* The index of a name in a list, or `otherwise`. */
static int index_of(const char *name, const char *const names[], int count, int otherwise)
{
    for (int i = 0; i < count; i++)
        if (names[i] && strcmp(name, names[i]) == 0)
            return i;
    return otherwise;
}

dj_status read_position(dj_board *board, const char *pasted, const char *fields,
                        dji_read_report *report)
{
    const dji_read_options options = {
        .format = (dji_format)index_of(field_or(fields, "format", ""), dji_format_names,
                                       DJI_FORMAT_ANY, DJI_FORMAT_ANY),
        .layout = (dji_layout)index_of(field_or(fields, "layout", ""), dji_layout_names,
                                       DJI_LAYOUTS, DJI_LAYOUT_ANY),
        .marks = field_or(fields, "marks", NULL),
        .field = field_or(fields, "field", NULL),
        .is_game = true};
    *report = (dji_read_report){0};
    if (options.marks && !dji_marks_are_valid(options.marks)) {
        dji_reject(report, "the marks are three different symbols, such as 0,1,2");
        return DJ_BAD_ARGUMENT;
    }
    char *const text = strdup(pasted);
    if (!text)
        abort();
    const dji_span span = {text, text + dji_plain_ascii(text, strlen(text))};
    const dj_status status = dji_position_read(board, span, options, report);
    free(text);
    return status;
}

/* The size is the one to expect, unless the text shows another. */
CALL(read_position, const char *text, int columns, int rows, const char *fields)
{
    dj_board *board = read_board(columns, rows, "");
    dj_board *resized = NULL;
    dji_read_report report;
    if (!board)
        return;
    dj_status status = read_position(board, text, fields, &report);
    if (status == DJ_SIZE_MISMATCH &&
        dj_board_new(report.columns ? report.columns : columns, report.rows ? report.rows : rows,
                     &resized) == DJ_OK) {
        dj_board_free(board);
        board = resized;
        status = read_position(board, text, fields, &report);
    }
    const dji_refusal why = dji_phrase_of("%s", report.reason);
    if (is_allowed(status == DJ_OK, &why)) {
        put_number("columns", dj_board_columns(board));
        put_number("rows", dj_board_rows(board));
        put_moves("moves", board);
        put_bool("hasOrder", report.has_order);
        put_text("note", "");
    }
    dj_board_free(board);
}

CALL(notations, void)
{
    begin_array("format");
    for (int format = 0; format < DJI_FORMAT_ANY; format++)
        put_text(NULL, dji_format_names[format]);
    end_array();
    begin_array("layout");
    for (int layout = DJI_LAYOUT_TOP; layout < DJI_LAYOUTS; layout++)
        put_text(NULL, dji_layout_names[layout]);
    end_array();
}

static bool next_line(void *rest, dji_line *line)
{
    const bool has_more = !dji_span_is_empty(*(dji_span *)rest);
    const dji_span taken = dji_span_trim(dji_take_until(rest, '\n'));
    *line = (dji_line){taken.at, dji_span_length(taken), true};
    return has_more;
}

CALL(recognise, const char *text)
{
    put_bool("isSave", dji_save_is_recognised(next_line, &(dji_span){text, text + strlen(text)}));
}
