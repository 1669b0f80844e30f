/* Opening books: exact scores, as solver.h defines them, looked up instead of searched for.
 *
 * A book is for one size of board. It holds every unfinished position of up to some number of
 * moves, its plies, and may hold chosen deeper ones too. A book never changes, so any number of
 * threads may share one; a builder is for one thread at a time. */
#ifndef DJ_DROPJUMP_CONNECT4_BOOK_H
#define DJ_DROPJUMP_CONNECT4_BOOK_H

#include <dropjump/connect4/board.h>
#include <dropjump/connect4/solver.h>

#include <stddef.h>

/* No position in a book has more moves than this. */
#define DJ_BOOK_MAX_PLIES 48

/* Gathers the scores that a book is made from. */
typedef struct dj_book_builder dj_book_builder;

/* The book of the standard board that every solver starts with.
 * Post: it is static, and must not be freed. */
DJ_API const dj_book *dj_book_builtin(void);

/* Makes a book from the contents of a book file, which it checks and copies.
 * Other bytes give DJ_NOT_A_BOOK, DJ_BOOK_TOO_NEW or DJ_BOOK_DAMAGED.
 * Post: on DJ_OK the caller owns *book; otherwise *book is NULL. */
DJ_API dj_status dj_book_load(const void *bytes, size_t size, dj_book **book);

/* Frees a book.
 * Pre:  `book` may be NULL.
 * Post: it must not be used again, by a solver either. */
DJ_API void dj_book_free(dj_book *book);

/* The contents of the book's file, and through `size` their length.
 * Post: they last as long as the book, and are the same on every machine. */
DJ_API const void *dj_book_bytes(const dj_book *book, size_t *size);

/* The size of the book's board, and the number of moves up to which it has every position.
 * Post: they are what dj_book_builder_new was given. */
DJ_API int dj_book_columns(const dj_book *book);
DJ_API int dj_book_rows(const dj_book *book);
DJ_API int dj_book_plies(const dj_book *book);

/* Looks up the score of a position.
 * Post: DJ_NO_SCORE if the book lacks it, as it does every finished game and every board of
 *       another size. */
DJ_API int dj_book_score(const dj_book *book, const dj_board *board);

/* Starts a book that is to hold every position of up to `plies` moves.
 * `plies` below 0, or above DJ_BOOK_MAX_PLIES or the number of cells, gives
 * DJ_BAD_ARGUMENT, and one that takes too many positions DJ_BOOK_TOO_BIG.
 * Post: on DJ_OK the caller owns *builder; otherwise *builder is NULL. */
DJ_API dj_status dj_book_builder_new(int columns, int rows, int plies, dj_book_builder **builder);

/* Frees a builder.
 * Pre:  `builder` may be NULL.
 * Post: it must not be used again. The books that it made live on. */
DJ_API void dj_book_builder_free(dj_book_builder *builder);

/* Gives the exact score of a position, and so of its mirror image. One deeper than the book's plies
 * becomes an extra entry, unless it is finished or has more than DJ_BOOK_MAX_PLIES moves.
 * A board of another size gives DJ_SIZE_MISMATCH, a score that the position cannot have
 * DJ_BAD_ARGUMENT, and one that differs from the score given before DJ_SCORES_CONTRADICT.
 * Post: on any status but DJ_OK the builder is unchanged. */
DJ_API dj_status dj_book_builder_add(dj_book_builder *builder, const dj_board *board, int score);

/* Steps through the positions that still need a score: those of the last ply, since the earlier
 * ones follow from them. The order is fixed, and keeps similar positions together.
 * Pre:  *cursor is 0, or as the last call left it. Scores may be added in between.
 * Post: on true `board` holds the next one, and has the builder's size; false after the last. */
DJ_API bool dj_book_builder_next(const dj_book_builder *builder, size_t *cursor, dj_board *board);

/* Makes the book. The same scores give the same bytes, in whatever order they were added.
 * Pre:  `culprit` may be NULL.
 * Post: on DJ_OK the caller owns *book; otherwise *book is NULL. On DJ_SCORES_MISSING `culprit`
 *       holds a position without a score, and on DJ_SCORES_CONTRADICT one whose score disagrees
 *       with those of the positions one move later. */
DJ_API dj_status dj_book_builder_finish(dj_book_builder *builder, dj_board *culprit,
                                        dj_book **book);

#endif
