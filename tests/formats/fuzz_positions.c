/* Gives any bytes to the readers, as a file and as an argument; their number picks the board's size
 * and a format to insist on. What is read must survive being written and read again, and what is
 * refused must say why. */
#include "support/fuzz.h"

#include "position_source.h"
#include "same_cells.h"

#include <stdlib.h>

static void check_round_trip(const dj_board *board, dji_format format)
{
    dj_board *again = NULL;
    dji_read_report report;
    if (dj_board_clone(board, &again) != DJ_OK ||
        !read_position(dji_position_write(board, format).text, format, again, &report) ||
        !same_cells(again, board))
        abort();
    dj_board_free(again);
}

static void check_record(const position_record *record, dji_format format, dj_board *board)
{
    record_report report = {0};
    if (parse_record(record, format, board, &report))
        check_round_trip(board, (dji_format)(dji_span_length(record->text) % DJI_FORMAT_ANY));
    else if (*report.read.reason == '\0' || strpbrk(report.read.reason, "\x1B\r\n"))
        abort();
    if (*report.name == '\0' || strpbrk(report.name, " \t\x1B\r\n"))
        abort();
}

/* The library takes a buffer with no final NUL, and must point into it. */
static void check_buffer(dji_span text, dji_read_options options, dj_board *board)
{
    dji_read_report report;
    if (dji_position_read(board, text, options, &report) != DJ_OK &&
        (report.offset > dji_span_length(text) || report.written.at < text.at ||
         report.written.end > text.end))
        abort();
}

static void check_format(const char *text, size_t size, dji_format format, dj_board *board)
{
    position_source *const source = position_source_from_lines(
        line_reader_from_memory(text, size, POSITION_TEXT_LIMIT), NULL, format, board);
    position_record record;
    while (position_source_next(source, &record))
        check_record(&record, format, board);
    position_source_free(source);

    char *const argument = strndup(text, size);
    record = whole_record(argument, 1);
    check_record(&record, format, board);
    free(argument);

    check_buffer((dji_span){text, text + size},
                 (dji_read_options){.format = format, .fields_follow = size % 2}, board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sizes[][2] = {{4, 4}, {7, 6}, {4, 4}, {16, 7}, {4, 4}};
    const int *const chosen = sizes[size % (sizeof sizes / sizeof *sizes)];
    dj_board *board = NULL;
    if (dj_board_new(chosen[0], chosen[1], &board) != DJ_OK)
        abort();
    check_format((const char *)data, size, DJI_FORMAT_ANY, board);
    check_format((const char *)data, size, (dji_format)(size % DJI_FORMAT_ANY), board);
    dj_board_free(board);
    return 0;
}
