/* Reads an opening book from disk. */
#ifndef DJ_APP_CONNECT4_OPTIONS_BOOK_FILE_H
#define DJ_APP_CONNECT4_OPTIONS_BOOK_FILE_H

#include <dropjump/connect4/book.h>

/* Reads and checks a book, of any size of board. On NULL the reason has been printed.
 * Post: the book lies in *bytes, which the caller frees either way. */
const dj_book *read_book_file(const char *path, char **bytes);

/* Whether a file that starts with these bytes is meant to be a book, sound or not.
 * Pre:  they are the whole file, or at least its first few hundred bytes.
 * Post: false for no bytes. */
bool begins_a_book(const void *bytes, size_t size);

#endif
