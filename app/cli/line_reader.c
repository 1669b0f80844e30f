/* Reads text a line at a time: bytes become code units (one byte each, or two in UTF-16), and code
 * units become a line of UTF-8. */
#include "line_reader.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16, REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum encoding { UNDECIDED, BYTES, UTF16_LITTLE, UTF16_BIG } encoding;

struct line_reader {
    /* The source. */
    int fd;
    bool owns_fd;
    bool exhausted;
    line_waiter waiter;
    void *waiter_context;
    uint64_t size;
    uint64_t received;
    unsigned char *buffer;     /* NULL when reading from memory */
    const unsigned char *next; /* the bytes not yet decoded */
    size_t available;

    /* The decoding. */
    bool strict;
    encoding encoding;
    uint32_t high_surrogate; /* the first half of a pair, or 0 */
    bool after_cr;           /* an LF now would only finish a CRLF */
    bool skipping;           /* in the rest of a line that was too long */

    /* The line so far. */
    uint64_t number;
    size_t limit;
    size_t length;
    char text[];
};

static const char utf8_mark[] = "\xEF\xBB\xBF";

static line_reader *new_reader(size_t limit, size_t buffer_size)
{
    const size_t text_size = limit + sizeof(uint32_t) + 1; /* the character too many, and a NUL */
    line_reader *const reader = malloc(sizeof *reader + text_size + buffer_size);
    if (!reader)
        return NULL;
    *reader = (line_reader){.fd = -1, .limit = limit};
    if (buffer_size > 0)
        reader->next = reader->buffer = (unsigned char *)reader->text + text_size;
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
    line_reader *const reader = new_reader(limit, 0);
    if (!reader)
        return NULL;
    reader->next = bytes;
    reader->size = reader->received = reader->available = size;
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
    reader->next = memmove(reader->buffer, reader->next, reader->available);
    if (reader->waiter && !reader->waiter(reader->waiter_context, reader->fd))
        return LINE_STOPPED;
    const ssize_t count =
        read(reader->fd, reader->buffer + reader->available, BUFFER_SIZE - reader->available);
    if (count >= 0) {
        reader->exhausted = count == 0;
        reader->available += (size_t)count;
        reader->received += (size_t)count;
    } else if (errno == EAGAIN) { /* someone left the descriptor non-blocking: don't spin */
        poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, -1);
    } else if (errno != EINTR) {
        return LINE_FAILED;
    }
    return LINE_OK;
}

static line_status require(line_reader *reader, size_t count)
{
    line_status status = LINE_OK;
    while (status == LINE_OK && reader->available < count)
        status = reader->exhausted ? LINE_END : read_more(reader);
    return status;
}

static void consume(line_reader *reader, size_t count)
{
    reader->next += count;
    reader->available -= count;
}

/* UTF-16 without a mark shows itself by ASCII in which every other byte is 0. */
static bool has_zeros_at(const line_reader *reader, size_t parity)
{
    enum { FEWEST = 4, MOST = 16 };
    for (size_t i = 0; i < reader->available && i < MOST; i++)
        if ((reader->next[i] == 0) != (i % 2 == parity))
            return false;
    return reader->available >= FEWEST && !reader->strict;
}

static line_status detect_encoding(line_reader *reader)
{
    line_status status = require(reader, 1);
    if (status == LINE_OK && reader->next[0] >= 0xFE)
        status = require(reader, 2);
    if (status != LINE_OK && status != LINE_END)
        return status;
    const bool has_pair = reader->available >= 2;
    if ((has_pair && memcmp(reader->next, "\xFF\xFE", 2) == 0) || has_zeros_at(reader, 1))
        reader->encoding = UTF16_LITTLE;
    else if ((has_pair && memcmp(reader->next, "\xFE\xFF", 2) == 0) || has_zeros_at(reader, 0))
        reader->encoding = UTF16_BIG;
    else
        reader->encoding = BYTES;
    return LINE_OK;
}

static size_t unit_size(const line_reader *reader)
{
    return reader->encoding == BYTES ? 1 : 2;
}

static uint32_t peek_unit(const line_reader *reader)
{
    const unsigned char *const bytes = reader->next;
    if (reader->encoding == BYTES)
        return bytes[0];
    return reader->encoding == UTF16_BIG ? bytes[0] * 256U + bytes[1] : bytes[1] * 256U + bytes[0];
}

