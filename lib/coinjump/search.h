/* Rows with several gaps: a memoised depth-first search. docs/coinjump.md explains it. */
#ifndef DJ_LIB_COINJUMP_SEARCH_H
#define DJ_LIB_COINJUMP_SEARCH_H

#include "row.h"

#include <core/budget.h>
#include <dropjump/coinjump.h>

#include <stdint.h>

/* What the search remembers: a hash table from rows to numbers. A key is the whole row, two bits
 * a cell, so no answer depends on a hash not colliding. */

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

/* --- The search --- */

/* About a millisecond's worth of steps on a short row. */
enum { WATCH_INTERVAL = 8192 };

/* Makes a solver draw on a budget, and returns it. Every search for a game begins with this, so a
 * budget is never used after its time. */
dj_row_solver *dji_watched_solver(dj_row_solver *solver, dji_budget *budget);

/* A state on the path from the root. Solutions can be too long for the call stack. */
typedef struct {
    row_move move; /* the move being tried */
    int cursor;    /* for dji_row_next_move */
    int best;      /* the state's value, from the moves tried so far */
} search_frame;

typedef struct {
    size_t limit;
    dj_row_watcher watcher;
    void *context;

    /* Only a stretch of the caller's row is searched: outside it all coins are finished. */
    row_span stretch;
    dj_row row;
    uint64_t key[MAX_KEY_WORDS];
    uint64_t mirror_key[MAX_KEY_WORDS];

    memo known;
    search_frame *path;
    size_t depth, path_capacity;
} row_search;

/* Frees all that a search remembers.
 * Pre:  the search is in use, or all zero.
 * Post: it keeps its limit and watcher, and may be run again. */
void dji_search_forget(row_search *search);

/* Finds the number of moves in a shortest solution under `rule`, whatever the row's own rule.
 * Post: *length is set only on DJ_OK, and then dji_search_step gives the moves. */
dj_status dji_search_run(row_search *search, const dj_row *row, dj_jump_rule rule, int *length);

/* Gives the next move of the solution that was found, from memory alone.
 * Pre:  the last run gave DJ_OK, and `length` moves of its solution are left, at least one.
 * Post: the move is in the cells of the caller's row. */
row_move dji_search_step(row_search *search, int length);

#endif
