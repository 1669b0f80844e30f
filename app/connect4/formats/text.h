/* Pieces of text, and how a line falls into words. Nothing here knows the game. */
#ifndef CONNECT4_FORMATS_TEXT_H
#define CONNECT4_FORMATS_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* The characters from `at` up to but not including `end`. */
typedef struct span {
    const char *at;
    const char *end;
} span;

/* Words lie between blanks, quotes and the separators , ; | and tab. */
typedef struct word {
    span text;
    char separator; /* what came before it: a separator, ' ' for none, or EMPTY_FIELD */
} word;

enum { EMPTY_FIELD = '\n' }; /* stands for two separators or more */

/* The length of a span, and whether that is 0.
 * Pre:  none.
 * Post: none. */
static inline size_t span_length(span text)
{
    return (size_t)(text.end - text.at);
}

static inline bool span_is_empty(span text)
{
    return text.at == text.end;
}

/* The first character.
 * Pre:  none.
 * Post: NUL for an empty span. */
static inline char span_first(span text)
{
    return *(span_is_empty(text) ? "" : text.at);
}

/* Like isdigit, isalpha and tolower, but for ASCII alone in every locale.
 * Pre:  none.
 * Post: none. */
static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

/* Whether a character is one of a set.
 * Pre:  none.
 * Post: false for NUL. */
static inline bool is_one_of(char c, const char *set)
{
    while (*set != '\0' && *set != c)
        set++;
    return *set != '\0';
}

/* The span without the blanks and line ends around it.
 * Pre:  none.
 * Post: it lies within `text`. */
span span_trim(span text);

/* Where `part` first occurs in the span.
 * Pre:  none.
 * Post: NULL if it does not. */
const char *span_find(span text, const char *part);

/* Whether the span is, in either letter case, one of the blank-separated words of `list`.
 * Pre:  `list` is in lower case.
 * Post: false for an empty span. */
bool span_is_among(span text, const char *list);

/* Whether the span has a character, and only characters of `set`.
 * Pre:  none.
 * Post: none. */
bool span_has_only(span text, const char *set);

/* Takes the digits from the front of *text, and returns their value.
 * Pre:  none.
 * Post: -1 if there are none. Large values stop growing at a million or so. */
int take_number(span *text);

/* The value of a span of nothing but digits.
 * Pre:  none.
 * Post: as for take_number; -1 for any other span. */
int span_number(span text);

/* Takes all before the first `delimiter` from the front of *text, and drops the delimiter.
 * Pre:  none.
 * Post: without one, it takes everything. */
span take_until(span *text, char delimiter);

/* Takes the next word from the front of *text.
 * Pre:  none.
 * Post: false at the end, and at a # that opens a comment. */
bool take_word(span *text, word *taken);

/* Replaces what editors and web pages put in place of ASCII: no-break spaces, curly quotes,
 * dashes, full-width digits and the like.
 * Pre:  `text` has `length` bytes.
 * Post: returns the new length, which is no greater. */
size_t plain_ascii(char *text, size_t length);

#endif
