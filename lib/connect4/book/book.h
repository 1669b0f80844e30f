/* What the search needs of an opening book, beyond its public header. */
#ifndef DJ_LIB_CONNECT4_BOOK_BOOK_H
#define DJ_LIB_CONNECT4_BOOK_BOOK_H

#include "connect4/board.h"

#include <dropjump/connect4/book.h>

/* The number of moves of the book's deepest entry. */
int dji_book_deepest(const dj_book *book);

/* Looks up a position, or its mirror image, by the discs of the side to move and of its opponent.
 * Pre:  they are those of a real position, laid out as in board.h for the book's size.
 * Post: the score for the side to move, or DJ_NO_SCORE if the book lacks it. */
int dji_book_find(const dj_book *book, cell_set mover, cell_set opponent);

#endif
