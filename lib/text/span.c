/* Pieces of text, and how a line falls into words. */
#include <core/span.h>

#include <core/text.h>

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { IN_WORD, PADDING, SEPARATOR, ARROW, COMMENT };

static const unsigned char roles[UCHAR_MAX + 1] = {
    [' '] = PADDING,    ['\r'] = PADDING,  ['\n'] = PADDING,  ['"'] = PADDING,   ['\''] = PADDING,
    ['\t'] = SEPARATOR, [','] = SEPARATOR, [';'] = SEPARATOR, ['|'] = SEPARATOR, ['#'] = COMMENT};

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

dji_span dji_span_trim(dji_span text)
{
    while (text.at < text.end && is_blank(*text.at))
        text.at++;
    while (text.at < text.end && is_blank(text.end[-1]))
        text.end--;
    return text;
}

dji_span dji_span_unquote(dji_span text)
{
    text = dji_span_trim(text);
    while (text.at < text.end && dji_is_one_of(*text.at, "\"'`"))
        text.at++;
    while (text.at < text.end && dji_is_one_of(text.end[-1], "\"'`"))
        text.end--;
    return dji_span_trim(text);
}

const char *dji_span_find(dji_span text, const char *part)
{
    const size_t length = strlen(part);
    assert(length > 0);
    for (; (text.at = memchr(text.at, *part, dji_span_length(text))); text.at++)
        if (length <= dji_span_length(text) && memcmp(text.at, part, length) == 0)
            break;
    return text.at;
}

bool dji_span_is(dji_span text, dji_span other)
{
    if (dji_span_length(text) != dji_span_length(other))
        return false;
    while (text.at < text.end && dji_lower_case(*text.at) == dji_lower_case(*other.at++))
        text.at++;
    return dji_span_is_empty(text);
}

bool dji_span_is_among(dji_span text, const char *list)
{
    const size_t length = dji_span_length(text);
    for (const char *at = list; *list != '\0'; list = at += *at == ' ') {
        while (*at != ' ' && *at != '\0')
            at++;
        if ((size_t)(at - list) == length && dji_span_is(text, (dji_span){list, at}))
            return true;
    }
    return false;
}

int dji_take_number(dji_span *text)
{
    enum { LARGE = 1000000 };
    const char *at = text->at;
    int value = 0;
    for (; at < text->end && dji_is_digit(*at); at++)
        value = value < LARGE ? value * 10 + (*at - '0') : value;
    value = at > text->at ? value : -1;
    text->at = at;
    return value;
}

int dji_span_number(dji_span text)
{
    const int value = dji_take_number(&text);
    return dji_span_is_empty(text) ? value : -1;
}

dji_span dji_take_character(dji_span *text)
{
    const char *const start = text->at;
    const bool is_escape = dji_span_length(*text) >= 6 && start[0] == '\\' && start[1] == 'u';
    const bool is_pair =
        is_escape && dji_span_length(*text) >= 12 && dji_lower_case(start[2]) == 'd';
    for (text->at += is_escape ? 6 + 6 * is_pair : 1; (dji_span_first(*text) & 0xC0) == 0x80;)
        text->at++;
    return (dji_span){start, text->at};
}

dji_span dji_take_until(dji_span *text, char delimiter)
{
    const char *const found = memchr(text->at, delimiter, dji_span_length(*text));
    const dji_span taken = {text->at, found ? found : text->end};
    text->at = found ? found + 1 : text->end;
    return taken;
}

/* The arrows -> and => are one separator each. */
static int role_of(const char *at, const char *end)
{
    return (*at == '-' || *at == '=') && at + 1 < end && at[1] == '>' ? ARROW
                                                                      : roles[(unsigned char)*at];
}

bool dji_take_word(dji_span *text, dji_word *taken)
{
    const char *at = text->at;
    char separator = ' ';
    for (int role; at < text->end && (role = role_of(at, text->end)) != IN_WORD;
         at += 1 + (role == ARROW)) {
        if (role == COMMENT && !(at = memchr(at, '\n', (size_t)(text->end - at))))
            return false;
        if (role == SEPARATOR || role == ARROW)
            separator = (char)(separator == ' ' ? *at : DJI_EMPTY_FIELD);
    }
    const char *const start = at;
    while (at < text->end && role_of(at, text->end) == IN_WORD)
        at++;
    if (at == start)
        return false;
    *taken = (dji_word){{start, at}, separator};
    text->at = at;
    return true;
}

