/* Makes solvers, chooses their kernels and keeps their options. */
#include "connect4/solver/solver.h"

#include "connect4/book/book.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_MEMORY = 4096 };

static bool processor_has_avx2(void)
{
#ifdef DJ_HAVE_AVX2_KERNELS
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

static kernel *kernel_for(kernel_width width, bool avx2)
{
    static kernel *const kernels[2][3] = {
        {dji_kernel_standard, dji_kernel_narrow, dji_kernel_wide},
#ifdef DJ_HAVE_AVX2_KERNELS
        {dji_kernel_standard_avx2, dji_kernel_narrow_avx2, dji_kernel_wide_avx2},
#endif
    };
    return kernels[avx2][width];
}

static kernel_width narrowest_kernel(int columns, int rows)
{
    if (columns == DJ_STANDARD_COLUMNS && rows == DJ_STANDARD_ROWS)
        return KERNEL_FOR_STANDARD;
    return (int64_t)columns * ((int64_t)rows + 1) <= 64 ? KERNEL_FOR_64_BITS : KERNEL_FOR_128_BITS;
}

/* How many lines in one direction pass through a cell. */
static int lines_along(const board_shape *shape, int column, int row, int across, int up)
{
    int lines = 0;
    for (int back = 0; back < 4; back++) {
        const int left = column - back * across;
        const int from = row - back * up;
        const int to = from + 3 * up;
        lines += left >= 0 && left + 3 * across < shape->columns && from >= 0 && to >= 0 &&
                 from < shape->rows && to < shape->rows;
    }
    return lines;
}

static void measure(board_shape *shape)
{
    for (int column = 0; column < shape->columns; column++) {
        const int foot = column * (shape->rows + 1);
        const int from_right = shape->columns - 1 - column;
        shape->bottom |= (cell_set)1 << foot;
        for (int row = 0; row < shape->rows; row++) {
            int lines = lines_along(shape, column, row, 0, 1);
            for (int up = -1; up <= 1; up++)
                lines += lines_along(shape, column, row, 1, up);
            shape->lines_through[foot + row] = (uint8_t)lines;
            shape->centrality[foot + row] = (uint8_t)(column < from_right ? column : from_right);
            shape->row[foot + row] = (uint8_t)row;
            shape->slot[foot + row] = (uint8_t)((column + 8 * row) % 16);
        }
    }
}

dj_status dji_solver_new(int columns, int rows, size_t memory, kernel_width width, bool avx2,
                         dj_solver **solver)
{
    *solver = NULL;
    if (!board_size_is_allowed(columns, rows))
        return DJ_BAD_SIZE;
    if (memory < LEAST_MEMORY || width < narrowest_kernel(columns, rows) ||
        (avx2 && !processor_has_avx2()))
        return DJ_BAD_ARGUMENT;

    dj_solver *const made = calloc(1, sizeof *made);
    table *const t = dji_table_new(memory, width == KERNEL_FOR_128_BITS ? 4 : 2);
    if (!made || !t) {
        free(made);
        dji_table_release(t);
        return DJ_NO_MEMORY;
    }
    made->shape.columns = columns;
    made->shape.rows = rows;
    made->s.table = t;
    made->s.shape = &made->shape;
    made->s.network = &dji_order_network;
    made->s.policy = &made->policy;
    made->s.past.history_size = FIRST_HISTORY_SIZE;
    made->s.solver = made;
    made->run = kernel_for(width, avx2);
    made->threads = 1;
    measure(&made->shape);
    dji_policy_load(&made->policy);
    const bool standard = narrowest_kernel(columns, rows) == KERNEL_FOR_STANDARD;
    dj_solver_set_book(made, standard ? dj_book_builtin() : NULL);
    *solver = made;
    return DJ_OK;
}

dj_status dj_solver_new(int columns, int rows, size_t memory, dj_solver **solver)
{
    return dji_solver_new(columns, rows, memory, narrowest_kernel(columns, rows),
                          processor_has_avx2(), solver);
}

dj_status dj_solver_twin(const dj_solver *solver, dj_solver **twin)
{
    dj_solver *const made = malloc(sizeof *made);
    *twin = made;
    if (!made)
        return DJ_NO_MEMORY;
    *made = *solver;
    made->s.table = dji_table_share(solver->s.table);
    made->s.shape = &made->shape;
    made->s.policy = &made->policy;
    made->s.solver = made;
    made->team = NULL;
    made->checkpoint = NULL;
    made->s.nodes = made->s.noted = made->helper_nodes = 0;
    dj_solver_watch(made, NULL, NULL);
    return DJ_OK;
}

void dj_solver_free(dj_solver *solver)
{
    if (!solver)
        return;
    dji_team_free(solver->team);
    dji_table_release(solver->s.table);
    free(solver);
}

static int one_on_each_core(dj_solver *solver)
{
    solver->cores = dji_core_count();
    return solver->cores > DJ_MAX_THREADS ? DJ_MAX_THREADS : solver->cores;
}

dj_status dj_solver_set(dj_solver *solver, dj_solver_option option, int64_t value)
{
    if (value < 0)
        return DJ_BAD_ARGUMENT;
    switch (option) {
    case DJ_OPTION_THREADS:
        if (value > DJ_MAX_THREADS)
            return DJ_BAD_ARGUMENT;
        solver->threads = value ? (int)value : one_on_each_core(solver);
        return DJ_OK;
    case DJ_OPTION_TIME_LIMIT:
        solver->time_limit = value;
        return DJ_OK;
    case DJ_OPTION_NODE_LIMIT:
        solver->node_limit = value;
        return DJ_OK;
    }
    return DJ_BAD_ARGUMENT;
}

int64_t dj_solver_get(const dj_solver *solver, dj_solver_option option)
{
    switch (option) {
    case DJ_OPTION_THREADS:
        return solver->threads;
    case DJ_OPTION_TIME_LIMIT:
        return solver->time_limit;
    case DJ_OPTION_NODE_LIMIT:
        return solver->node_limit;
    }
    return -1;
}

dj_status dj_solver_set_book(dj_solver *solver, const dj_book *book)
{
    const board_shape *const shape = &solver->shape;
    if (book && (dj_book_columns(book) != shape->columns || dj_book_rows(book) != shape->rows))
        return DJ_SIZE_MISMATCH;
    solver->s.book = book;
    solver->s.book_left = book ? shape->columns * shape->rows - dji_book_deepest(book) : INT_MAX;
    return DJ_OK;
}

void dj_solver_watch(dj_solver *solver, dj_watcher watcher, void *context)
{
    solver->watcher = watcher;
    solver->context = context;
}

void dj_solver_forget(dj_solver *solver)
{
    dji_table_clear(solver->s.table);
    solver->s.noted = solver->s.nodes;
    experience *const past = &solver->s.past;
    memset(past, 0, offsetof(experience, history) + past->history_size * sizeof *past->history);
    past->history_size = FIRST_HISTORY_SIZE;
}

dji_budget dji_solver_budget(const dj_solver *solver)
{
    dji_budget budget = dji_budget_of(solver->time_limit, solver->node_limit);
    budget.watcher = solver->watcher;
    budget.context = solver->context;
    return budget;
}

uint64_t dj_solver_nodes(const dj_solver *solver)
{
    return solver->s.nodes + solver->helper_nodes;
}

bool dji_solver_fits(const dj_solver *solver, const dj_board *board)
{
    return board->columns == solver->shape.columns && board->rows == solver->shape.rows;
}
