/* Writes an opening book to disk. */
#ifndef DJ_APP_CONNECT4_BOOK_BOOK_OUTPUT_H
#define DJ_APP_CONNECT4_BOOK_BOOK_OUTPUT_H

#include <dropjump/connect4/book.h>

/* Whether a book may be written to `path`: its folder can be written, and nothing is there but
 * perhaps an empty file or an earlier book. It is worth knowing before hours of work.
 * Post: on false the reason has been printed. */
bool can_write_book_file(const char *path);

/* Writes a book, whole or not at all.
 * Post: on false the reason has been printed, and any earlier file is as it was. */
bool write_book_file(const char *path, const dj_book *book);

#endif
