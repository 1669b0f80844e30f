/* How a program reports and ends: diagnostics, progress, exit statuses and errors of output.
 * Every diagnostic is one line on standard error, cleaned of control characters. */
#ifndef DJ_APP_CLI_CLI_H
#define DJ_APP_CLI_CLI_H

#include <core/text.h>

#define CLI_PRINTF(text, first) __attribute__((format(printf, text, first)))

/* Exit statuses. */
enum { CLI_DONE = 0, CLI_FAILED = 1 /* not all was read, written or answered */, CLI_USAGE = 2 };

/* Such as "connect4 book build", to whose --help a usage error points. */
extern dji_phrase cli_command_name;

/* Prints "PROGRAM: MESSAGE" and a line end, and returns CLI_FAILED. Any thread may call. */
int cli_error(const char *format, ...) CLI_PRINTF(1, 2);

/* The same with "note: " before the message, for what is worth knowing but no failure. */
void cli_note(const char *format, ...) CLI_PRINTF(1, 2);

/* Each prints the same and ends the process, so they are for when nothing has to be put away. The
 * first has CLI_FAILED; the second says how to get help, and has CLI_USAGE. */
_Noreturn void cli_fatal(const char *format, ...) CLI_PRINTF(1, 2);
_Noreturn void cli_usage_error(const char *format, ...) CLI_PRINTF(1, 2);

/* The columns of the terminal on a descriptor, or `otherwise` if it is none or does not know. */
int cli_width(int fd, int otherwise);

/* Prints a text and a newline, broken between words. The cursor is in the column `margin`. */
void cli_print_wrapped(const char *text, size_t length, int margin, int width);

/* Prints some sentences and a newline. On a terminal the lines break between words. */
void cli_print_paragraph(const char *text);

/* Ends a line of JSON, prints it and frees it. */
void cli_print_json(dji_text *json);

/* Bits from the system's random source, which nobody can guess. */
uint64_t cli_random_bits(void);

/* Flushes standard output. Any thread may call.
 * Post: false once any write to it has failed: stop work, and let cli_finish say why. */
bool cli_flush(void);

/* Whether standard output is a pipe or a socket that nobody reads any more. Long work asks now and
 * then, from any thread, rather than go on until its next write. On true, cli_flush gives false. */
bool cli_reader_has_left(void);

/* Flushes standard output and settles the exit status. It is the last thing that main does.
 * Post: returns `status`, quietly if the reader closed the pipe. Any other failed write is reported
 *       and gives CLI_FAILED. */
int cli_finish(int status);

/* --- One line of progress on standard error, if that is a terminal. Any thread may call. --- */

/* Whether it is time to draw: on a terminal, five times a second, and not in the first half second
 * after the first call, so that quick work shows nothing. It is cheap enough to call every
 * millisecond. Of several threads that ask at once, only one is told yes. */
bool progress_is_due(void);

/* Replaces the line.
 * Pre:  the text is ASCII, with no newline.
 * Post: it is cut to the terminal's width. A job in the background draws nothing. */
void progress_show(const char *format, ...) CLI_PRINTF(1, 2);

/* Wipes the line. Diagnostics and cli_finish do so by themselves; call it before other output.
 * Post: the cursor is at the start of an empty line, if anything was showing. */
void progress_clear(void);

/* A time in words, such as "42 s", "3 min 05 s" or "2 h 10 min". */
dji_phrase progress_duration(double seconds);

#endif
