/* Reads an opening book from disk. */
#include "solver_pool.h"

#include "cli.h"

#include <core/search.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ = 4096 };

/* The first bytes of a book pass for a damaged one; those of any other file for no book at all. */
bool begins_a_book(const void *bytes, size_t size)
{
    const dj_book *book = NULL;
    return dji_book_view(bytes, size < FIRST_READ ? size : FIRST_READ, &book) != DJ_NOT_A_BOOK;
}

/* Stops early at what cannot be a book, however long it is. Returns 0 or an errno. */
static int read_contents(FILE *file, char **bytes, size_t *size)
{
    for (size_t room = FIRST_READ;; room *= 2) {
        char *const larger = realloc(*bytes, room);
        if (!larger)
            return ENOMEM;
        *bytes = larger;
        *size += fread(larger + *size, 1, room - *size, file);
        if (ferror(file))
            return errno;
        if (*size < room || *size > UINT32_MAX || !begins_a_book(larger, *size))
            return 0;
    }
}

const dj_book *read_book_file(const char *path, char **bytes)
{
    size_t size = 0;
    *bytes = NULL;
    FILE *const file = fopen(path, "rb");
    const int error = file ? read_contents(file, bytes, &size) : errno;
    if (file)
        fclose(file);
    const dj_book *book = NULL;
    const dj_status status = dji_book_view(*bytes, size, &book);
    if (!book)
        cli_error("%s: %s", path, error ? strerror(error) : dj_status_message(status));
    return book;
}
