/* Diagnostics, exit statuses and errors of output. */
#include "cli.h"

#include <core/platform.h>

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NARROWEST_LINE = 30, WIDEST_LINE = 100, DIAGNOSTIC_SIZE = 2048 };

dji_phrase cli_command_name = {"dropjump"};

/* The errno of the first failed write. */
static _Atomic int output_error;

CLI_PRINTF(2, 0) static void report(const char *kind, const char *format, va_list arguments)
{
    char raw[DIAGNOSTIC_SIZE];
    char clean[DIAGNOSTIC_SIZE];
    vsnprintf(raw, sizeof raw, format, arguments);
    dji_echo_into(clean, sizeof clean, raw, strlen(raw));
    flockfile(stderr);
    progress_clear();
    fprintf(stderr, "%.*s: %s%s\n", (int)strcspn(cli_command_name.text, " "), cli_command_name.text,
            kind, clean);
    funlockfile(stderr);
}

int cli_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    return CLI_FAILED;
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("note: ", format, arguments);
    va_end(arguments);
}

void cli_fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    _exit(cli_finish(CLI_FAILED));
}

void cli_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help' for more information.\n", cli_command_name.text);
    _exit(cli_finish(CLI_USAGE));
}

/* When a write fails inside printf, the stream remembers that it did but not why. errno still says,
 * unless another call has failed since. */
static int cause_of_earlier_failure(void)
{
    const bool plausible =
        errno == EPIPE || errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EBADF;
    return plausible ? errno : EIO;
}

bool cli_flush(void)
{
    flockfile(stdout);
    if (output_error == 0 && fflush(stdout) != 0)
        output_error = errno;
    if (output_error == 0 && ferror(stdout))
        output_error = cause_of_earlier_failure();
    funlockfile(stdout);
    return output_error == 0;
}

/* Linux says POLLERR of such a pipe, and the BSDs POLLHUP. */
bool cli_reader_has_left(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    struct stat file;
    if (poll(&output, 1, 0) <= 0 || !(output.revents & (POLLERR | POLLHUP)) ||
        fstat(STDOUT_FILENO, &file) != 0 || !(S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)))
        return false;
    output_error = EPIPE;
    return true;
}

int cli_finish(int status)
{
    progress_clear();
    if (cli_flush() || output_error == EPIPE)
        return status;
    return cli_error("cannot write the output: %s", strerror(output_error));
}

int cli_width(int fd, int otherwise)
{
    struct winsize size = {0};
    return ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : otherwise;
}

void cli_print_wrapped(const char *text, size_t length, int margin, int width)
{
    const char *const end = text + length;
    const char *space = NULL;
    for (const char *at = text; at < end; at++) {
        space = *at == ' ' ? at : space;
        if (space && at - text >= width - margin) {
            printf("%.*s\n%*s", (int)(space - text), text, margin, "");
            text = space + 1;
            space = NULL;
        }
    }
    printf("%.*s\n", (int)(end - text), text);
}

void cli_print_paragraph(const char *text)
{
    const size_t length = strlen(text);
    const int width = length < NARROWEST_LINE ? 0 : cli_width(STDOUT_FILENO, 0);
    cli_print_wrapped(text, length, 0, width > 0 ? MIN(width, WIDEST_LINE) - 1 : INT_MAX);
}

void cli_print_json(dji_text *json)
{
    if (json->failed)
        cli_fatal(DJI_NO_MEMORY);
    puts(dji_string_of(json));
    dji_text_free(json);
}

uint64_t cli_random_bits(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        cli_fatal("cannot get random numbers: %s", strerror(errno));
    return bits;
}
