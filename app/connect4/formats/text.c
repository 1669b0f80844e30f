/* Pieces of text, and how a line falls into words. */
#include "formats/text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

enum { IN_WORD, PADDING, SEPARATOR, COMMENT };

static const unsigned char roles[UCHAR_MAX + 1] = {
    [' '] = PADDING,    ['\r'] = PADDING,  ['\n'] = PADDING,  ['"'] = PADDING,   ['\''] = PADDING,
    ['\t'] = SEPARATOR, [','] = SEPARATOR, [';'] = SEPARATOR, ['|'] = SEPARATOR, ['#'] = COMMENT};

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

span span_trim(span text)
{
    while (text.at < text.end && is_blank(*text.at))
        text.at++;
    while (text.at < text.end && is_blank(text.end[-1]))
        text.end--;
    return text;
}

const char *span_find(span text, const char *part)
{
    return memmem(text.at, span_length(text), part, strlen(part));
}

bool span_is_among(span text, const char *list)
{
    const size_t length = span_length(text);
    for (span rest = {list, list + strlen(list)}; !span_is_empty(rest);) {
        const span entry = take_until(&rest, ' ');
        if (span_length(entry) == length && strncasecmp(entry.at, text.at, length) == 0)
            return true;
    }
    return false;
}

bool span_has_only(span text, const char *set)
{
    for (const char *at = text.at; at < text.end; at++)
        if (!is_one_of(*at, set))
            return false;
    return !span_is_empty(text);
}

int take_number(span *text)
{
    enum { LARGE = 1000000 };
    int value = is_digit(span_first(*text)) ? 0 : -1;
    for (; is_digit(span_first(*text)); text->at++)
        if (value < LARGE)
            value = value * 10 + (*text->at - '0');
    return value;
}

int span_number(span text)
{
    const int value = take_number(&text);
    return span_is_empty(text) ? value : -1;
}

span take_until(span *text, char delimiter)
{
    const char *const found = memchr(text->at, delimiter, span_length(*text));
    const span taken = {text->at, found ? found : text->end};
    text->at = found ? found + 1 : text->end;
    return taken;
}

bool take_word(span *text, word *taken)
{
    const char *at = text->at;
    char separator = ' ';
    for (; at < text->end && roles[(unsigned char)*at] != IN_WORD; at++) {
        if (roles[(unsigned char)*at] == COMMENT)
            return false;
        if (roles[(unsigned char)*at] == SEPARATOR)
            separator = (char)(separator == ' ' ? *at : EMPTY_FIELD);
    }
    if (at == text->end)
        return false;
    const char *const start = at;
    while (at < text->end && roles[(unsigned char)*at] == IN_WORD)
        at++;
    *taken = (word){{start, at}, separator};
    text->at = at;
    return true;
}

/* Returns how many bytes of the look-alike at the front of `text` to replace with *plain, or 0. */
static size_t find_look_alike(span text, char *plain)
{
    static const struct {
        const char *utf8;
        char plain;
    } look_alikes[] = {
        {u8"\u00A0", ' '},  {u8"\u2009", ' '},  {u8"\u202F", ' '},  {u8"\u3000", ' '},
        {u8"\u200B", '\0'}, {u8"\uFEFF", '\0'}, {u8"\u2018", '\''}, {u8"\u2019", '\''},
        {u8"\u201C", '"'},  {u8"\u201D", '"'},  {u8"\u2013", '-'},  {u8"\u2212", '-'},
        {u8"\u00B7", '.'},  {u8"\u00D7", 'x'},
    };
    for (size_t i = 0; i < sizeof look_alikes / sizeof *look_alikes; i++) {
        const size_t length = strlen(look_alikes[i].utf8);
        if (length <= span_length(text) && memcmp(text.at, look_alikes[i].utf8, length) == 0) {
            *plain = look_alikes[i].plain;
            return length;
        }
    }
    /* U+FF01 to U+FF5E are the full-width forms of ! to ~, in the same order. */
    const unsigned char *const bytes = (const unsigned char *)text.at;
    if (span_length(text) < 3 || bytes[0] != 0xEF || (bytes[1] | 1) != 0xBD || bytes[2] >> 6 != 2)
        return 0;
    const int code = ((bytes[1] & 1) << 6 | (bytes[2] & 0x3F)) + ' ';
    if (code <= ' ' || code > '~')
        return 0;
    *plain = (char)code;
    return 3;
}

static bool is_ascii(const char *text, size_t length)
{
    unsigned char all_bits = 0;
    for (size_t i = 0; i < length; i++)
        all_bits |= (unsigned char)text[i];
    return all_bits < 0x80;
}

size_t plain_ascii(char *text, size_t length)
{
    if (is_ascii(text, length))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length;) {
        char plain = text[i];
        const size_t replaced = find_look_alike((span){text + i, text + length}, &plain);
        if (plain != '\0' || !replaced)
            text[kept++] = plain;
        i += replaced ? replaced : 1;
    }
    return kept;
}
