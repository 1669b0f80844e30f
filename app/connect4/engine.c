/* Makes solvers from the options. */
#include "engine.h"

#include "book/book_file.h"
#include "cli.h"

#include <dropjump/connect4/book.h>

static bool open_book(const shared_options *options, engine *opened)
{
    *opened = (engine){0};
    if (!options->book_path)
        return true;
    opened->book = read_book_file(options->book_path);
    if (!opened->book)
        return false;
    const int columns = dj_book_columns(opened->book);
    const int rows = dj_book_rows(opened->book);
    if (columns == options->columns && rows == options->rows)
        return true;
    cli_error("%s: %s: the book has %d columns and %d rows, not %d and %d", options->book_path,
              dj_status_message(DJ_SIZE_MISMATCH), columns, rows, options->columns, options->rows);
    engine_close(opened);
    return false;
}

static dj_status new_solver(const shared_options *options, const dj_book *book, int shares,
                            dj_solver **solver)
{
    const size_t memory = ((size_t)options->memory << 20) / (size_t)shares;
    const dj_status status = dj_solver_new(options->columns, options->rows, memory, solver);
    if (status != DJ_OK)
        return status;
    dj_solver_set(*solver, DJ_OPTION_TIME_LIMIT, options->time_limit);
    return book || options->no_book ? dj_solver_set_book(*solver, book) : DJ_OK;
}

bool engine_open_many(const shared_options *options, int count, bool apart, engine *opened,
                      dj_solver **solvers)
{
    if (!open_book(options, opened))
        return false;
    dj_status status = new_solver(options, opened->book, apart ? count : 1, &opened->solver);
    solvers[0] = opened->solver;
    for (int i = 1; i < count && status == DJ_OK; i++)
        status = apart ? new_solver(options, opened->book, count, &solvers[i])
                       : dj_solver_twin(opened->solver, &solvers[i]);
    if (status == DJ_OK)
        return true;
    cli_error("cannot make a table of %d MiB: %s; try a smaller --memory", options->memory,
              dj_status_message(status));
    return false;
}

bool engine_open(const shared_options *options, engine *opened)
{
    dj_solver *solver = NULL;
    if (!engine_open_many(options, 1, false, opened, &solver)) {
        engine_close(opened);
        return false;
    }
    dj_solver_set(solver, DJ_OPTION_THREADS, options->threads);
    return true;
}

void engine_close(engine *opened)
{
    dj_solver_free(opened->solver);
    dj_book_free(opened->book);
    *opened = (engine){0};
}

/* The library knows how many cores there are, and tells through the smallest of solvers. */
int engine_threads(const shared_options *options)
{
    enum { LEAST_MEMORY = 4096 };
    dj_solver *solver = NULL;
    if (options->threads > 0)
        return options->threads;
    if (dj_solver_new(options->columns, options->rows, LEAST_MEMORY, &solver) != DJ_OK)
        return 1;
    dj_solver_set(solver, DJ_OPTION_THREADS, 0);
    const int threads = (int)dj_solver_get(solver, DJ_OPTION_THREADS);
    dj_solver_free(solver);
    return threads;
}
