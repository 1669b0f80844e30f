/* The solver's public face: it sends each row to the one-gap formula or to the search. */
#include "row.h"
#include "search.h"

#include <string.h>

struct dj_row_solver {
    row_search search;
};

dj_status dj_row_solver_new(dj_row_solver **solver)
{
    *solver = calloc(1, sizeof **solver);
    if (*solver == NULL)
        return DJ_NO_MEMORY;
    (*solver)->search.limit = DJ_DEFAULT_STATE_LIMIT;
    return DJ_OK;
}

void dj_row_solver_free(dj_row_solver *solver)
{
    if (solver != NULL)
        dji_search_forget(&solver->search);
    free(solver);
}

void dj_row_solver_limit(dj_row_solver *solver, size_t states)
{
    solver->search.limit = states;
}

void dj_row_solver_watch(dj_row_solver *solver, dj_row_watcher watcher, void *context)
{
    solver->search.watcher = watcher;
    solver->search.context = context;
}

static bool keep_searching(void *budget, size_t states)
{
    (void)states;
    const bool may_go_on = dji_budget_check(budget, (dj_bounds){0}) == DJ_OK;
    dji_budget_charge(budget, WATCH_INTERVAL);
    return may_go_on;
}

dj_row_solver *dji_watched_solver(dj_row_solver *solver, dji_budget *budget)
{
    dj_row_solver_watch(solver, keep_searching, budget);
    return solver;
}

static int count_unfinished(const dj_row *row, char kind)
{
    const row_span span = dji_row_unfinished(row);
    int count = 0;

    for (int index = span.first; index < span.end; index++)
        count += row_cells(row)[index] == kind;
    return count;
}

static bool has_one_gap(const dj_row *row)
{
    return count_unfinished(row, DJ_GAP) == 1;
}

/* Where no coin has another of its kind to jump, the rules are one, and the quicker will do. */
static dj_jump_rule rule_to_search(const dj_row *row)
{
    const bool alone = count_unfinished(row, DJ_TAIL) < 2 && count_unfinished(row, DJ_HEAD) < 2;

    return alone ? DJ_JUMP_OPPOSITE : row->rule;
}

static dj_status formula_length(const dj_row *row, int *moves)
{
    const int length = dji_one_gap_length(row);

    if (length == ROW_DEAD)
        return DJ_UNSOLVABLE;
    *moves = length;
    return DJ_OK;
}

dj_status dj_row_solver_check(dj_row_solver *solver, const dj_row *row)
{
    int moves = 0;

    if (has_one_gap(row))
        return formula_length(row, &moves);
    return dji_search_run(&solver->search, row, DJ_JUMP_OPPOSITE, &moves);
}

dj_status dj_row_solver_length(dj_row_solver *solver, const dj_row *row, int *moves)
{
    if (has_one_gap(row))
        return formula_length(row, moves);
    return dji_search_run(&solver->search, row, rule_to_search(row), moves);
}

/* Gives `visit` the solution that dj_row_solver_length has just found. */
static dj_status follow(dj_row_solver *solver, const dj_row *start, int length,
                        dj_move_visitor visit, void *context)
{
    const bool one_gap = has_one_gap(start);
    dj_row row = *start;
    int gap = (int)(strchr(row_cells(&row), DJ_GAP) - row_cells(&row));

    for (; length > 0; length--) {
        const row_move move = one_gap ? dji_one_gap_step(&row, gap, length)
                                      : dji_search_step(&solver->search, length);
        gap = move.from;
        if (!visit(context, move.from, move.to))
            return DJ_CANCELLED;
    }
    return DJ_OK;
}

static bool keep_first(void *context, int from, int to)
{
    *(row_move *)context = (row_move){from, to};
    return false;
}

dj_status dj_row_solver_hint(dj_row_solver *solver, const dj_row *row, int *from, int *to,
                             int *moves)
{
    row_move first = {0, 0};

    if (row->distance == 0)
        return DJ_GAME_OVER;

    const dj_status status = dj_row_solver_length(solver, row, moves);
    if (status != DJ_OK)
        return status;
    (void)follow(solver, row, *moves, keep_first, &first);
    *from = first.from;
    *to = first.to;
    return DJ_OK;
}

dj_status dj_row_solver_solve(dj_row_solver *solver, const dj_row *row, dj_move_visitor visit,
                              void *context)
{
    int length = 0;
    const dj_status status = dj_row_solver_length(solver, row, &length);

    return status == DJ_OK ? follow(solver, row, length, visit, context) : status;
}
