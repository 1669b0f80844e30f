/* Reads text a line at a time, in bounded memory, however it was saved: UTF-8, or UTF-16 with its
 * byte-order mark, with LF, CRLF or CR line ends, with or without the last of them.
 * It never waits for more than the line that it is asked for, so it serves prompts and pipes. */
#ifndef DJ_APP_CLI_LINE_READER_H
#define DJ_APP_CLI_LINE_READER_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* Its owner may set the first three members, and read the next three. */
typedef struct line_reader {
    /* Called before each read from the descriptor, which may block, and again whenever a signal
     * interrupts one. Returning false gives LINE_STOPPED. */
    bool (*waiter)(void *context, int fd);
    void *context;
    bool strict; /* only an LF ends a line, as for a program that counts them; a CR is text */

    int fd;
    size_t limit;
    iconv_t utf16; /* NULL unless the input began with its mark; then nothing should be appended */

    bool owns_fd;
    bool exhausted;
    uint64_t received;
    char *raw; /* the bytes that are not text yet */
    size_t raw_length;
    bool after_cr; /* an LF now would only finish a CRLF */
    bool skipping; /* in the rest of a line that was too long */
    uint64_t number;
    char *next; /* the text that has not been taken */
    char *end;
    size_t length; /* so much of it has no line end */
    char text[];
} line_reader;

/* Makes a reader of lines of up to `limit` bytes.
 * Pre:  the descriptor stays open while the reader lives.
 * Post: NULL if there is no memory; otherwise the caller owns the reader. */
line_reader *line_reader_from_fd(int fd, size_t limit);

/* The same for a file, which the reader opens and closes.
 * Post: NULL if it cannot be opened, and errno says why. */
line_reader *line_reader_open(const char *path, size_t limit);

/* Frees a reader, or does nothing with NULL. A descriptor that it was given stays open. */
void line_reader_free(line_reader *reader);

/* Reads the next line, empty ones too. UTF-16 becomes UTF-8; other bytes are passed on as they are.
 * Post: *line is set on LINE_OK, LINE_TOO_LONG and LINE_HAS_NUL, and its text lasts until the next
 *       call. After LINE_END every call gives LINE_END. */
line_status line_reader_next(line_reader *reader, text_line *line);

/* How many bytes of the input the lines so far have taken up.
 * Post: the LF of a CRLF counts only with the next line. For UTF-16 it is rough. */
uint64_t line_reader_offset(const line_reader *reader);

#endif
