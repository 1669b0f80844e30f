/* Counts a row's shortest solutions: the paths along which each move leaves one fewer to go. A row
 * that several paths reach is counted once, and remembered. */
#include "row.h"
#include "search.h"

#include <core/coinjump_advice.h>

#include <string.h>

/* The work is a unit for each word of a key at each move tried, and for each step of the solver. It
 * bounds the memory too. The depth is that of the recursion. */
enum { MOST_WORK = 4000000, MOST_DEPTH = 5000 };

typedef struct counter {
    dj_row row;
    bool has_one_gap;
    dj_row_solver *solver;
    dji_budget budget;
    memo places; /* for each row that is known, its index in `counts` */
    uint64_t *counts;
    size_t capacity;
    uint64_t key[MAX_KEY_WORDS];
} counter;

static const uint64_t *key_of_row(counter *all)
{
    const char *cells = row_cells(&all->row);

    memset(all->key, 0, all->places.words * sizeof *all->key);
    for (int i = 0; i < all->row.length; i++)
        if (cells[i] != DJ_GAP)
            all->key[i / CELLS_PER_WORD] |= UINT64_C(1)
                                            << (i % CELLS_PER_WORD * 2 + (cells[i] == DJ_HEAD));
    return all->key;
}

static dj_status remember(counter *all, uint64_t count)
{
    const size_t place = all->places.count;

    if (place == all->capacity) {
        uint64_t *counts = realloc(all->counts, (2 * place + 64) * sizeof *counts);
        if (counts == NULL)
            return DJ_NO_MEMORY;
        all->counts = counts;
        all->capacity = 2 * place + 64;
    }
    all->counts[place] = count;
    return dji_memo_put(&all->places, key_of_row(all), (int32_t)place);
}

/* With one gap a jump over the opposite kind is forced. `step`, -2 or 2, leads from the gap to the
 * coin that would jump. */
static bool is_forced(const counter *all, int gap, int step)
{
    const char *pair = row_cells(&all->row) + gap + (step < 0 ? -2 : 1);

    return all->has_one_gap && pair[0] == DJ_TAIL && pair[1] == DJ_HEAD;
}

/* Makes a run of forced jumps, and returns how many. Only the rows between runs are remembered. */
static int make_forced_jumps(counter *all, int gap, int step)
{
    int jumps = 0;

    for (; is_forced(all, gap, step); gap += step, jumps++)
        row_make(&all->row, (row_move){gap + step, gap});
    return jumps;
}

static dj_status count_from(counter *all, int length, int depth, uint64_t *count);

/* Counts the solutions of `length` moves that begin with this one. */
static dj_status count_after(counter *all, row_move move, int length, int depth, uint64_t *count)
{
    int rest = 0;

    *count = 0;
    if (!dji_budget_charge(&all->budget, (int64_t)all->places.words))
        return DJ_SEARCH_LIMIT;
    row_make(&all->row, move);
    dj_status status = dj_row_solver_length(all->solver, &all->row, &rest);
    if (status == DJ_OK && rest == length - 1) {
        const int step = is_forced(all, move.from, -2) ? -2 : 2;
        const int jumps = make_forced_jumps(all, move.from, step);
        status = count_from(all, rest - jumps, depth + 1, count);
        for (int gap = move.from + jumps * step; gap != move.from; gap -= step)
            row_unmake(&all->row, (row_move){gap, gap - step});
    }
    row_unmake(&all->row, move);
    return status == DJ_UNSOLVABLE ? DJ_OK : status;
}

static dj_status count_from(counter *all, int length, int depth, uint64_t *count)
{
    const int32_t place = dji_memo_get(&all->places, key_of_row(all));
    row_move move = {0, 0};

    *count = place != MEMO_ABSENT ? all->counts[place] : length == 0;
    if (*count > 0)
        return DJ_OK;
    if (depth == MOST_DEPTH)
        return DJ_SEARCH_LIMIT;
    for (int cursor = 0; dji_row_next_move(&all->row, &cursor, &move);) {
        uint64_t more = 0;
        const dj_status status = count_after(all, move, length, depth, &more);
        if (status != DJ_OK)
            return status;
        *count += more;
        if (*count > DJI_MOST_SOLUTIONS)
            return DJ_SEARCH_LIMIT;
    }
    return remember(all, *count);
}

dj_status dji_coinjump_count_solutions(dj_row_solver *solver, const dj_row *row, dji_budget *budget,
                                       uint64_t *count)
{
    counter all = {.row = *row,
                   .has_one_gap = dji_row_count(row, DJ_GAP) == 1,
                   .budget = dji_budget_within(budget, 0, MOST_WORK)};
    int length = 0;

    all.solver = dji_watched_solver(solver, &all.budget);
    dji_memo_reset(&all.places, (size_t)(all.row.length + CELLS_PER_WORD - 1) / CELLS_PER_WORD);
    dj_status status = dj_row_solver_length(all.solver, &all.row, &length);
    if (status == DJ_OK)
        status = count_from(&all, length, 0, count);
    dj_row_solver_watch(all.solver, NULL, NULL);
    dji_memo_reset(&all.places, 0);
    free(all.counts);
    return status;
}
