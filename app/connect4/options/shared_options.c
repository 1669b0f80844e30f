/* The options that the game and the subcommands have in common. */
#include "shared_options.h"

shared_options default_shared_options(void)
{
    return (shared_options){.columns = DJ_STANDARD_COLUMNS,
                            .rows = DJ_STANDARD_ROWS,
                            .reading.format = DJI_FORMAT_ANY,
                            .memory = (int)(DJ_DEFAULT_MEMORY >> 20)};
}

void add_size_options(cli_parser *parser, shared_options *options)
{
    cli_heading(parser, "The board");
    cli_int(parser, "--columns N", &options->columns, DJ_MIN_SIDE, DJ_MAX_COLUMNS,
            "the board's width");
    cli_int(parser, "--rows N", &options->rows, DJ_MIN_SIDE, DJ_MAX_ROWS,
            "the board's height, with columns x (rows + 1) at most 128");
}

void add_format_option(cli_parser *parser, shared_options *options)
{
    cli_choice(parser, "--format FORMAT", &options->reading.format, dji_format_names,
               DJI_FORMAT_ANY, "read this format")
        ->otherwise = "find out which, but never guess moves0";
}

static void read_field(const cli_option *option, const char *text)
{
    if (text[strspn(text, "0")] == '\0')
        cli_refuse(option, text, "a name, or a number from 1");
    *(const char **)option->target = text;
}

static void read_marks(const cli_option *option, const char *text)
{
    if (!dji_marks_are_valid(text))
        cli_refuse(option, text, "three different symbols, EMPTY,FIRST,SECOND, such as .,O,X");
    *(const char **)option->target = text;
}

void add_reading_options(cli_parser *parser, shared_options *options)
{
    cli_heading(parser, "Reading positions");
    add_format_option(parser, options);
    cli_custom(parser, "--field FIELD", read_field, &options->reading.field,
               "the name or number of the column of a table, or of the member of an object, that "
               "has the position");
    cli_choice(parser, "--layout LAYOUT", &options->reading.layout, dji_layout_names, DJI_LAYOUTS,
               "a board's cells run in rows from the top or the bottom, or in columns from the "
               "bottom or the top");
    cli_custom(parser, "--marks MARKS", read_marks, &options->reading.marks,
               "a board's symbols, as EMPTY,FIRST,SECOND: 0,1,-1");
}

void add_solver_options(cli_parser *parser, shared_options *options)
{
    cli_heading(parser, "Searching");
    cli_int(parser, "--threads N", &options->threads, 1, DJ_MAX_THREADS, "search on N threads")
        ->otherwise = "one on each core";
    cli_int(parser, "--memory MIB", &options->memory, 1, MAX_MEMORY_MIB,
            "the size of the solver's table");
    cli_text(parser, "--book FILE", &options->book_path,
             "use this opening book instead of the built-in one");
    cli_flag(parser, "--no-book", &options->no_book, "use no opening book");
    cli_exclude(parser, "--book", "--no-book");
}

void add_time_limit_option(cli_parser *parser, shared_options *options)
{
    cli_seconds(parser, "--time-limit SECONDS", &options->time_limit,
                "give up on a position after this long");
}

dj_board empty_board_of(const shared_options *options)
{
    if (!board_size_is_allowed(options->columns, options->rows))
        cli_usage_error("%d columns and %d rows are too many: %s", options->columns, options->rows,
                        dj_status_message(DJ_BAD_SIZE));
    return (dj_board){.columns = options->columns, .rows = options->rows};
}

bool read_board(const shared_options *options, const char *text, dj_board *board,
                dji_read_report *report)
{
    *board = empty_board_of(options);
    return !text || read_position(text, options->reading, board, report) ||
           !cli_error("position '%s': %s", dji_echo(text).text, report->reason);
}

/* It need only differ from run to run, and is kept short because saves show it. */
uint64_t fresh_seed(void)
{
    return (uint32_t)cli_random_bits();
}

void add_seed_option(cli_parser *parser, uint64_t *seed, const char *help)
{
    cli_uint64(parser, "--seed N", seed, help);
    *seed = fresh_seed(); /* only now, lest the help show it as the default */
}
