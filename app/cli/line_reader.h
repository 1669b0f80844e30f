/* Reads text a line at a time, in bounded memory, however it was saved: UTF-8, or UTF-16 with its
 * byte-order mark, with LF, CRLF or CR line ends, with or without the last of them.
 * It never waits for more than the line that it is asked for, so it serves prompts and pipes. */
#ifndef DJ_APP_CLI_LINE_READER_H
#define DJ_APP_CLI_LINE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct line_reader line_reader;

typedef enum line_status {
    LINE_OK,
    LINE_TOO_LONG, /* the text is the start of the line; the next call skips the rest */
    LINE_HAS_NUL,  /* the line is not text: it holds a NUL byte */
    LINE_END,      /* there are no more lines */
    LINE_FAILED,   /* reading failed, and errno says why */
    LINE_STOPPED   /* the waiter said to stop; the next call carries on where this one was */
} line_status;

typedef struct text_line {
    char *text; /* without its line end, and with a final NUL; the caller may change it */
    size_t length;
    uint64_t number; /* from 1 */
    bool ended;      /* false for a last line that has no line end */
} text_line;

/* Called before each read from the descriptor, which may block, and again whenever a signal
 * interrupts one. Returning false gives LINE_STOPPED. */
typedef bool (*line_waiter)(void *context, int fd);

/* Makes a reader of lines of up to `limit` bytes.
 * Pre:  the descriptor stays open while the reader lives.
 * Post: NULL if there is no memory; otherwise the caller owns the reader. */
line_reader *line_reader_from_fd(int fd, size_t limit);

/* The same for a file, which the reader opens and closes.
 * Post: NULL if it cannot be opened, and errno says why. */
line_reader *line_reader_open(const char *path, size_t limit);

/* Frees a reader, or does nothing with NULL. A descriptor that it was given stays open. */
void line_reader_free(line_reader *reader);

/* Sets the waiter, which is given `context` at every call, or with NULL removes it. */
void line_reader_set_waiter(line_reader *reader, line_waiter waiter, void *context);

/* For a dialogue with a program, which counts its LFs: from now on only an LF ends a line, and a CR
 * stays in its text. */
void line_reader_set_strict(line_reader *reader);

/* Reads the next line, empty ones too. UTF-16 becomes UTF-8; other bytes are passed on as they are.
 * Post: *line is set on LINE_OK, LINE_TOO_LONG and LINE_HAS_NUL, and its text lasts until the next
 *       call. After LINE_END every call gives LINE_END. */
line_status line_reader_next(line_reader *reader, text_line *line);

/* How many bytes of the input the lines so far have taken up.
 * Post: the LF of a CRLF counts only with the next line. For UTF-16 it is rough. */
uint64_t line_reader_offset(const line_reader *reader);

/* The size of the input in bytes.
 * Post: 0 if it is not known, as for a pipe or a terminal. */
uint64_t line_reader_size(const line_reader *reader);

/* The limit that it was made with. */
size_t line_reader_limit(const line_reader *reader);

/* Whether the input is UTF-16, which matters to anyone who would append to it.
 * Pre: a line has been read. */
bool line_reader_is_utf16(const line_reader *reader);

#endif
