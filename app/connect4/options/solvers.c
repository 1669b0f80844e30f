/* Makes solvers from the options, and shares the memory between their threads and their table. */
#include "shared_options.h"

#include <core/platform.h>
#include <core/search.h>

#include <errno.h>
#include <stdio.h>
#include <sys/param.h>

/* A thread of a batch may be a worker at one time and a helper at another, with a stack for each.
 * The first few fit in the 16 MiB that the process may take beyond --memory. */
enum { THREAD_MEMORY = 300 << 10, FREE_THREADS = 8 };

int search_threads(const shared_options *options)
{
    const int wanted = options->threads > 0 ? options->threads : DJ_MAX_THREADS;
    const int cores = dji_core_count();
    const int affordable =
        FREE_THREADS + (int)(((size_t)options->memory << 20) / 2 / THREAD_MEMORY);
    return MIN(wanted, MIN(cores, affordable));
}

enum { BOOK_CHUNK = 4096 };

/* The first bytes of a book pass for a damaged one; those of any other file for no book at all. */
bool begins_a_book(const void *bytes, size_t size)
{
    const dj_book *book = NULL;
    return dji_book_view(bytes, MIN(size, BOOK_CHUNK), &book) != DJ_NOT_A_BOOK;
}

/* Stops early at what cannot be a book, however long it is. Returns 0 or an errno. */
static int read_book(const char *path, dji_text *contents)
{
    FILE *const file = fopen(path, "rb");
    if (!file)
        return errno;
    char chunk[BOOK_CHUNK];
    do
        dji_append(contents, chunk, fread(chunk, 1, sizeof chunk, file));
    while (!feof(file) && !ferror(file) && !contents->failed && contents->length <= UINT32_MAX &&
           begins_a_book(contents->bytes, contents->length));
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    return contents->failed ? ENOMEM : error;
}

/* A process has one --book, which is read once and outlives every solver. */
static const dj_book *open_book(const shared_options *options)
{
    static dji_text contents;
    static const dj_book *book;
    if (!book) {
        const int error = read_book(options->book_path, &contents);
        const dj_status status = dji_book_view(contents.bytes, contents.length, &book);
        if (!book)
            cli_fatal("%s: %s", options->book_path,
                      error ? strerror(error) : dj_status_message(status));
    }
    return book;
}

dj_solver *open_solver(const shared_options *options, int threads, int shares)
{
    const dj_book *const book = options->book_path ? open_book(options) : NULL;
    if (book &&
        (dj_book_columns(book) != options->columns || dj_book_rows(book) != options->rows)) {
        cli_error("%s: %s: the book has %d columns and %d rows, not %d and %d", options->book_path,
                  dj_status_message(DJ_SIZE_MISMATCH), dj_book_columns(book), dj_book_rows(book),
                  options->columns, options->rows);
        return NULL;
    }
    const size_t stacks = (size_t)MAX(search_threads(options) - FREE_THREADS, 0) * THREAD_MEMORY;
    const size_t memory = (((size_t)options->memory << 20) - stacks) / (size_t)shares;
    dj_solver *solver = NULL;
    const dj_status status = dj_solver_new(options->columns, options->rows, memory, &solver);
    if (status != DJ_OK) {
        cli_error("cannot make a table of %d MiB: %s; try a smaller --memory", options->memory,
                  dj_status_message(status));
        return NULL;
    }
    dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, options->time_limit);
    dj_solver_set(solver, DJ_OPTION_THREADS, threads ? threads : search_threads(options));
    if (book || options->no_book)
        dj_solver_set_book(solver, book);
    return solver;
}