dji_span dji_next_word(dji_span *text)
{
    dji_word word;
    return dji_take_word(text, &word) ? word.text : (dji_span){text->end, text->end};
}

dji_span dji_first_word(dji_span text)
{
    return dji_next_word(&text);
}

const char *dji_closing_quote(dji_span text)
{
    for (const char *at = text.at + 1; at < text.end; at++)
        if (*at == *text.at && (++at == text.end || *at != *text.at))
            return at - 1;
    return NULL;
}

const char *dji_literal_end(dji_span text, int *depth)
{
    char quote = '\0';
    for (const char *at = text.at; at < text.end; at++) {
        if (*at >= ',' && *at <= ':' && (quote || *depth > 0))
            continue; /* most of a board */
        if (quote && *at == '\\' && at + 1 < text.end)
            at++;
        else if (quote)
            quote = (char)(*at == quote ? '\0' : quote);
        else if (*at == '"' || *at == '\'')
            quote = *at;
        else
            *depth += dji_is_one_of(*at, "[{(") - dji_is_one_of(*at, "]})");
        if (!quote && *depth <= 0)
            return at + 1;
    }
    return NULL;
}

dji_span dji_take_item(dji_span *text, const char *separators)
{
    const char *const start = text->at;
    while (!dji_span_is_empty(*text) && !dji_is_one_of(*text->at, separators)) {
        const char *const next = dji_literal_end(*text, &(int){0});
        text->at = next ? next : text->end;
    }
    const dji_span item = {start, text->at};
    text->at += !dji_span_is_empty(*text);
    return dji_span_trim(item);
}

/* What a character stands for in ASCII: NUL if it is invisible, or -1 if it is no look-alike. */
static int plain_form_of(uint32_t code)
{
    static const uint16_t codes[] = u"\u00A0\u2009\u202F\u3000\u20E3\u2018\u2019\u201C\u201D\u2013"
                                    u"\u2212\u2500\u00B7\u00D7\u2502\u2503\u2551\u200B\uFEFF\uFE0F";
    static const char forms[sizeof codes / sizeof *codes] = "     ''\"\"---.x|||";
    for (size_t i = 0; codes[i] != 0; i++)
        if (codes[i] == code)
            return forms[i];
    if (code >= 0x2500 && code < 0x2580) /* the rest of the box drawing */
        return '+';
    return code >= 0xFF01 && code <= 0xFF5E ? (int)code - 0xFF01 + '!' : -1; /* full-width forms */
}

/* Of the terminal's colour code that a text opens with, or 0. */
static size_t colour_code_length(dji_span text)
{
    if (!dji_span_opens(text, "\x1B["))
        return 0;
    const char *at = text.at + 2;
    while (at < text.end && dji_is_one_of(*at, "0123456789;"))
        at++;
    return at < text.end && *at == 'm' ? (size_t)(at + 1 - text.at) : 0;
}

size_t dji_plain_ascii(char *text, size_t length)
{
    unsigned char all_bits = 0;
    for (size_t i = 0; i < length; i++)
        all_bits |= (unsigned char)text[i];
    if (all_bits < 0x80 && !memchr(text, '\x1B', length))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length;) {
        uint32_t code = 0;
        const size_t colour = colour_code_length((dji_span){text + i, text + length});
        const size_t size = colour ? colour : dji_decode(text + i, length - i, &code);
        const int plain = colour ? '\0' : plain_form_of(code);
        if (plain != '\0')
            text[kept++] = (char)(plain < 0 ? text[i] : plain);
        i += plain < 0 ? 1 : size;
    }
    return kept;
}

/* --- Strings that are cut in place, and their numbers --- */

char *dji_trim(char *text)
{
    text += strspn(text, DJI_BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(DJI_BLANKS, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

char *dji_split_first_word(char *text)
{
    char *const end = text + strcspn(text, DJI_BLANKS);
    if (*end == '\0')
        return end;
    *end = '\0';
    return dji_trim(end + 1);
}

static bool is_digits(const char *text)
{
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0';
}

bool dji_parse_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    assert(min <= max);
    errno = 0;
    const long long number = strtoll(text, NULL, 10);
    if (!is_digits(text + (*text == '-' || *text == '+')) || errno == ERANGE || number < min ||
        number > max)
        return false;
    *value = number;
    return true;
}

bool dji_parse_uint64(const char *text, uint64_t *value)
{
    errno = 0;
    const unsigned long long number = strtoull(text, NULL, 10);
    if (!is_digits(text) || errno == ERANGE)
        return false;
    *value = number;
    return true;
}
