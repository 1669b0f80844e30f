/* Finds an order in which two players, taking turns, could have stacked some discs. */
#ifndef DJ_LIB_CONNECT4_CELLS_ORDER_H
#define DJ_LIB_CONNECT4_CELLS_ORDER_H

#include <dropjump/connect4/board.h>

#include <assert.h>
#include <stdint.h>

/* A column's discs: from bit 0 up, 1 for X and 0 for O, and then one more 1 to mark the end. */
typedef uint32_t disc_stack;

enum { EMPTY_STACK = 1 };

/* The number of discs in a stack.
 * Pre: it has its end mark. */
static inline int stack_height(disc_stack stack)
{
    assert(stack != 0);
    return 31 - __builtin_clz(stack);
}

/* Finds the column of each move, X first, with no regard to lines of four.
 * Pre:  the stacks fit an allowed board, and X has as many discs as O or one more. `moves` has room
 *       for them all.
 * Post: DJ_OK, DJ_NO_LEGAL_ORDER, DJ_NO_MEMORY, or DJ_ORDER_UNKNOWN once *budget, which each step
 *       of the search lowers, is spent. */
dj_status dji_find_order(const disc_stack *stacks, int columns, long *budget, uint8_t *moves);

#endif
