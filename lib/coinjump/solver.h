/* What the solver's files share. docs/coinjump.md explains their methods. */
#ifndef DJ_LIB_COINJUMP_SOLVER_H
#define DJ_LIB_COINJUMP_SOLVER_H

#include "row.h"

#include <stdint.h>

/* About a millisecond's worth of steps on a short row. */
enum { WATCH_INTERVAL = 8192 };

/* --- Rows with one gap, which need no search (one_gap.c) --- */

/* Stands for the length of a solution where there is none. */
enum { ROW_DEAD = -1 };

/* The length of a shortest solution under DJ_JUMP_ANY, in time linear in the row's. */
int dji_one_gap_length(const dj_row *row);

/* The cell of a coin that can jump the opposite kind into the one gap, or -1. Any other move would
 * make a jam, and all but one move for each coin are such jumps. */
int dji_forced_jump(const dj_row *row, int gap);

/* --- A hash table from rows to numbers other than 0 (memo.c) --- */

enum { CELLS_PER_WORD = 32, MOST_KEY_WORDS = DJ_MAX_ROW_LENGTH / CELLS_PER_WORD + 1 };

/* A whole row at two bits a cell, so that no answer rests on a hash; and its mirror image, in which
 * a tail is a head. The two share an entry. */
typedef struct row_key {
    int length;
    uint64_t plain[MOST_KEY_WORDS];
    uint64_t mirror[MOST_KEY_WORDS];
} row_key;

typedef struct memo {
    uint64_t *slots; /* each is a value, then `words` of key; a value of 0 marks a free slot */
    size_t capacity; /* 0 or a power of two */
    size_t count;
    size_t words;
} memo;

void dji_key_set(row_key *key, const dj_row *row);

/* Makes a move in a key, or takes it back. */
void dji_key_flip(row_key *key, row_move move);

/* Frees a table's memory, and leaves it empty and ready for rows of this length. */
void dji_memo_reset(memo *table, int length);

/* The value of a row, or 0. */
int64_t dji_memo_get(const memo *table, const row_key *key);

/* Post: on DJ_NO_MEMORY the table is unchanged. */
dj_status dji_memo_put(memo *table, const row_key *key, int64_t value);

#endif
