/* Gives any bytes to the readers, as a file and as an argument; their number picks the board's size
 * and a format to insist on. What is read must survive being written and read again, and what is
 * refused must say why. */
#include "support/fuzz.h"

#include "formats/source.h"
#include "same_cells.h"

#include <stdlib.h>

static void check_round_trip(const dj_board *board, position_format format)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    dj_board *again = NULL;
    position_error error;
    if (!write_position(board, format, out) || fclose(out) != 0 ||
        dj_board_clone(board, &again) != DJ_OK || !read_position(text, format, again, &error) ||
        !same_cells(again, board))
        abort();
    dj_board_free(again);
    free(text);
}

static void check_record(const position_record *record, position_format format, dj_board *board)
{
    record_report report = {0};
    if (parse_record(record, format, board, &report))
        check_round_trip(board, (position_format)(span_length(record->text) % FORMAT_ANY));
    else if (*report.error.text == '\0' || strpbrk(report.error.text, "\x1B\r\n"))
        abort();
    if (*report.name == '\0' || strpbrk(report.name, " \t\x1B\r\n"))
        abort();
}

static void check_format(const char *text, size_t size, position_format format, dj_board *board)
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
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sizes[][2] = {{4, 4}, {7, 6}, {4, 4}, {16, 7}, {4, 4}};
    const int *const chosen = sizes[size % (sizeof sizes / sizeof *sizes)];
    dj_board *board = NULL;
    if (dj_board_new(chosen[0], chosen[1], &board) != DJ_OK)
        abort();
    check_format((const char *)data, size, FORMAT_ANY, board);
    check_format((const char *)data, size, (position_format)(size % FORMAT_ANY), board);
    dj_board_free(board);
    return 0;
}
