/* Opens the positions that a command line gives. */
#include "input.h"

#include "cli.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool read_path(const cli_option *option, const char *text)
{
    *(const char **)option->target = text;
    if (option->is_given)
        cli_usage_error("--input can be given only once; join files with cat");
    return !option->is_given;
}

void add_input_options(cli_parser *parser, position_input *input)
{
    cli_custom(parser, "-i, --input FILE", read_path, &input->path,
               "read any number of positions from FILE (- for standard input)");
    cli_flag(parser, "--strict", &input->strict,
             "each line is one whole position and gets one answer, whatever it holds, and an empty "
             "line is the empty board: for a pipe that is kept open");
}

static const char *next_argument(void *context)
{
    position_input *const input = context;
    return *input->arguments ? *input->arguments++ : NULL;
}

static position_source *open_arguments(position_input *input, dji_read_options options,
                                       char **arguments)
{
    uint64_t count = 0;
    while (arguments[count])
        count++;
    input->arguments = arguments;
    return position_source_from_function(next_argument, input, count, options, input->board);
}

static position_source *open_lines(const position_input *input, dji_read_options options)
{
    if (!input->path || strcmp(input->path, "-") == 0) {
        if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
            cli_note("type a position on each line, such as 4453; Ctrl-D ends");
        return position_source_from_lines(line_reader_from_fd(STDIN_FILENO, RECORD_LIMIT), NULL,
                                          input->strict, options, input->board);
    }
    line_reader *const lines = line_reader_open(input->path, RECORD_LIMIT);
    if (lines)
        return position_source_from_lines(lines, input->path, input->strict, options, input->board);
    cli_error("cannot read %s: %s", input->path, strerror(errno));
    return NULL;
}

/* Tried in place of a position, a file's name would get a puzzling message about its first move. */
static void notice_files(char **arguments)
{
    for (; *arguments; arguments++) {
        const char *const dot = strrchr(*arguments, '.');
        if (dot && dji_is_letter(dot[1]) && access(*arguments, R_OK) == 0)
            cli_note("an argument is a position; to read the file, use --input %s", *arguments);
    }
}

int open_input(position_input *input, const shared_options *options, char **arguments)
{
    if (*arguments && !arguments[1] && !input->path && strcmp(*arguments, "-") == 0)
        arguments++;
    if (*arguments && input->path)
        return cli_usage_error("give positions as arguments or with --input, not both");
    const int status = open_board(options, NULL, &input->board);
    if (status != CLI_CONTINUE)
        return status;
    notice_files(arguments);
    dji_read_options reading = read_options_of(options);
    reading.is_game = input->wants_games;
    input->source =
        *arguments ? open_arguments(input, reading, arguments) : open_lines(input, reading);
    return input->source ? CLI_CONTINUE : CLI_FAILED;
}

bool next_position(position_input *input)
{
    position_entry *const entry = &input->entry;
    while (position_source_next(input->source, entry)) {
        if (entry->is_read)
            return true;
        position_source_blame(input->source, entry->number, entry->report.reason);
        input->failed = true;
    }
    input->failed |= position_source_failed(input->source);
    return false;
}

void close_input(position_input *input)
{
    position_source_free(input->source);
    dj_board_free(input->board);
}
