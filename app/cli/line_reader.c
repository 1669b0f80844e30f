/* Reads text a line at a time: bytes become UTF-8, and that is cut at its line ends. */
#include "line_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16, DECODED_SIZE = 1 << 12 };

#define UTF8_MARK "\xEF\xBB\xBF"
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

struct line_reader {
    /* The source, and its bytes that have not been decoded. */
    int fd;
    bool owns_fd;
    bool exhausted;
    line_waiter waiter;
    void *waiter_context;
    uint64_t size;
    uint64_t received;
    char *buffer;
    char *raw;
    size_t raw_left;

    /* The UTF-8 that has not been taken. */
    iconv_t utf16; /* NULL unless the source began with its mark */
    char decoded[DECODED_SIZE];
    const char *next;
    size_t available;

    /* The line so far. */
    bool strict;
    bool after_cr; /* an LF now would only finish a CRLF */
    bool skipping; /* in the rest of a line that was too long */
    uint64_t number;
    size_t limit;
    size_t length;
    char text[];
};

static line_reader *new_reader(size_t limit, size_t buffer_size)
{
    line_reader *const reader = malloc(sizeof *reader + limit + 1 + buffer_size);
    if (!reader)
        return NULL;
    *reader = (line_reader){.fd = -1, .limit = limit};
    reader->raw = reader->buffer = reader->text + limit + 1;
    return reader;
}

line_reader *line_reader_from_fd(int fd, size_t limit)
{
    line_reader *const reader = new_reader(limit, BUFFER_SIZE);
    if (!reader)
        return NULL;
    reader->fd = fd;
    struct stat file;
    if (fstat(fd, &file) == 0 && S_ISREG(file.st_mode))
        reader->size = (uint64_t)file.st_size;
    return reader;
}

line_reader *line_reader_from_memory(const void *bytes, size_t size, size_t limit)
{
    line_reader *const reader = new_reader(limit, size);
    if (!reader)
        return NULL;
    memcpy(reader->buffer, bytes, size);
    reader->size = reader->received = reader->raw_left = size;
    reader->exhausted = true;
    return reader;
}

line_reader *line_reader_open(const char *path, size_t limit)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return NULL;
    struct stat file;
    const bool is_folder = fstat(fd, &file) == 0 && S_ISDIR(file.st_mode);
    line_reader *const reader = is_folder ? NULL : line_reader_from_fd(fd, limit);
    if (!reader) {
        close(fd);
        errno = is_folder ? EISDIR : ENOMEM;
        return NULL;
    }
    reader->owns_fd = true;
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

void line_reader_set_waiter(line_reader *reader, line_waiter waiter, void *context)
{
    reader->waiter = waiter;
    reader->waiter_context = context;
}

void line_reader_set_strict(line_reader *reader)
{
    reader->strict = true;
}

static line_status read_more(line_reader *reader)
{
    reader->raw = memmove(reader->buffer, reader->raw, reader->raw_left);
    if (reader->waiter && !reader->waiter(reader->waiter_context, reader->fd))
        return LINE_STOPPED;
    const ssize_t count =
        read(reader->fd, reader->buffer + reader->raw_left, BUFFER_SIZE - reader->raw_left);
    if (count >= 0) {
        reader->exhausted = count == 0;
        reader->raw_left += (size_t)count;
        reader->received += (size_t)count;
    } else if (errno == EAGAIN) { /* someone left the descriptor non-blocking: don't spin */
        poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, -1);
    } else if (errno != EINTR) {
        return LINE_FAILED;
    }
    return LINE_OK;
}

static void decode_utf16(line_reader *reader)
{
    char *end = reader->decoded;
    size_t room = sizeof reader->decoded - sizeof REPLACEMENT_CHARACTER;
    if (iconv(reader->utf16, &reader->raw, &reader->raw_left, &end, &room) == (size_t)-1 &&
        (errno == EILSEQ || (errno == EINVAL && reader->exhausted))) {
        const size_t unit = reader->raw_left < 2 ? 1 : 2;
        reader->raw += unit;
        reader->raw_left -= unit;
        end = stpcpy(end, REPLACEMENT_CHARACTER);
    }
    reader->next = reader->decoded;
    reader->available = (size_t)(end - reader->decoded);
}

