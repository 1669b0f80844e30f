/* A text that grows as it is written. {0} is the empty one. A want of memory is remembered, so a
 * writer need not look at each step: whoever takes the text looks once. */
#ifndef DJ_CORE_TEXT_H
#define DJ_CORE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct dji_text {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} dji_text;

/* Add to the end: as printf would, or some bytes. */
__attribute__((format(printf, 2, 3))) void dji_print(dji_text *text, const char *format, ...);
void dji_append(dji_text *text, const char *bytes, size_t length);

/* The string, which lasts until the text changes; or NULL if memory ran out. */
const char *dji_string_of(const dji_text *text);

/* Tells one text from another, the same on every machine. */
uint64_t dji_hash(const dji_text *text);

/* Each leaves it empty. The first keeps its memory, to be written in again. */
void dji_text_clear(dji_text *text);
void dji_text_free(dji_text *text);

#endif
