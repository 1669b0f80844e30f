/* Reads text a line at a time: bytes become UTF-8, and that is cut at its line ends. */
#include "line_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RAW_SIZE = 1 << 16, DECODED_SIZE = 2 * RAW_SIZE };

#define UTF8_MARK "\xEF\xBB\xBF"
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

line_reader *line_reader_from_fd(int fd, size_t limit)
{
    line_reader *const reader = malloc(sizeof *reader + limit + DECODED_SIZE + RAW_SIZE);
    if (reader) {
        *reader = (line_reader){.fd = fd, .limit = limit};
        reader->next = reader->end = reader->text;
        reader->raw = reader->text + limit + DECODED_SIZE;
    }
    return reader;
}

line_reader *line_reader_open(const char *path, size_t limit)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    line_reader *const reader = fd < 0 ? NULL : line_reader_from_fd(fd, limit);
    if (reader)
        reader->owns_fd = true;
    else if (fd >= 0)
        close(fd);
    return reader;
}

void line_reader_free(line_reader *reader)
{
    if (reader && reader->owns_fd)
        close(reader->fd);
    if (reader && reader->utf16)
        iconv_close(reader->utf16);
    free(reader);
}

/* Leaves the first part of a character for when the rest has come. */
static void decode_utf16(line_reader *reader)
{
    char *raw = reader->raw;
    while (iconv(reader->utf16, &raw, &reader->raw_length, &reader->end, &(size_t){DECODED_SIZE}) &&
           (errno == EILSEQ || reader->exhausted)) {
        const size_t unit = reader->raw_length < 2 ? 1 : 2;
        raw += unit;
        reader->raw_length -= unit;
        reader->end = stpcpy(reader->end, REPLACEMENT_CHARACTER);
    }
    memmove(reader->raw, raw, reader->raw_length);
}

/* Makes text of the bytes that have come, if they are enough. */
static line_status decode(line_reader *reader)
{
    const char *const raw = reader->raw;
    if (!reader->utf16 && reader->raw_length == reader->received && reader->received > 0 &&
        (raw[0] == '\xFF' || raw[0] == '\xFE')) {
        if (reader->received == 1 && !reader->exhausted)
            return LINE_OK;
        iconv_t utf16 =
            reader->received > 1 && raw[1] == (raw[0] ^ 1) ? iconv_open("UTF-8", "UTF-16") : NULL;
        if ((intptr_t)utf16 == -1)
            return LINE_FAILED;
        reader->utf16 = utf16;
    }
    if (reader->utf16) {
        decode_utf16(reader);
    } else {
        reader->end = (char *)memcpy(reader->end, raw, reader->raw_length) + reader->raw_length;
        reader->raw_length = 0;
    }
    return LINE_OK;
}

/* Pre: what is left of the text is the start of a line. */
static line_status read_more(line_reader *reader)
{
    reader->next = memmove(reader->text, reader->next, reader->length);
    reader->end = reader->next + reader->length;
    if (reader->waiter && !reader->waiter(reader->context, reader->fd))
        return LINE_STOPPED;
    const ssize_t count =
        read(reader->fd, reader->raw + reader->raw_length, RAW_SIZE - reader->raw_length);
    if (count < 0 && errno == EAGAIN) /* someone left the descriptor non-blocking: don't spin */
        poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, -1);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR ? LINE_OK : LINE_FAILED;
    reader->exhausted = count == 0;
    reader->raw_length += (size_t)count;
    reader->received += (size_t)count;
    return decode(reader);
}

/* Measures what there is of the line. The LF of a CRLF is dropped only now, since waiting for it
 * would hang on a line that ends in CR alone. A mark may open any line, since files get joined. */
static void measure_line(line_reader *reader)
{
    if (reader->after_cr && reader->next < reader->end) {
        reader->next += *reader->next == '\n';
        reader->after_cr = false;
    }
    const ptrdiff_t mark = sizeof UTF8_MARK - 1;
    for (; reader->end - reader->next >= mark && !memcmp(reader->next, UTF8_MARK, mark);
         reader->next += mark)
        reader->length = 0;
    for (*reader->end = '\0';; reader->length++) {
        reader->length += strcspn(reader->next + reader->length, reader->strict ? "\n" : "\r\n");
        if (reader->next + reader->length == reader->end || reader->next[reader->length] != '\0')
            break;
    }
}

line_status line_reader_next(line_reader *reader, text_line *line)
{
    for (line_status status = LINE_OK;;) {
        measure_line(reader);
        char *const text = reader->next;
        const size_t length = reader->length;
        const bool ended = text + length < reader->end;
        const bool is_rest = reader->skipping;
        if (ended || length > reader->limit || (reader->exhausted && length > 0)) {
            reader->after_cr = ended && text[length] == '\r';
            reader->skipping = !ended;
            reader->next += length + ended;
            reader->length = 0;
            if (is_rest)
                continue;
            const size_t kept = length < reader->limit ? length : reader->limit;
            text[kept] = '\0';
            *line = (text_line){text, kept, ++reader->number, ended && kept == length};
            if (kept < length)
                return LINE_TOO_LONG;
            return strlen(text) < length ? LINE_HAS_NUL : LINE_OK;
        }
        if ((status = reader->exhausted ? LINE_END : read_more(reader)) != LINE_OK)
            return status;
    }
}

uint64_t line_reader_offset(const line_reader *reader)
{
    return reader->received - (reader->utf16 ? 0 : (size_t)(reader->end - reader->next));
}
