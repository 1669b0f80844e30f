/* The naive Coin Jump. */
#include "naive_row.h"

#include "support/test.h"

enum { MEMORY_SIZE = 4000037 }; /* a prime */

static uint64_t remembered_keys[MEMORY_SIZE];
static int16_t remembered_lengths[MEMORY_SIZE];
static size_t remembered_count;

bool naive_is_legal(const char *row, dj_jump_rule rule, int from, int to)
{
    const int length = (int)strlen(row);

    if (from < 0 || from >= length || to < 0 || to >= length || row[to] != '_')
        return false;
    if (row[from] == 'X' && to == from + 2)
        return row[from + 1] == 'O' || (row[from + 1] == 'X' && rule == DJ_JUMP_ANY);
    if (row[from] == 'O' && to == from - 2)
        return row[from - 1] == 'X' || (row[from - 1] == 'O' && rule == DJ_JUMP_ANY);
    return (row[from] == 'X' && to == from + 1) || (row[from] == 'O' && to == from - 1);
}

bool naive_is_solved(const char *row)
{
    row += strspn(row, "O");
    row += strspn(row, "_");
    return row[strspn(row, "X")] == '\0';
}

/* The row as a number in base 3, after a first digit for the rule. */
static uint64_t key_of(const char *row, dj_jump_rule rule)
{
    uint64_t key = rule == DJ_JUMP_ANY ? 1 : 2;

    for (; *row != '\0'; row++)
        key = 3 * key + (*row == 'X' ? 1U : 0U) + (*row == 'O' ? 2U : 0U);
    return key;
}

static size_t place_of(uint64_t key)
{
    size_t place = key * 1000003 % MEMORY_SIZE;

    while (remembered_keys[place] != 0 && remembered_keys[place] != key)
        place = (place + 1) % MEMORY_SIZE;
    return place;
}

static int try_every_move(const char *row, dj_jump_rule rule)
{
    int best = UNSOLVABLE;

    for (int to = 0; row[to] != '\0'; to++) {
        for (int from = to - 2; row[to] == '_' && from <= to + 2; from++) {
            if (!naive_is_legal(row, rule, from, to))
                continue;
            char next[NAIVE_MAX_LENGTH + 1];
            memcpy(next, row, strlen(row) + 1);
            next[to] = row[from];
            next[from] = '_';
            const int rest = naive_shortest(next, rule);
            if (rest != UNSOLVABLE && (best == UNSOLVABLE || rest + 1 < best))
                best = rest + 1;
        }
    }
    return best;
}

int naive_shortest(const char *row, dj_jump_rule rule)
{
    const uint64_t key = key_of(row, rule);

    if (remembered_keys[place_of(key)] == 0) {
        const int length = naive_is_solved(row) ? 0 : try_every_move(row, rule);
        require(++remembered_count < MEMORY_SIZE, "the naive search is out of room");
        remembered_lengths[place_of(key)] = (int16_t)length;
        remembered_keys[place_of(key)] = key;
    }
    return remembered_lengths[place_of(key)];
}
