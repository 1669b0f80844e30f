/* Reads what is typed at a prompt. */
#include "line_input.h"

#include "cli.h"

#include <core/words.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { INPUT_LIMIT = 4096 };

/* The prompt must be out before we wait for its answer, but a million moves that are there already
 * need not cost a million writes. */
static bool flush_before_waiting(void *context, int fd)
{
    (void)context;
    (void)fd;
    return cli_flush();
}

bool line_input_open(line_input *in)
{
    *in = (line_input){.reader = line_reader_from_fd(STDIN_FILENO, INPUT_LIMIT),
                       .at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)};
    if (!in->reader) {
        cli_error("there is not enough memory");
        return false;
    }
    line_reader_set_waiter(in->reader, flush_before_waiting, NULL);
    return true;
}

bool line_input_close(line_input *in)
{
    line_reader_free(in->reader);
    return !in->failed;
}

bool line_input_read(line_input *in, char **text, dji_refusal *why)
{
    *text = NULL;
    if (ferror(stdout) && !cli_flush())
        return true;
    text_line line = {0};
    line_status status = LINE_OK;
    do
        status = line_reader_next(in->reader, &line);
    while (status == LINE_OK && !in->at_terminal && dji_trim(line.text)[0] == '\0');
    const int error = errno;

    if (!in->at_terminal || !line.ended)
        putchar('\n');
    switch (status) {
    case LINE_OK:
        *text = line.text;
        return true;
    case LINE_TOO_LONG:
        return dji_refuse(why, "the line is too long (over %d bytes)", INPUT_LIMIT);
    case LINE_HAS_NUL:
        return dji_refuse(why, "the line is not text: it holds a NUL byte");
    case LINE_FAILED:
        in->failed = true;
        cli_error("cannot read the input: %s", strerror(error));
        return true;
    default:
        return true;
    }
}