/* A mark is dropped from the start of any line, since files get joined. */
static void append_byte(line_reader *reader, uint32_t byte)
{
    reader->text[reader->length++] = (char)byte;
    if (reader->length == strlen(utf8_mark) && memcmp(reader->text, utf8_mark, reader->length) == 0)
        reader->length = 0;
}

static void append_utf8(line_reader *reader, uint32_t code)
{
    static const uint32_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    append_byte(reader, lead[rest] | code >> 6 * rest);
    while (rest-- > 0)
        append_byte(reader, 0x80 | (code >> 6 * rest & 0x3F));
}

/* The first half of a surrogate pair is written as a replacement character, which the second half
 * takes back: so a half that stays alone needs no more care. */
static void append_utf16(line_reader *reader, uint32_t unit)
{
    const bool is_high = unit >> 10 == 0xD800 >> 10;
    const bool is_low = unit >> 10 == 0xDC00 >> 10;
    if (is_low && reader->high_surrogate) {
        reader->length -= strlen("\xEF\xBF\xBD");
        append_utf8(reader, 0x10000 + ((reader->high_surrogate & 0x3FF) << 10 | (unit & 0x3FF)));
    } else {
        append_utf8(reader, is_high || is_low ? REPLACEMENT_CHARACTER : unit);
    }
    reader->high_surrogate = is_high ? unit : 0;
}

static line_status deliver(line_reader *reader, text_line *line, bool ended)
{
    reader->skipping = reader->length > reader->limit;
    const size_t length = reader->skipping ? reader->limit : reader->length;
    reader->text[length] = '\0';
    reader->length = 0;
    reader->high_surrogate = 0;
    *line = (text_line){reader->text, length, ++reader->number, ended};
    if (reader->skipping)
        return LINE_TOO_LONG;
    return strlen(line->text) == length ? LINE_OK : LINE_HAS_NUL;
}

static line_status deliver_last(line_reader *reader, text_line *line)
{
    if (reader->available > 0 && !reader->skipping) /* half a code unit */
        append_utf8(reader, REPLACEMENT_CHARACTER);
    reader->available = 0;
    return reader->length > 0 ? deliver(reader, line, false) : LINE_END;
}

/* Takes the LF of a CRLF if it is here, and otherwise leaves a reminder: waiting for it would hang
 * on a line that ends in CR alone. */
static void finish_crlf(line_reader *reader)
{
    reader->after_cr = reader->available < unit_size(reader);
    if (!reader->after_cr && peek_unit(reader) == '\n')
        consume(reader, unit_size(reader));
}

/* Returns whether the unit ended a line that is wanted. */
static bool take_unit(line_reader *reader)
{
    const uint32_t unit = peek_unit(reader);
    consume(reader, unit_size(reader));
    const bool ends_with_cr = unit == '\r' && !reader->strict;
    if (ends_with_cr)
        finish_crlf(reader);
    if (ends_with_cr || unit == '\n') {
        const bool wanted = !reader->skipping;
        reader->skipping = false;
        return wanted;
    }
    if (reader->skipping)
        return false;
    if (reader->encoding == BYTES)
        append_byte(reader, unit);
    else
        append_utf16(reader, unit);
    return false;
}

/* The quick way through ordinary text: all that take_unit would only copy is copied at once. */
static void take_plain_bytes(line_reader *reader)
{
    const size_t room = reader->limit - reader->length;
    const size_t most = reader->available < room ? reader->available : room;
    size_t count = 0;
    while (count < most && reader->next[count] > '\r' && reader->next[count] < 0x80)
        count++;
    memcpy(reader->text + reader->length, reader->next, count);
    reader->length += count;
    consume(reader, count);
}

line_status line_reader_next(line_reader *reader, text_line *line)
{
    line_status status = reader->encoding == UNDECIDED ? detect_encoding(reader) : LINE_OK;
    while (status == LINE_OK && (status = require(reader, unit_size(reader))) == LINE_OK) {
        if (reader->after_cr)
            finish_crlf(reader);
        else if (take_unit(reader))
            return deliver(reader, line, true);
        else if (reader->length > reader->limit)
            return deliver(reader, line, false);
        else if (reader->encoding == BYTES && !reader->skipping)
            take_plain_bytes(reader);
    }
    return status == LINE_END ? deliver_last(reader, line) : status;
}

uint64_t line_reader_offset(const line_reader *reader)
{
    return reader->received - reader->available;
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
    assert(reader->encoding != UNDECIDED);
    return reader->encoding == UTF16_LITTLE || reader->encoding == UTF16_BIG;
}
