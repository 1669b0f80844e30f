/* Keeps the book and the solver, and lets the page stop a search. */
#include "solvers.h"

#include "game.h"

#include <core/coinjump_game.h>
#include <core/platform.h>
#include <dropjump/connect4/book.h>

#include <string.h>

/* Either takes about 32 MiB, which leaves the browser room for itself within 128. */
enum { TABLE_BYTES = 32 << 20, ROW_STATES = DJ_DEFAULT_STATE_LIMIT / 8 };
enum { MICROSECONDS_BETWEEN_PAUSES = 20000 };

static dj_book *book;
static dj_solver *solver;
static int solver_columns;
static int solver_rows;
static dji_record *row;

/* Lets the worker read its messages, and returns whether the search is still wanted. */
__attribute__((import_module("page"), import_name("pause"))) bool page_pause(void);

static bool keep_going(void *context, int lower, int upper)
{
    static int64_t next_pause;
    (void)context, (void)lower, (void)upper;
    if (dji_clock() < next_pause)
        return true;
    if (!page_pause())
        return false;
    next_pause = dji_clock() + MICROSECONDS_BETWEEN_PAUSES;
    return true;
}

dji_budget *open_budget(void)
{
    static dji_budget budget;
    budget = (dji_budget){.watcher = keep_going};
    return &budget;
}

/* The library asks here, since the book arrives after the module. */
const dj_book *dj_book_builtin(void)
{
    return book;
}

static void free_solvers(void)
{
    dj_solver_free(solver);
    solver = NULL;
    dji_record_free(row);
    row = NULL;
}

CALL(open_book, const void *bytes, size_t size)
{
    free_solvers();
    dj_book_free(book);
    is_ok(dj_book_load(bytes, size, &book));
}

dj_solver *solver_for(const dj_board *board)
{
    if (!solver || solver_columns != dj_board_columns(board) ||
        solver_rows != dj_board_rows(board)) {
        free_solvers();
        solver_columns = dj_board_columns(board);
        solver_rows = dj_board_rows(board);
        is_ok(dj_solver_new(solver_columns, solver_rows, TABLE_BYTES, &solver));
    }
    return solver;
}

static void inherit(dji_coinjump_game *game, dji_coinjump_game *old)
{
    dj_row_solver *const unused = game->solver;
    if (strcmp(dj_row_cells(game->start), dj_row_cells(old->start)) != 0 ||
        dj_row_rule(game->start) != dj_row_rule(old->start))
        return;
    game->solver = old->solver;
    game->too_far = old->too_far;
    game->shortest_sought = old->shortest_sought;
    game->shortest_status = old->shortest_status;
    game->shortest = old->shortest;
    old->solver = unused;
}

dji_record *row_to_search(const char *save)
{
    dji_record *const record = read_save(save);
    if (!record)
        return NULL;
    if (row)
        inherit(dji_coinjump_of(record), dji_coinjump_of(row));
    free_solvers();
    row = record;
    dj_row_solver_limit(dji_coinjump_of(row)->solver, ROW_STATES);
    return row;
}
