/* Makes a solver from the options. */
#include "engine.h"

#include "cli.h"

bool engine_open(const shared_options *options, engine *opened)
{
    *opened = (engine){0};
    const dj_status status = dj_solver_new(options->columns, options->rows,
                                           (size_t)options->memory << 20, &opened->solver);
    if (status != DJ_OK) {
        cli_error("cannot make a table of %d MiB: %s; try a smaller --memory", options->memory,
                  dj_status_message(status));
        return false;
    }
    dj_solver_set(opened->solver, DJ_OPTION_THREADS, options->threads);
    dj_solver_set(opened->solver, DJ_OPTION_TIME_LIMIT, options->time_limit);
    if (options->no_book)
        dj_solver_set_book(opened->solver, NULL);
    return true;
}

void engine_close(engine *opened)
{
    dj_solver_free(opened->solver);
    *opened = (engine){0};
}
