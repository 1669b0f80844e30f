/* The transposition table: bounds on the scores of positions, shared by threads without waiting.
 *
 * An entry holds its whole key, so no answer rests on a hash not colliding. Each bucket is under a
 * seqlock, a version that is odd while a thread writes to it: a reader that sees it change believes
 * nothing that it read, and a second writer gives up. Losing an entry costs only time. */
#ifndef DJ_LIB_CONNECT4_SOLVER_TABLE_H
#define DJ_LIB_CONNECT4_SOLVER_TABLE_H

#include "connect4/board.h"

#include <core/platform.h>

#include <stdatomic.h>
#include <stddef.h>

enum { TABLE_WAYS = 3, TABLE_MOST_WORDS = 4 };

/* Added to a proof's size, wherever one is given or returned below, it says that the search of that
 * position has only begun. The size is then a guess, but the bounds are not. */
#define TABLE_BEGUN (UINT64_C(1) << 63)

/* Added likewise, it says that the bounds come from a sketch, and so may be false. Only a look-up
 * that asks for such entries sees them. */
#define TABLE_SKETCH (UINT64_C(1) << 62)

/* A size that grows into these only makes its entry less useful. */
#define TABLE_FLAGS (TABLE_BEGUN | TABLE_SKETCH)

typedef struct {
    uint64_t words[TABLE_MOST_WORDS]; /* two are used on boards that fit 64 bits */
    uint32_t left;                    /* the number of empty cells; never 0 */
} table_key;

/* One cache line with keys of two words, and two lines with keys of four. */
typedef struct {
    _Atomic uint32_t version;
    _Atomic uint32_t data[TABLE_WAYS]; /* from the low byte: left, lower, upper and effort */
    _Atomic uint64_t keys[];
} table_bucket;

/* The flags, as an entry's data holds them: in the top bits of left and of effort. */
#define TABLE_BEGUN_BIT (UINT32_C(1) << 7)
#define TABLE_SKETCH_BIT (UINT32_C(1) << 31)

/* Only the first `in_use` buckets are used. They grow with the work done, so that an easy position
 * stays in the processor's cache and never waits for the system to supply memory. */
typedef struct {
    dji_pages pages;
    _Atomic size_t in_use;
    size_t capacity;
    int words;
    _Alignas(64) _Atomic uint64_t stores; /* kept apart from what every look-up reads */
    atomic_flag growing;
    size_t unmoved; /* buckets whose entries are still where a smaller table put them */
    atomic_int users;
} table;

/* Makes an empty table of at most `bytes`, for keys of `words` words.
 * Pre:  `bytes` holds a few buckets.
 * Post: NULL if the memory cannot be had; otherwise it has one user. */
table *dji_table_new(size_t bytes, int words);

/* Add and remove a user. The last to leave frees the table, which may be NULL. */
table *dji_table_share(table *t);
void dji_table_release(table *t);

/* Makes the table as it was when new.
 * Pre: no other thread is using it. */
void dji_table_clear(table *t);

/* Reports some stores, and uses more of the table if it is getting full.
 * Post: entries may have moved, a few thousand at most. Those still to move cannot be found. */
void dji_table_note_stores(table *t, uint64_t stores);

/* Grows at once, as far as it may, to a bucket for each of so many entries to come.
 * Pre:  no other thread is using it.
 * Post: the entries that it had may be lost. */
void dji_table_reserve(table *t, size_t entries);

/* An entry outside the table. key.left is in the data. */
typedef struct {
    table_key key;
    uint32_t data;
} table_entry;

/* Copies the entries of a bucket that is in use, and returns how many: none during a write. */
int dji_table_read(const table *t, size_t index, table_entry entries[TABLE_WAYS]);

/* Stores an entry that was read from a table with keys of the same width. */
void dji_table_restore(table *t, table_entry entry);

/* The size of a bucket in bytes: a whole number of cache lines. */
INLINE size_t table_bucket_size(int words)
{
    assert(words == 2 || words == TABLE_MOST_WORDS);
    return 32 * (size_t)words;
}

/* Replaces the first word of a key by a hash of all of it. Nothing is lost: given the other words
 * every step can be undone, so different keys stay different.
 * Pre:  `words` is the table's, here and below; passing it lets the loops be unrolled.
 * Post: the key is ready for the functions below. */
INLINE void table_mix(table_key *key, int words)
{
    static const uint64_t odd[] = {0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xA24BAED4963EE407,
                                   0x9FB21C651E98DF25};
    uint64_t sum = key->left;
    for (int i = 0; i < words; i++)
        sum += key->words[i] * odd[i];
    key->words[0] = (sum ^ (sum >> 32)) * 0xD6E8FEB86659FD93;
}

/* The bucket for a key, found by scaling its hash to the number in use.
 * Post: when the table grows, a key never moves to an earlier bucket. */
INLINE table_bucket *table_bucket_at(const table *t, const table_key *key, int words)
{
    const size_t in_use = atomic_load_explicit(&t->in_use, memory_order_relaxed);
    const size_t index = (size_t)(((cell_set)key->words[0] * in_use) >> 64);
    return (table_bucket *)(t->pages.bytes + index * table_bucket_size(words));
}

/* Acquiring loads and releasing stores keep the entries between the two looks at the version. */
#define TABLE_LOAD(field) atomic_load_explicit(&(field), memory_order_acquire)
#define TABLE_STORE(field, value) atomic_store_explicit(&(field), value, memory_order_release)

