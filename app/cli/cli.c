/* Diagnostics, exit statuses and errors of output. */
#include "cli.h"

#include "progress.h"

#include <core/dice.h>
#include <core/echo.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { NARROWEST_LINE = 30, WIDEST_LINE = 100 };
enum { DIAGNOSTIC_SIZE = 2048 };

static const char *program_name = "dropjump";
static const char *command_name;
/* The errno of the first failed write. It is set under stdout's lock, which ThreadSanitizer cannot
 * see, and read without. */
static _Atomic int output_error;

/* A closed standard stream would lend its number to the next file opened, and output would land in
 * that file. /dev/null, opened the wrong way round, keeps the number and still fails on use. */
static void hold_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 &&
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            return;
}

void cli_start(const char *program)
{
    program_name = program;
    hold_standard_streams();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void cli_set_command(const char *command)
{
    command_name = command;
}

CLI_PRINTF(2, 0) static void report(const char *kind, const char *format, va_list arguments)
{
    char raw[DIAGNOSTIC_SIZE];
    char clean[DIAGNOSTIC_SIZE];
    vsnprintf(raw, sizeof raw, format, arguments);
    dji_echo_into(clean, sizeof clean, raw, strlen(raw));
    flockfile(stderr);
    progress_clear();
    fprintf(stderr, "%s: %s%s\n", program_name, kind, clean);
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

int cli_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help' for more information.\n",
            command_name ? command_name : program_name);
    return CLI_USAGE;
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
    const bool written = output_error == 0;
    funlockfile(stdout);
    return written;
}

/* Linux says POLLERR of such a pipe, and the BSDs POLLHUP. */
bool cli_reader_has_left(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    struct stat file;
    if (poll(&output, 1, 0) <= 0 || !(output.revents & (POLLERR | POLLHUP)) ||
        fstat(STDOUT_FILENO, &file) != 0 || !(S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)))
        return false;
    flockfile(stdout);
    if (output_error == 0)
        output_error = EPIPE;
    funlockfile(stdout);
    return true;
}

int cli_finish(int status)
{
    progress_clear();
    if (cli_flush() || output_error == EPIPE)
        return status;
    return cli_error("cannot write the output: %s", strerror(output_error));
}

void cli_print_paragraph(const char *text)
{
    struct winsize size = {0};
    const bool is_terminal = strlen(text) >= NARROWEST_LINE &&
                             ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    const size_t width = size.ws_col < WIDEST_LINE ? size.ws_col : WIDEST_LINE;
    while (is_terminal && strlen(text) >= width) {
        const char *const space = memrchr(text, ' ', width);
        if (!space)
            break;
        printf("%.*s\n", (int)(space - text), text);
        text = space + 1;
    }
    printf("%s\n", text);
}

int cli_print_json(dji_text *json)
{
    const int status = json->failed ? cli_error("there is not enough memory") : CLI_DONE;
    if (status == CLI_DONE)
        puts(dji_string_of(json));
    dji_text_free(json);
    return status;
}

uint64_t cli_fresh_dice(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t dice = (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec;
    dice = dji_roll(&dice) + (uint64_t)getpid();
    return dji_roll(&dice);
}
