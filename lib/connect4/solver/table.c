/* The table's memory: getting it, growing into it and clearing it. */
#include "connect4/solver/table.h"

#include <stdlib.h>
#include <string.h>

/* The table grows when it has had about twice as many stores as it has entries. Sooner, and the
 * cache misses cost more than the lost entries do. */
enum { FIRST_BUCKETS = 1024, STORES_PER_BUCKET = 6, GROWTH = 4, MOVED_AT_ONCE = 4096 };

static void start_small(table *t)
{
    atomic_store(&t->in_use, t->capacity < FIRST_BUCKETS ? t->capacity : FIRST_BUCKETS);
    atomic_store(&t->stores, 0);
    t->unmoved = 0;
}

table *dji_table_new(size_t bytes, int words)
{
    assert(bytes >= table_bucket_size(words));
    table *const t = aligned_alloc(_Alignof(table), sizeof *t);
    if (!t)
        return NULL;
    *t = (table){.capacity = bytes / table_bucket_size(words),
                 .words = words,
                 .pages = dji_pages_new(bytes),
                 .growing = ATOMIC_FLAG_INIT,
                 .users = 1};
    if (!t->pages.bytes) {
        free(t);
        return NULL;
    }
    start_small(t);
    return t;
}

table *dji_table_share(table *t)
{
    atomic_fetch_add(&t->users, 1);
    return t;
}

void dji_table_release(table *t)
{
    if (t && atomic_fetch_sub(&t->users, 1) == 1) {
        dji_pages_free(t->pages);
        free(t);
    }
}

void dji_table_clear(table *t)
{
    memset(t->pages.bytes, 0, atomic_load(&t->in_use) * table_bucket_size(t->words));
    start_small(t);
}

static table_bucket *bucket_number(const table *t, size_t index)
{
    return (table_bucket *)(t->pages.bytes + index * table_bucket_size(t->words));
}

/* Copies the entries that are not empty, and returns how many there are. */
static int copy_entries(const table *t, table_bucket *bucket, table_entry entries[TABLE_WAYS])
{
    int count = 0;
    for (int way = 0; way < TABLE_WAYS; way++) {
        entries[count].data = TABLE_LOAD(bucket->data[way]);
        for (int i = 0; i < t->words; i++)
            entries[count].key.words[i] = TABLE_LOAD(bucket->keys[way * t->words + i]);
        count += entries[count].data != 0;
    }
    return count;
}

int dji_table_read(const table *t, size_t index, table_entry entries[TABLE_WAYS])
{
    table_bucket *const bucket = bucket_number(t, index);
    const uint32_t version = TABLE_LOAD(bucket->version);
    const int count = copy_entries(t, bucket, entries);
    return TABLE_LOAD(bucket->version) == (version & ~1U) ? count : 0;
}

void dji_table_restore(table *t, table_entry entry)
{
    const uint32_t data = entry.data;
    entry.key.left = table_left(data);
    table_store(t, &entry.key, t->words, table_lower(data), table_upper(data),
                table_proof_size(data));
}

/* Takes the entries out of a bucket and stores them where they now belong. */
static void rehome(table *t, table_bucket *bucket)
{
    table_entry entries[TABLE_WAYS];
    uint32_t version = 0;
    if (!table_lock(bucket, &version))
        return;
    const int count = copy_entries(t, bucket, entries);
    for (int way = 0; way < TABLE_WAYS; way++) {
        TABLE_STORE(bucket->data[way], 0);
        TABLE_STORE(bucket->keys[way * t->words], 0);
    }
    table_unlock(bucket, version);
    for (int i = 0; i < count; i++)
        dji_table_restore(t, entries[i]);
}

static void grow(table *t)
{
    const size_t in_use = atomic_load(&t->in_use);
    atomic_store(&t->in_use, in_use > t->capacity / GROWTH ? t->capacity : in_use * GROWTH);
}

void dji_table_reserve(table *t, size_t entries)
{
    while (atomic_load(&t->in_use) < (entries < t->capacity ? entries : t->capacity))
        grow(t);
    atomic_fetch_add(&t->stores, entries);
}

void dji_table_note_stores(table *t, uint64_t stores)
{
    const uint64_t total = atomic_fetch_add(&t->stores, stores) + stores;
    if (atomic_flag_test_and_set(&t->growing))
        return;
    const size_t in_use = atomic_load(&t->in_use);
    if (total > in_use * STORES_PER_BUCKET && in_use < t->capacity && t->unmoved == 0) {
        grow(t);
        t->unmoved = in_use;
    }
    /* From the end, so that entries move into buckets that have been dealt with; and a part at a
     * time, so that the search can still be cancelled. */
    for (int i = 0; i < MOVED_AT_ONCE && t->unmoved > 0; i++)
        rehome(t, bucket_number(t, --t->unmoved));
    atomic_flag_clear(&t->growing);
}
