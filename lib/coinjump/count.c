/* Counts a row's shortest solutions: the paths along which each move leaves one fewer to go. A row
 * that several paths reach is counted once, and remembered. */
#include "solver.h"

/* The work is a unit for each word of a key at each move tried, and for each step of the solver. It
 * bounds the memory too. The depth is that of the recursion. */
enum { MOST_WORK = 4000000, MOST_DEPTH = 5000 };

/* The last number that every reader of JSON holds exactly. */
#define MOST_SOLUTIONS ((INT64_C(1) << 53) - 1)

typedef struct counter {
    dj_row row;
    row_key key;
    bool has_one_gap;
    dj_row_solver *solver;
    dji_budget budget;
    memo counts;
    bool has_failed;
} counter;

static void flip(counter *all, row_move move)
{
    row_flip(&all->row, move);
    dji_key_flip(&all->key, move);
}

static int64_t count_from(counter *all, int length, int depth);

/* Counts the solutions of `length` moves from the row that a move has left with a gap at `gap`. A
 * run of forced jumps, which all go one way, is made at once: only the row after it is stored. */
static int64_t count_after(counter *all, int gap, int length, int depth)
{
    int shortest = 0;
    const dj_status status = dj_row_solver_length(all->solver, &all->row, &shortest);

    all->has_failed |= !dji_budget_charge(&all->budget, (int64_t)all->counts.words) ||
                       depth == MOST_DEPTH || (status != DJ_OK && status != DJ_UNSOLVABLE);
    if (all->has_failed || status != DJ_OK || shortest != length)
        return 0;

    int end = gap;
    for (int from; all->has_one_gap && (from = dji_forced_jump(&all->row, end)) >= 0; end = from)
        flip(all, (row_move){from, end});
    const int64_t count = count_from(all, length - abs(end - gap) / 2, depth + 1);
    for (const int back = end < gap ? 2 : -2; end != gap; end += back)
        flip(all, (row_move){end, end + back});
    return count;
}

static int64_t count_from(counter *all, int length, int depth)
{
    int64_t count = length == 0 ? 1 : dji_memo_get(&all->counts, &all->key);
    row_move move;

    if (count > 0)
        return count;
    for (int cursor = 0; !all->has_failed && dji_row_next_move(&all->row, &cursor, &move);) {
        flip(all, move);
        count += count_after(all, move.from, length - 1, depth);
        flip(all, move);
        all->has_failed |= count > MOST_SOLUTIONS;
    }
    all->has_failed = all->has_failed || dji_memo_put(&all->counts, &all->key, count) != DJ_OK;
    return count;
}

int64_t dji_count_solutions(dj_row_solver *solver, const dj_row *row)
{
    counter all = {.row = *row,
                   .has_one_gap = dji_row_count(row, DJ_GAP) == 1,
                   .solver = solver,
                   .budget = dji_budget_of(0, MOST_WORK)};
    int length = 0;

    dji_key_set(&all.key, row);
    dji_memo_reset(&all.counts, row->length);
    dji_watched_solver(solver, &all.budget);
    const int64_t count =
        dj_row_solver_length(solver, row, &length) == DJ_OK ? count_from(&all, length, 0) : 0;
    dj_row_solver_watch(solver, NULL, NULL);
    dji_memo_reset(&all.counts, 0);
    return all.has_failed ? 0 : count;
}
