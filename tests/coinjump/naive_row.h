/* Coin Jump on plain strings, with a search that tries everything: what the library is compared
 * with. It shares no code with the library. */
#ifndef DJ_TESTS_COINJUMP_NAIVE_ROW_H
#define DJ_TESTS_COINJUMP_NAIVE_ROW_H

#include <dropjump/coinjump.h>

enum { NAIVE_MAX_LENGTH = 39, UNSOLVABLE = -1 };

/* Whether a move is legal. Any numbers may be asked for.
 * Post: the row is unchanged. */
bool naive_is_legal(const char *row, dj_jump_rule rule, int from, int to);

/* Whether the row is all O, then gaps, then all X.
 * Post: the row is unchanged. */
bool naive_is_solved(const char *row);

/* The length of a shortest solution, or UNSOLVABLE.
 * Pre:  the row has at most NAIVE_MAX_LENGTH cells.
 * Post: the answer is remembered; the test fails if some millions have been. */
int naive_shortest(const char *row, dj_jump_rule rule);

#endif
