/* Makes solvers from the options, and shares the memory between their threads and their table. */
#include "solver_pool.h"

#include <core/platform.h>
#include <core/search.h>

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <sys/param.h>

/* A thread of a batch may be a worker at one time and a helper at another, with a stack for each.
 * The first few fit in the 16 MiB that the process may take beyond --memory. */
enum { THREAD_MEMORY = 300 << 10, FREE_THREADS = 8 };

int solver_pool_threads(const shared_options *options)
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

static const dj_book *open_book(solver_pool *pool, const shared_options *options)
{
    const int error = read_book(options->book_path, &pool->book);
    const dj_book *book = NULL;
    const dj_status status = dji_book_view(pool->book.bytes, pool->book.length, &book);
    if (!book) {
        cli_error("%s: %s", options->book_path,
                  error ? strerror(error) : dj_status_message(status));
        return NULL;
    }
    const int columns = dj_book_columns(book);
    const int rows = dj_book_rows(book);
    if (columns == options->columns && rows == options->rows)
        return book;
    cli_error("%s: %s: the book has %d columns and %d rows, not %d and %d", options->book_path,
              dj_status_message(DJ_SIZE_MISMATCH), columns, rows, options->columns, options->rows);
    return NULL;
}

static dj_status new_solver(const shared_options *options, const dj_book *book, size_t memory,
                            dj_solver **solver)
{
    const dj_status status = dj_solver_new(options->columns, options->rows, memory, solver);
    if (status != DJ_OK)
        return status;
    dj_solver_set(*solver, DJ_OPTION_TIME_LIMIT, options->time_limit);
    return book || options->no_book ? dj_solver_set_book(*solver, book) : DJ_OK;
}

bool solver_pool_open(solver_pool *pool, const shared_options *options, int count, bool apart)
{
    assert(count >= 1 && count <= DJ_MAX_THREADS);
    *pool = (solver_pool){0};
    const dj_book *const book = options->book_path ? open_book(pool, options) : NULL;
    const size_t stacks =
        (size_t)MAX(solver_pool_threads(options) - FREE_THREADS, 0) * THREAD_MEMORY;
    const size_t memory = (((size_t)options->memory << 20) - stacks) / (size_t)(apart ? count : 1);
    bool is_open = book || !options->book_path;
    for (int i = 0; i < count && is_open; i++) {
        const dj_status status = i == 0 || apart
                                     ? new_solver(options, book, memory, &pool->solvers[i])
                                     : dj_solver_twin(pool->solvers[0], &pool->solvers[i]);
        is_open = status == DJ_OK;
        if (!is_open)
            cli_error("cannot make a table of %d MiB: %s; try a smaller --memory", options->memory,
                      dj_status_message(status));
    }
    if (!is_open)
        solver_pool_close(pool);
    return is_open;
}

dj_solver *solver_pool_open_one(solver_pool *pool, const shared_options *options)
{
    if (solver_pool_open(pool, options, 1, false))
        dj_solver_set(pool->solvers[0], DJ_OPTION_THREADS, solver_pool_threads(options));
    return pool->solvers[0];
}

void solver_pool_close(solver_pool *pool)
{
    for (int i = 0; i < DJ_MAX_THREADS; i++)
        dj_solver_free(pool->solvers[i]);
    dji_text_free(&pool->book);
    *pool = (solver_pool){0};
}
