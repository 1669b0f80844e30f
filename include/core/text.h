/* Texts: long ones that grow, and short ones that are passed by value. */
#ifndef DJ_CORE_TEXT_H
#define DJ_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A text that grows as it is written. {0} is the empty one. A want of memory is remembered, so a
 * writer need not look at each step: whoever takes the text looks once. */
typedef struct dji_text {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} dji_text;

/* Add to the end: as printf would, some bytes, or a number. */
__attribute__((format(printf, 2, 3))) void dji_print(dji_text *text, const char *format, ...);
void dji_append(dji_text *text, const char *bytes, size_t length);
void dji_append_number(dji_text *text, int64_t number);

/* The string, which lasts until the text changes; or NULL if memory ran out. */
const char *dji_string_of(const dji_text *text);

/* Tells one text from another, the same on every machine. */
uint64_t dji_hash(const dji_text *text);

/* Each leaves it empty. The first keeps its memory, to be written in again. */
void dji_text_clear(dji_text *text);
void dji_text_free(dji_text *text);

/* A short text that is returned by value, so that it can be used in place:
 * puts(dji_phrase_of("move %d", number).text). */

typedef struct dji_phrase {
    char text[512];
} dji_phrase;

/* Formats like printf. What does not fit is cut off. */
__attribute__((format(printf, 1, 2))) dji_phrase dji_phrase_of(const char *format, ...);

/* Adds to a phrase in the same way. */
__attribute__((format(printf, 2, 3))) void dji_phrase_add(dji_phrase *phrase, const char *format,
                                                          ...);

/* A refusal as a sentence, with a capital and a full stop. */
dji_phrase dji_sentence_of(const char *refusal);

/* The ending that a noun takes after this number: "" or "s". */
const char *dji_plural(int count);

#endif
