/* The options that the game and the subcommands have in common. */
#include "shared_options.h"

#include "cli.h"

#include <core/echo.h>
#include <dropjump/connect4/solver.h>

#include <assert.h>
#include <time.h>
#include <unistd.h>

shared_options default_shared_options(void)
{
    return (shared_options){.columns = DJ_STANDARD_COLUMNS,
                            .rows = DJ_STANDARD_ROWS,
                            .format = DJI_FORMAT_ANY,
                            .memory = (int)(DJ_DEFAULT_MEMORY >> 20)};
}

static bool choose_book(shared_options *options, const char *path)
{
    if (path)
        options->book_path = path;
    else
        options->no_book = true;
    if (options->book_path && options->no_book) {
        cli_usage_error("--book and --no-book cannot be used together");
        return false;
    }
    return true;
}

bool read_format_option(const char *name, const char *text, dji_format *format)
{
    int index = (int)*format;
    const bool is_known = cli_choice_option(name, text, dji_format_names, DJI_FORMAT_ANY, &index);
    *format = (dji_format)index;
    return is_known;
}

static bool read_reading_option(shared_options *options, int option, const char *value)
{
    if (option == OPTION_LAYOUT) {
        int index = 0;
        const bool is_known = cli_choice_option(
            "--layout", value, dji_layout_names + DJI_LAYOUT_TOP, DJI_LAYOUT_COLUMNS, &index);
        options->layout = (dji_layout)(DJI_LAYOUT_TOP + index);
        return is_known;
    }
    const bool is_marks = option == OPTION_MARKS;
    *(is_marks ? &options->marks : &options->field) = value;
    if (is_marks ? dji_marks_are_valid(value) : value[strspn(value, "0")] != '\0')
        return true;
    cli_usage_error("%s, not '%s'",
                    is_marks
                        ? "--marks needs three different symbols, EMPTY,FIRST,SECOND, such as .,O,X"
                        : "--field needs a name, or a number from 1",
                    dji_echo(value).text);
    return false;
}

dji_read_options read_options_of(const shared_options *options)
{
    return (dji_read_options){.format = options->format,
                              .layout = options->layout,
                              .marks = options->marks,
                              .field = options->field};
}

bool read_shared_option(shared_options *options, int option, const char *value)
{
    switch (option) {
    case OPTION_COLUMNS:
        return cli_int_option("--columns", value, DJ_MIN_SIDE, DJ_MAX_COLUMNS, &options->columns);
    case OPTION_ROWS:
        return cli_int_option("--rows", value, DJ_MIN_SIDE, DJ_MAX_ROWS, &options->rows);
    case OPTION_FORMAT:
        return read_format_option("--format", value, &options->format);
    case OPTION_LAYOUT:
    case OPTION_MARKS:
    case OPTION_FIELD:
        return read_reading_option(options, option, value);
    case OPTION_THREADS:
        return cli_int_option("--threads", value, 1, DJ_MAX_THREADS, &options->threads);
    case OPTION_MEMORY:
        return cli_int_option("--memory", value, 1, MAX_MEMORY_MIB, &options->memory);
    case OPTION_TIME_LIMIT:
        return cli_seconds_option("--time-limit", value, &options->time_limit);
    case OPTION_BOOK:
        return choose_book(options, value);
    case OPTION_NO_BOOK:
        return choose_book(options, NULL);
    default:
        assert(option == CLI_OPTION_REFUSED);
        return false;
    }
}

int open_board(const shared_options *options, const char *position, dj_board **board)
{
    const dj_status status = dj_board_new(options->columns, options->rows, board);
    if (status == DJ_BAD_SIZE)
        return cli_usage_error("%d columns and %d rows are too many: %s", options->columns,
                               options->rows, dj_status_message(status));
    if (status != DJ_OK)
        return cli_error("%s", dj_status_message(status));
    dji_read_report report;
    if (!position)
        return CLI_CONTINUE;
    if (read_position(position, read_options_of(options), *board, &report)) {
        if (*report.note)
            cli_note("%s", report.note);
        return CLI_CONTINUE;
    }
    dj_board_free(*board);
    *board = NULL;
    return cli_error("position '%s': %s", dji_echo(position).text, report.reason);
}

/* It need only differ from run to run, and is kept short because saves show it. */
uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint32_t)(now.tv_nsec ^ now.tv_sec) + (uint64_t)getpid();
}

int check_size(const shared_options *options)
{
    dj_board *board = NULL;
    const int status = open_board(options, NULL, &board);
    dj_board_free(board);
    return status;
}
