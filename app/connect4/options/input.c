/* Opens the positions that a command line gives. */
#include "shared_options.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void read_path(const cli_option *option, const char *text)
{
    if (option->is_given)
        cli_usage_error("--input can be given only once; join files with cat");
    *(const char **)option->target = text;
}

void add_input_options(cli_parser *parser, position_input *input)
{
    cli_custom(parser, "-i, --input FILE", read_path, &input->path,
               "read any number of positions from FILE (- for standard input)");
    cli_flag(parser, "--strict", &input->strict,
             "each line is one whole position and gets one answer, whatever it holds, and an empty "
             "line is the empty board: for a pipe that is kept open");
}

static void open_lines(position_input *input)
{
    const bool is_file = input->path && strcmp(input->path, "-") != 0;
    if (!is_file && isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        cli_note("type a position on each line, such as 4453; Ctrl-D ends");
    line_reader *const lines = is_file ? line_reader_open(input->path, RECORD_LIMIT)
                                       : line_reader_from_fd(STDIN_FILENO, RECORD_LIMIT);
    if (!lines || !read_from_lines(input, lines))
        cli_fatal("cannot read %s: %s", is_file ? input->path : "standard input", strerror(errno));
}

/* Tried in place of a position, a file's name would get a puzzling message about its first move. */
static void notice_file(const char *argument)
{
    const char *const dot = strrchr(argument, '.');
    if (dot && dji_is_letter(dot[1]) && access(argument, R_OK) == 0)
        cli_note("an argument is a position; to read the file, use --input %s", argument);
}

void open_input(position_input *input, const shared_options *options, char **arguments)
{
    if (*arguments && !arguments[1] && !input->path && strcmp(*arguments, "-") == 0)
        arguments++;
    if (*arguments && input->path)
        cli_usage_error("give positions as arguments or with --input, not both");
    input->options = options->reading;
    input->options.names = dji_option_names;
    input->arguments = *arguments ? arguments : NULL;
    for (; *arguments; input->total++)
        notice_file(*arguments++);
    const dj_board empty = empty_board_of(options);
    if (dj_board_clone(&empty, &input->board) != DJ_OK)
        cli_fatal(DJI_NO_MEMORY);
    if (!input->arguments)
        open_lines(input);
}
