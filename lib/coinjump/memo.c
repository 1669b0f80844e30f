/* The search's hash table: open addressing, doubled whenever it is half full. */
#include "search.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

static uint64_t *slot_at(const memo *table, size_t index)
{
    return table->slots + index * (1 + table->words);
}

static size_t hash_key(const uint64_t *key, size_t words)
{
    uint64_t hash = 0;

    /* Multiplying by 2^64 / phi carries each bit upward; the shift brings the high bits down. */
    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ key[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return (size_t)(hash * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

/* Most keys are one word, for which this loop is much quicker than a call to memcmp. */
static bool same_key(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

/* The slot that holds a key, or else the free one where it belongs. */
static uint64_t *find_slot(const memo *table, const uint64_t *key)
{
    for (size_t index = hash_key(key, table->words);; index++) {
        uint64_t *slot = slot_at(table, index & (table->capacity - 1));
        if (slot[0] == 0 || same_key(slot + 1, key, table->words))
            return slot;
    }
}

static dj_status grow(memo *table)
{
    const size_t slot_size = (1 + table->words) * sizeof *table->slots;
    memo larger = *table;

    larger.capacity = table->capacity == 0 ? FIRST_CAPACITY : 2 * table->capacity;
    larger.slots = calloc(larger.capacity, slot_size);
    if (larger.slots == NULL)
        return DJ_NO_MEMORY;
    for (size_t index = 0; index < table->capacity; index++) {
        const uint64_t *slot = slot_at(table, index);
        if (slot[0] != 0)
            memcpy(find_slot(&larger, slot + 1), slot, slot_size);
    }
    free(table->slots);
    *table = larger;
    return DJ_OK;
}

void dji_memo_reset(memo *table, size_t words)
{
    free(table->slots);
    *table = (memo){.words = words};
}

/* Values are stored less MEMO_ABSENT, so that a slot fresh from calloc reads as absent. */

int32_t dji_memo_get(const memo *table, const uint64_t *key)
{
    if (table->capacity == 0)
        return MEMO_ABSENT;
    return (int32_t)((int64_t)find_slot(table, key)[0] + MEMO_ABSENT);
}

dj_status dji_memo_put(memo *table, const uint64_t *key, int32_t value)
{
    assert(value != MEMO_ABSENT);
    if (2 * table->count >= table->capacity && grow(table) != DJ_OK)
        return DJ_NO_MEMORY;

    uint64_t *slot = find_slot(table, key);
    if (slot[0] == 0)
        table->count++;
    slot[0] = (uint64_t)((int64_t)value - MEMO_ABSENT);
    memcpy(slot + 1, key, table->words * sizeof *key);
    return DJ_OK;
}