/* Makes text of the bytes that have come, if they are enough. Returns false if iconv cannot. */
static bool decode(line_reader *reader)
{
    const char *const raw = reader->raw;
    const bool is_start = reader->raw_left == reader->received && !reader->utf16;
    if (is_start && (raw[0] == '\xFF' || raw[0] == '\xFE')) {
        if (reader->raw_left == 1 && !reader->exhausted)
            return true;
        if (reader->raw_left > 1 && raw[1] == (raw[0] ^ 1)) {
            iconv_t utf16 = iconv_open("UTF-8", "UTF-16");
            if ((intptr_t)utf16 == -1)
                return false;
            reader->utf16 = utf16;
        }
    }
    if (reader->utf16) {
        decode_utf16(reader);
    } else {
        reader->next = raw;
        reader->available = reader->raw_left;
        reader->raw_left = 0;
    }
    return true;
}

static line_status require_text(line_reader *reader)
{
    line_status status = LINE_OK;
    while (status == LINE_OK && reader->available == 0) {
        if (reader->raw_left > 0 && !decode(reader))
            return LINE_FAILED;
        if (reader->available == 0)
            status = reader->exhausted ? LINE_END : read_more(reader);
    }
    return status;
}

static void consume(line_reader *reader, size_t count)
{
    reader->next += count;
    reader->available -= count;
}

/* Takes what there is of the line, up to one byte more than its limit. A mark is dropped from the
 * start of any line, since files get joined. */
static void take_text(line_reader *reader)
{
    const char other_end = reader->strict ? '\n' : '\r';
    const size_t room = reader->limit + 1 - reader->length;
    const size_t most = reader->available < room ? reader->available : room;
    size_t count = 0;
    while (count < most && reader->next[count] != '\n' && reader->next[count] != other_end)
        count++;
    memcpy(reader->text + reader->length, reader->next, count);
    reader->length += reader->skipping ? 0 : count;
    consume(reader, count);
    const size_t mark = strlen(UTF8_MARK);
    while (reader->length >= mark && memcmp(reader->text, UTF8_MARK, mark) == 0)
        memmove(reader->text, reader->text + mark, reader->length -= mark);
}

/* Takes the LF of a CRLF if it is here, and otherwise leaves a reminder: waiting for it would hang
 * on a line that ends in CR alone. */
static void finish_crlf(line_reader *reader)
{
    reader->after_cr = reader->available == 0;
    if (!reader->after_cr && reader->next[0] == '\n')
        consume(reader, 1);
}

/* Takes a line end, if one is next. */
static bool take_end(line_reader *reader)
{
    const bool is_cr = reader->next[0] == '\r' && !reader->strict;
    if (!is_cr && reader->next[0] != '\n')
        return false;
    consume(reader, 1);
    if (is_cr)
        finish_crlf(reader);
    return true;
}

static line_status deliver(line_reader *reader, text_line *line, bool ended)
{
    reader->skipping = reader->length > reader->limit;
    const size_t length = reader->skipping ? reader->limit : reader->length;
    reader->text[length] = '\0';
    reader->length = 0;
    *line = (text_line){reader->text, length, ++reader->number, ended};
    if (reader->skipping)
        return LINE_TOO_LONG;
    return strlen(line->text) == length ? LINE_OK : LINE_HAS_NUL;
}

line_status line_reader_next(line_reader *reader, text_line *line)
{
    line_status status = LINE_OK;
    while (reader->length <= reader->limit && (status = require_text(reader)) == LINE_OK) {
        if (reader->after_cr)
            finish_crlf(reader);
        else if (!take_end(reader))
            take_text(reader);
        else if (reader->skipping)
            reader->skipping = false;
        else
            return deliver(reader, line, true);
    }
    const bool has_line = status == LINE_OK || (status == LINE_END && reader->length > 0);
    return has_line ? deliver(reader, line, false) : status;
}

uint64_t line_reader_offset(const line_reader *reader)
{
    return reader->received - reader->raw_left - (reader->utf16 ? 0 : reader->available);
}

uint64_t line_reader_size(const line_reader *reader)
{
    return reader->size;
}

size_t line_reader_limit(const line_reader *reader)
{
    return reader->limit;
}

bool line_reader_is_utf16(const line_reader *reader)
{
    return reader->utf16 != NULL;
}
