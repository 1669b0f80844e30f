/* A checkpoint's file, in memory. */
#ifndef DJ_TESTS_SOLVER_STREAM_H
#define DJ_TESTS_SOLVER_STREAM_H

#include "checksum.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t at;
    size_t room; /* It doubles, since under a sanitizer every realloc copies. */
} stream;

static inline void write_bytes(void *context, const void *bytes, size_t size)
{
    stream *const s = context;
    if (s->size + size >= s->room) {
        s->room = 2 * (s->size + size) + 1;
        uint8_t *const grown = realloc(s->bytes, s->room);
        if (!grown)
            abort();
        s->bytes = grown;
    }
    memcpy(s->bytes + s->size, bytes, size);
    s->size += size;
    s->at = 0;
}

static inline size_t read_bytes(void *context, void *buffer, size_t size)
{
    stream *const s = context;
    size = size < s->size - s->at ? size : s->size - s->at;
    memcpy(buffer, s->bytes + s->at, size);
    s->at += size;
    return size;
}

static inline void seal(stream *file)
{
    const uint32_t crc = dji_crc32(0, file->bytes, file->size - 4);
    for (size_t i = 0; i < 4; i++)
        file->bytes[file->size - 4 + i] = (uint8_t)(crc >> 8 * i);
}

#endif
