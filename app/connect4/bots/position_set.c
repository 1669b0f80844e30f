/* A hash table of whole keys, with linear probing. */
#include "position_set.h"

#include <core/dice.h>

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

__extension__ typedef unsigned __int128 cell_bits;

/* Each column takes rows + 1 bits: one for each disc, set for X, and a set one above them. So no
 * board gives 0, which marks a free place. */
typedef struct position_key {
    uint64_t high;
    uint64_t low;
    uint8_t tag;
} position_key;

static position_key key_of(const dj_board *board, uint8_t tag)
{
    const int stride = dj_board_rows(board) + 1;
    cell_bits forward = 0;
    cell_bits mirrored = 0;
    for (int column = 0; column < dj_board_columns(board); column++) {
        cell_bits bits = 1;
        for (int row = dj_board_height(board, column) - 1; row >= 0; row--)
            bits = bits << 1 | (dj_board_cell(board, column, row) == DJ_X);
        forward = forward << stride | bits;
        mirrored |= bits << column * stride;
    }
    const cell_bits least = forward < mirrored ? forward : mirrored;
    return (position_key){(uint64_t)(least >> 64), (uint64_t)least, tag};
}

/* Where a key is, or else the free place where it would go. */
static position_key *find(const position_set *set, position_key key)
{
    uint64_t hash = key.high + key.tag;
    hash = dji_roll(&hash) ^ key.low;
    for (size_t i = (size_t)dji_roll(&hash);; i++) {
        position_key *const place = &set->keys[i % set->capacity];
        if (!place->low ||
            (place->low == key.low && place->high == key.high && place->tag == key.tag))
            return place;
    }
}

bool position_set_has(const position_set *set, const dj_board *board, uint8_t tag)
{
    return set->count > 0 && find(set, key_of(board, tag))->low;
}

static bool grow(position_set *set)
{
    const size_t capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
    const position_set larger = {calloc(capacity, sizeof *set->keys), capacity, set->count};
    if (!larger.keys)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->keys[i].low)
            *find(&larger, set->keys[i]) = set->keys[i];
    free(set->keys);
    *set = larger;
    return true;
}

bool position_set_add(position_set *set, const dj_board *board, uint8_t tag)
{
    if (4 * set->count >= 3 * set->capacity && !grow(set))
        return false;
    const position_key key = key_of(board, tag);
    *find(set, key) = key;
    set->count++;
    return true;
}

void position_set_free(position_set *set)
{
    free(set->keys);
    *set = (position_set){0};
}
