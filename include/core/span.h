/* Pieces of text, and how a line falls into words. Nothing here knows the game. */
#ifndef DJ_CORE_SPAN_H
#define DJ_CORE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

/* The characters from `at` up to but not including `end`. */
typedef struct dji_span {
    const char *at;
    const char *end;
} dji_span;

/* Words lie between blanks, quotes and the separators , ; | and tab. */
typedef struct dji_word {
    dji_span text;
    char separator; /* what came before it: a separator, ' ' for none, or DJI_EMPTY_FIELD */
} dji_word;

enum { DJI_EMPTY_FIELD = '\n' }; /* stands for two separators or more */

/* The length of a span, and whether that is 0. */
static inline size_t dji_span_length(dji_span text)
{
    return (size_t)(text.end - text.at);
}

static inline bool dji_span_is_empty(dji_span text)
{
    return text.at == text.end;
}

/* The first character.
 * Post: NUL for an empty span. */
static inline char dji_span_first(dji_span text)
{
    return *(dji_span_is_empty(text) ? "" : text.at);
}

/* Like isdigit, isalpha and tolower, but for ASCII alone in every locale. */
static inline bool dji_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char dji_lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool dji_is_letter(char c)
{
    return dji_lower_case(c) >= 'a' && dji_lower_case(c) <= 'z';
}

/* Whether a character is one of a set.
 * Post: false for NUL. */
static inline bool dji_is_one_of(char c, const char *set)
{
    while (*set != '\0' && *set != c)
        set++;
    return *set != '\0';
}

/* The span without the blanks and line ends around it.
 * Post: it lies within `text`. */
dji_span dji_span_trim(dji_span text);

/* Where `part` first occurs in the span, or NULL.
 * Pre: `part` is not empty. */
const char *dji_span_find(dji_span text, const char *part);

/* Whether the span is, in either letter case, one of the blank-separated words of `list`.
 * Pre:  `list` is in lower case.
 * Post: false for an empty span. */
bool dji_span_is_among(dji_span text, const char *list);

/* Whether the span has a character, and only characters of `set`. */
bool dji_span_has_only(dji_span text, const char *set);

/* Takes the digits from the front of *text, and returns their value.
 * Post: -1 if there are none. Large values stop growing at a million or so. */
int dji_take_number(dji_span *text);

/* The value of a span of nothing but digits.
 * Post: as for dji_take_number; -1 for any other span. */
int dji_span_number(dji_span text);

/* Takes all before the first `delimiter` from the front of *text, and drops the delimiter.
 * Post: without one, it takes everything. */
dji_span dji_take_until(dji_span *text, char delimiter);

/* Takes the next word from the front of *text.
 * Post: false at the end, and at a # that opens a comment. */
bool dji_take_word(dji_span *text, dji_word *taken);

/* Replaces what editors and web pages put in place of ASCII: no-break spaces, curly quotes,
 * dashes, full-width digits and the like.
 * Post: returns the new length, which is no greater. */
size_t dji_plain_ascii(char *text, size_t length);

#endif
