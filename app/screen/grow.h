/* Arrays that grow. */
#ifndef DJ_APP_SCREEN_GROW_H
#define DJ_APP_SCREEN_GROW_H

#include <stdint.h>
#include <stdlib.h>

/* Doubles an array's capacity, as realloc would. On NULL the array and *capacity are unchanged. */
static inline void *grow_array(void *array, size_t *capacity, size_t item_size)
{
    if (*capacity > SIZE_MAX / 2 / item_size)
        return NULL;
    const size_t larger = *capacity ? 2 * *capacity : 64;
    void *const moved = realloc(array, larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}

#endif
