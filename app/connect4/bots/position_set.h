/* A set of positions, each with a small tag. A board and its mirror image are the same member. */
#ifndef DJ_APP_CONNECT4_BOTS_POSITION_SET_H
#define DJ_APP_CONNECT4_BOTS_POSITION_SET_H

#include <dropjump/connect4/board.h>

#include <stddef.h>
#include <stdint.h>

/* All zeros is the empty set. Its boards must be of one size. */
typedef struct position_set {
    struct position_key *keys;
    size_t capacity;
    size_t count;
} position_set;

bool position_set_has(const position_set *set, const dj_board *board, uint8_t tag);

/* Returns false for want of memory.
 * Pre: it is not a member yet. */
bool position_set_add(position_set *set, const dj_board *board, uint8_t tag);

void position_set_free(position_set *set);

#endif
