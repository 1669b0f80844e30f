/* Small books for the tests, scored by the naive solver. */
#ifndef DJ_TESTS_BOOK_BOOKS_H
#define DJ_TESTS_BOOK_BOOKS_H

#include <dropjump/connect4/book.h>

/* A new builder.
 * The test fails if it is refused.
 * Post: the caller frees it. */
dj_book_builder *builder_of(int columns, int rows, int plies);

/* Makes the book, and frees the builder.
 * The test fails if the scores are incomplete or contradict each other.
 * Post: the caller frees the book. */
dj_book *book_from(dj_book_builder *builder);

/* The naive solver's score of a position.
 * Pre:  few cells are empty.
 * Post: the board is unchanged. */
int true_score(const dj_board *board);

/* Gives the builder every score that it lacks.
 * Pre:  `score_of` answers with scores that the positions could have.
 * Post: returns how many there were. */
int add_missing_scores(dj_book_builder *builder, int (*score_of)(const dj_board *));

#endif
