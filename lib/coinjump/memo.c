/* The table of rows: open addressing, doubled whenever it is half full. */
#include "solver.h"

#include <string.h>

enum { FIRST_CAPACITY = 256 };

static void flip_coin(row_key *key, int cell, bool is_tail)
{
    const unsigned bit = 2 * (unsigned)cell + !is_tail;
    const unsigned mirrored = 2 * (unsigned)key->length - 1 - bit;

    key->plain[bit / 64] ^= UINT64_C(1) << bit % 64;
    key->mirror[mirrored / 64] ^= UINT64_C(1) << mirrored % 64;
}

void dji_key_set(row_key *key, const dj_row *row)
{
    *key = (row_key){.length = row->length};
    for (int cell = 0; cell < row->length; cell++)
        if (row_cells(row)[cell] != DJ_GAP)
            flip_coin(key, cell, row_cells(row)[cell] == DJ_TAIL);
}

void dji_key_flip(row_key *key, row_move move)
{
    flip_coin(key, move.from, move.from < move.to);
    flip_coin(key, move.to, move.from < move.to);
}

/* The first word in which two keys differ, or else the last. Most keys are one word, for which this
 * is much quicker than a call to memcmp. */
static size_t deciding_word(const memo *table, const uint64_t *a, const uint64_t *b)
{
    size_t i = 0;

    while (i + 1 < table->words && a[i] == b[i])
        i++;
    return i;
}

static const uint64_t *lesser_image(const memo *table, const row_key *key)
{
    const size_t i = deciding_word(table, key->plain, key->mirror);

    return key->plain[i] < key->mirror[i] ? key->plain : key->mirror;
}

/* The slot that holds an image, or else the free one where it belongs. */
static uint64_t *find_slot(const memo *table, const uint64_t *image)
{
    /* Multiplying by 2^64 / phi carries each bit upward; a shift brings the high bits down. */
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = 0;

    for (size_t i = 0; i < table->words; i++) {
        hash = (hash ^ image[i]) * golden;
        hash ^= hash >> 32;
    }
    for (size_t index = (size_t)(hash * golden >> 32);; index++) {
        uint64_t *slot = table->slots + (index & (table->capacity - 1)) * (1 + table->words);
        const size_t i = deciding_word(table, slot + 1, image);
        if (slot[0] == 0 || slot[1 + i] == image[i])
            return slot;
    }
}

static bool grow(memo *table)
{
    const size_t slot_size = (1 + table->words) * sizeof *table->slots;
    memo larger = *table;

    larger.capacity = table->capacity == 0 ? FIRST_CAPACITY : 2 * table->capacity;
    larger.slots = calloc(larger.capacity, slot_size);
    if (larger.slots == NULL)
        return false;
    for (size_t index = 0; index < table->capacity; index++) {
        const uint64_t *slot = table->slots + index * (1 + table->words);
        if (slot[0] != 0)
            memcpy(find_slot(&larger, slot + 1), slot, slot_size);
    }
    free(table->slots);
    *table = larger;
    return true;
}

void dji_memo_reset(memo *table, int length)
{
    free(table->slots);
    *table = (memo){.words = (size_t)(length + CELLS_PER_WORD - 1) / CELLS_PER_WORD};
}

int64_t dji_memo_get(const memo *table, const row_key *key)
{
    return table->capacity > 0 ? (int64_t)find_slot(table, lesser_image(table, key))[0] : 0;
}

dj_status dji_memo_put(memo *table, const row_key *key, int64_t value)
{
    assert(value != 0);
    if (2 * table->count >= table->capacity && !grow(table))
        return DJ_NO_MEMORY;

    const uint64_t *image = lesser_image(table, key);
    uint64_t *slot = find_slot(table, image);
    table->count += slot[0] == 0;
    slot[0] = (uint64_t)value;
    memcpy(slot + 1, image, table->words * sizeof *image);
    return DJ_OK;
}