/* The parts of an entry's data. Scores are stored with 128 added.
 * Post: an empty entry has no cells left and no effort. */
INLINE uint32_t table_left(uint32_t data)
{
    return data & 0x7F;
}

INLINE int table_lower(uint32_t data)
{
    return (int)(data >> 8 & 0xFF) - 128;
}

INLINE int table_upper(uint32_t data)
{
    return (int)(data >> 16 & 0xFF) - 128;
}

INLINE uint32_t table_effort(uint32_t data)
{
    return data >> 24 & 0x7F;
}

/* An effort is the number of binary digits in a proof's size. This is the middle of that range,
 * with the entry's flags. */
INLINE uint64_t table_proof_size(uint32_t data)
{
    return UINT64_C(3) << 62 >> (64 - table_effort(data)) % 64 |
           (data & TABLE_BEGUN_BIT ? TABLE_BEGUN : 0) |
           (data & TABLE_SKETCH_BIT ? TABLE_SKETCH : 0);
}

/* The way whose first word is the key's. No two have the same, but the rest may yet differ.
 * Post: -1 if there is none. */
INLINE int table_way_of(table_bucket *bucket, const table_key *key, int words)
{
#pragma GCC unroll 3
    for (int way = 0; way < TABLE_WAYS; way++)
        if (TABLE_LOAD(bucket->keys[way * words]) == key->words[0])
            return way;
    return -1;
}

/* Narrows two bounds to what the table knows of a position, or with `sketches`, to what it guesses.
 * Post: about the size of their proof; or 0, with the bounds unchanged, if it knows nothing. */
INLINE uint64_t table_narrow(const table *t, const table_key *key, int words, bool sketches,
                             int *lower, int *upper)
{
    table_bucket *const bucket = table_bucket_at(t, key, words);
    const uint32_t version = TABLE_LOAD(bucket->version);
    const int way = table_way_of(bucket, key, words);
    if (way < 0)
        return 0;
    const uint32_t data = TABLE_LOAD(bucket->data[way]);
    uint64_t difference = table_left(data) ^ key->left;
    for (int i = 1; i < words; i++)
        difference |= TABLE_LOAD(bucket->keys[way * words + i]) ^ key->words[i];
    if (difference != 0 || TABLE_LOAD(bucket->version) != (version & ~1U))
        return 0;
    if (data & TABLE_SKETCH_BIT && !sketches)
        return 0;
    *lower = table_lower(data) > *lower ? table_lower(data) : *lower;
    *upper = table_upper(data) < *upper ? table_upper(data) : *upper;
    return table_proof_size(data);
}

/* Takes a bucket for writing.
 * Post: false if another thread has it; otherwise the caller must unlock it. */
INLINE bool table_lock(table_bucket *bucket, uint32_t *version)
{
    *version = atomic_load_explicit(&bucket->version, memory_order_relaxed) & ~1U;
    return atomic_compare_exchange_strong(&bucket->version, version, *version + 1);
}

/* Gives a bucket back, with the version that table_lock gave. */
INLINE void table_unlock(table_bucket *bucket, uint32_t version)
{
    TABLE_STORE(bucket->version, version + 2);
}

/* The way that took least effort.
 * Pre:  the caller has locked the bucket.
 * Post: an empty one, if there is any. */
INLINE int table_cheapest_way(table_bucket *bucket)
{
    uint32_t least = UINT32_MAX;
#pragma GCC unroll 3
    for (uint32_t way = 0; way < TABLE_WAYS; way++) {
        const uint32_t rank = table_effort(TABLE_LOAD(bucket->data[way])) << 2 | way;
        least = rank < least ? rank : least;
    }
    return (int)(least & 3);
}

/* Stores bounds in place of the key's earlier ones, or else of the entry that took least effort.
 * Pre:  they are true, unless `nodes`, the size of their proof, has TABLE_SKETCH.
 * Post: nothing is stored if another thread was writing to the bucket. */
INLINE void table_store(table *t, const table_key *key, int words, int lower, int upper,
                        uint64_t nodes)
{
    assert(words == t->words);
    table_bucket *const bucket = table_bucket_at(t, key, words);
    uint32_t version = 0;
    if (!table_lock(bucket, &version))
        return;

    const uint32_t effort = 64 - (uint32_t)__builtin_clzll((nodes & ~TABLE_FLAGS) | 1);
    const uint32_t flags =
        (nodes & TABLE_BEGUN ? TABLE_BEGUN_BIT : 0) | (nodes & TABLE_SKETCH ? TABLE_SKETCH_BIT : 0);
    int way = table_way_of(bucket, key, words);
    if (way < 0)
        way = table_cheapest_way(bucket);
    for (int i = 0; i < words; i++)
        TABLE_STORE(bucket->keys[way * words + i], key->words[i]);
    TABLE_STORE(bucket->data[way], flags | key->left | (uint32_t)(lower + 128) << 8 |
                                       (uint32_t)(upper + 128) << 16 | effort << 24);

    /* Every sixteenth store ages one entry, or old work would fill the table for ever. */
    if (version % 32 == 30) {
        _Atomic uint32_t *const aged = &bucket->data[version / 32 % TABLE_WAYS];
        if (table_effort(TABLE_LOAD(*aged)) > 1)
            TABLE_STORE(*aged, TABLE_LOAD(*aged) - (1U << 24));
    }
    table_unlock(bucket, version);
}

#endif
