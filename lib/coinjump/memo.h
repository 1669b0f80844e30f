/* What the search remembers: a hash table from rows to numbers. A key is the whole row, two bits
 * a cell, so no answer depends on a hash not colliding. */
#ifndef DJ_LIB_COINJUMP_MEMO_H
#define DJ_LIB_COINJUMP_MEMO_H

#include <dropjump/coinjump.h>

#include <stdint.h>

enum {
    CELLS_PER_WORD = 32,
    MAX_KEY_WORDS = (DJ_MAX_ROW_LENGTH + CELLS_PER_WORD - 1) / CELLS_PER_WORD
};

/* Stands for the value of a key that is not in the table. */
enum { MEMO_ABSENT = INT32_MIN };

typedef struct {
    uint64_t *slots; /* each is a value, then `words` of key; a value of 0 marks a free slot */
    size_t capacity; /* 0 or a power of two */
    size_t count;
    size_t words;
} memo;

/* Empties a table, frees its memory and sets the size of its keys.
 * Pre:  the table is in use, or all zero.
 * Post: nothing is left to free. */
void dji_memo_reset(memo *table, size_t words);

/* Looks a key up.
 * Post: MEMO_ABSENT if it was never stored. */
int32_t dji_memo_get(const memo *table, const uint64_t *key);

/* Stores a value, in place of any that the key had.
 * Pre:  `value` is not MEMO_ABSENT.
 * Post: on DJ_NO_MEMORY the table is unchanged. */
dj_status dji_memo_put(memo *table, const uint64_t *key, int32_t value);

#endif
