/* Gives any bytes to the readers, as a file and as an argument; their number picks the board's size
 * and some options. What is read must survive being written and read again, and what is
 * refused must say why. */
#include "support/fuzz.h"

#include "position_input.h"
#include "same_cells.h"
#include "support/lines.h"

#include <stdlib.h>

enum { SMALL_LIMIT = 1000 }; /* which inputs reach, and which is quick to allocate */

static void check_round_trip(const dj_board *board, dji_format format)
{
    dj_board *again = NULL;
    dji_read_report report;
    if (dj_board_clone(board, &again) != DJ_OK ||
        !read_position(dji_position_write(board, format).text, (dji_read_options){.format = format},
                       again, &report) ||
        !same_cells(again, board))
        abort();
    dj_board_free(again);
}

static void check_entry(const position_entry *entry, const dj_board *board)
{
    if (entry->is_read)
        check_round_trip(board, (dji_format)(entry->number % DJI_FORMAT_ANY));
    else if (*entry->report.reason == '\0' || strpbrk(entry->report.reason, "\x1B\r\n"))
        abort();
    if (*entry->name == '\0' || strpbrk(entry->name, " \t\x1B\r\n"))
        abort();
}

/* The library takes a buffer with no final NUL, and must point into it. */
static void check_buffer(dji_span text, dji_read_options options, dj_board *board)
{
    dji_read_report report;
    if (dji_position_read(board, text, options, &report) != DJ_OK &&
        (report.written.at < text.at || report.written.end > text.end))
        abort();
}

static void check_options(const char *text, size_t size, dji_read_options options, dj_board *board)
{
    position_input input = {.options = options, .strict = size % 13 == 0};
    if (dj_board_clone(board, &input.board) != DJ_OK ||
        !read_from_lines(&input, lines_of(text, size, SMALL_LIMIT)))
        abort();
    for (position_entry entry; next_entry(&input, &entry);)
        check_entry(&entry, input.board);
    close_input(&input);
    options.is_whole = size % 2;
    check_buffer((dji_span){text, text + size}, options, board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sizes[][2] = {{4, 4}, {7, 6}, {4, 4}, {16, 7}, {4, 4}};
    const int *const chosen = sizes[size % (sizeof sizes / sizeof *sizes)];
    dj_board *board = NULL;
    if (dj_board_new(chosen[0], chosen[1], &board) != DJ_OK)
        abort();
    static const char *const fields[] = {NULL, NULL, NULL, "2", "board", NULL, "1", NULL, NULL};
    const dji_read_options stated = {.format = (dji_format)(size % (DJI_FORMAT_ANY + 1)),
                                     .layout = (dji_layout)(size / 8 % DJI_LAYOUTS),
                                     .marks = size % 7 == 0 ? "0,1,-1" : NULL,
                                     .field = fields[size % 9],
                                     .is_game = true};
    check_options((const char *)data, size, (dji_read_options){.format = DJI_FORMAT_ANY}, board);
    check_options((const char *)data, size, stated, board);
    dj_board_free(board);
    return 0;
}
