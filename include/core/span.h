/* Pieces of text, and how a line falls into words. Nothing here knows the game. */
#ifndef DJ_CORE_SPAN_H
#define DJ_CORE_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The characters from `at` up to but not including `end`. */
typedef struct dji_span {
    const char *at;
    const char *end;
} dji_span;

/* Words lie between blanks, quotes and the separators , ; | -> => and tab. */
typedef struct dji_word {
    dji_span text;
    char separator; /* what came before it: a separator, ' ' for none, or DJI_EMPTY_FIELD */
} dji_word;

enum { DJI_EMPTY_FIELD = '\n' }; /* stands for two separators or more */

/* All of a string. */
static inline dji_span dji_span_of(const char *text)
{
    return (dji_span){text, text + strlen(text)};
}

/* The length of a span, and whether that is 0. */
static inline size_t dji_span_length(dji_span text)
{
    return (size_t)(text.end - text.at);
}

static inline bool dji_span_is_empty(dji_span text)
{
    return text.at == text.end;
}

/* The first character, or NUL for an empty span. */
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

/* Whether a character is one of a set, which NUL never is. */
static inline bool dji_is_one_of(char c, const char *set)
{
    for (size_t i = 0, count = strlen(set); i < count; i++) /* a literal set is unrolled */
        if (set[i] == c)
            return true;
    return false;
}

/* The span without the blanks and line ends around it; and without the quotes too. */
dji_span dji_span_trim(dji_span text);
dji_span dji_span_unquote(dji_span text);

/* Where `part` first occurs in the span, or NULL.
 * Pre: `part` is not empty. */
const char *dji_span_find(dji_span text, const char *part);

static inline bool dji_span_opens(dji_span text, const char *start)
{
    return strlen(start) <= dji_span_length(text) && memcmp(text.at, start, strlen(start)) == 0;
}

/* Whether the span is, in either letter case, another; or one of the blank-separated words of a
 * list. */
bool dji_span_is(dji_span text, dji_span other);
bool dji_span_is_among(dji_span text, const char *list);

/* How many of the span's characters are in a set. */
static inline int dji_span_count(dji_span text, const char *set)
{
    int count = 0;
    for (const char *at = text.at; at < text.end; at++)
        count += dji_is_one_of(*at, set);
    return count;
}

/* Whether the span has a character, and only characters of `set`. */
static inline bool dji_span_has_only(dji_span text, const char *set)
{
    for (const char *at = text.at; at < text.end; at++)
        if (!dji_is_one_of(*at, set))
            return false;
    return !dji_span_is_empty(text);
}

/* Takes the digits from the front of *text, and returns their value.
 * Post: -1 if there are none. Large values stop growing at a million or so. */
int dji_take_number(dji_span *text);

/* The value of a span of nothing but digits.
 * Post: as for dji_take_number; -1 for any other span. */
int dji_span_number(dji_span text);

/* Takes one character from the front of *text, which is not empty: all of its UTF-8, or of the
 * escapes that JSON has for it. */
dji_span dji_take_character(dji_span *text);

/* Takes all before the first `delimiter` from the front of *text, and drops the delimiter.
 * Post: without one, it takes everything. */
dji_span dji_take_until(dji_span *text, char delimiter);

/* Takes the next word from the front of *text, or returns false at its end. A # opens a comment,
 * which ends with its line. */
bool dji_take_word(dji_span *text, dji_word *taken);

/* The text alone of the next word, which at the end is empty; and the same without taking it. */
dji_span dji_next_word(dji_span *text);
dji_span dji_first_word(dji_span text);

/* Where the quote that opens a text closes, or NULL. As in CSV, a doubled one stands for itself. */
const char *dji_closing_quote(dji_span text);

/* Follows a literal of JSON, Python or NumPy, which opens with a bracket or a quote, to its end.
 * *depth counts the open brackets, and is 0 at first.
 * Post: NULL if it goes on; *depth can then take the next line. */
const char *dji_literal_end(dji_span text, int *depth);

/* Takes all before the first of `separators` that is not within a literal, trimmed, from the front
 * of *text, and drops the separator. */
dji_span dji_take_item(dji_span *text, const char *separators);

/* Replaces what editors and web pages put in place of ASCII: no-break spaces, curly quotes,
 * dashes, full-width digits, box drawing and the like. Drops colour codes.
 * Post: returns the new length, which is no greater. */
size_t dji_plain_ascii(char *text, size_t length);

/* --- Cuts typed or saved text into words, in place, and reads the numbers among them --- */

#define DJI_BLANKS " \t\f\v"

/* Removes the blanks around a text. The result lies within it. */
char *dji_trim(char *text);

/* Cuts a trimmed text after its first word, and returns the rest, trimmed, which may be "". */
char *dji_split_first_word(char *text);

/* Each reads decimal digits, the first after an optional sign, and nothing else: not "3.5", "4x",
 * " 4" or "". Post: *value is set only if the number is in range. */
bool dji_parse_integer(const char *text, int64_t min, int64_t max, int64_t *value);
bool dji_parse_uint64(const char *text, uint64_t *value);

#endif
