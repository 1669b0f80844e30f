/* The solver: a memoised depth-first search, which with one gap the formula spares.
 *
 * Every move brings a coin nearer home, so no state repeats, and a state's value is one more than
 * the least among its successors. Under DJ_JUMP_OPPOSITE all solutions are equally long, so there
 * the search stops at the first one. */
#include "solver.h"

#include <string.h>

/* A state's value is the length of its shortest solution under DJ_JUMP_ANY, or ROW_DEAD, or one of
 * these. Both rules share the table, as they share their dead rows. */
enum { ALIVE = -2 /* it has a solution, of some length */, UNKNOWN = -3 };

struct dj_row_solver {
    size_t limit;
    dj_row_watcher watcher;
    void *context;

    /* The state in hand is a stretch of the caller's row, outside which all coins are finished. */
    row_span stretch;
    dj_row row;
    int gap;     /* its cell, if there is only one; or else -1, */
    row_key key; /* and then the state has this */
    memo known;
};

dj_status dj_row_solver_new(dj_row_solver **solver)
{
    *solver = calloc(1, sizeof **solver);
    if (*solver == NULL)
        return DJ_NO_MEMORY;
    (*solver)->limit = DJ_DEFAULT_STATE_LIMIT;
    return DJ_OK;
}

static void forget(dj_row_solver *solver)
{
    dji_memo_reset(&solver->known, 0);
    solver->stretch = (row_span){0, 0};
}

void dj_row_solver_free(dj_row_solver *solver)
{
    if (solver != NULL)
        forget(solver);
    free(solver);
}

void dj_row_solver_limit(dj_row_solver *solver, size_t states)
{
    solver->limit = states;
}

void dj_row_solver_watch(dj_row_solver *solver, dj_row_watcher watcher, void *context)
{
    solver->watcher = watcher;
    solver->context = context;
}

static bool keep_searching(void *budget, size_t states)
{
    (void)states;
    const bool may_go_on = dji_budget_check(budget, (dj_bounds){0}) == DJ_OK;
    dji_budget_charge(budget, WATCH_INTERVAL);
    return may_go_on;
}

void dji_watched_solver(dj_row_solver *solver, dji_budget *budget)
{
    dj_row_solver_watch(solver, keep_searching, budget);
}

/* --- The search --- */

/* Makes a move in the state in hand, or takes it back. */
static void flip(dj_row_solver *solver, row_move move)
{
    row_flip(&solver->row, move);
    if (solver->gap < 0)
        dji_key_flip(&solver->key, move);
    else
        solver->gap = solver->gap == move.to ? move.from : move.to;
}

/* The value of the state in hand, as far as its rule needs it and no search does. */
static int recall(const dj_row_solver *solver)
{
    if (solver->row.distance == 0)
        return 0;
    if (solver->gap >= 0)
        return dji_one_gap_length(&solver->row);

    const int value = (int)dji_memo_get(&solver->known, &solver->key);
    return value == 0 || (value == ALIVE && solver->row.rule == DJ_JUMP_ANY) ? UNKNOWN : value;
}

static bool is_coin(char cell)
{
    return cell == DJ_TAIL || cell == DJ_HEAD;
}

/* Whether the gapless stretch around a coin holds XX and later OO. No coin from the one pair to the
 * other can ever move. The left end of the row serves as XX, and the right end as OO. */
static bool is_jammed(const char *cell)
{
    bool behind_wall = false;
    bool head_behind_wall = false;

    while (is_coin(cell[-1]))
        cell--;
    if (cell[-1] == '\0') {
        while (*cell == DJ_HEAD)
            cell++;
        behind_wall = true;
    }
    for (; is_coin(*cell); cell++) {
        if (*cell == DJ_TAIL) {
            behind_wall = behind_wall || cell[1] == DJ_TAIL;
        } else if (behind_wall) {
            if (cell[1] == DJ_HEAD)
                return true;
            head_behind_wall = true;
        }
    }
    return head_behind_wall && *cell == '\0';
}

/* A state on the path from the root. Solutions can be too long for the call stack. */
typedef struct frame {
    row_move move; /* the move being tried */
    int cursor;    /* for dji_row_next_move */
    int best;      /* the state's value, from the moves tried so far */
} frame;

/* Takes back a frame's move, which led to a state of this value. */
static void come_back(dj_row_solver *solver, frame *top, int value)
{
    flip(solver, top->move);
    if (value != ROW_DEAD && (top->best == ROW_DEAD || value + 1 < top->best))
        top->best = solver->row.rule == DJ_JUMP_ANY ? value + 1 : ALIVE;
}

/* Finds and stores the value of the state in hand.
 * Pre: the path has room for the longest game. */
static dj_status explore(dj_row_solver *solver, frame *path)
{
    frame *top = path;

    *top = (frame){.best = ROW_DEAD};
    for (size_t work = 0;; work += solver->known.words) {
        const size_t used = (solver->known.count + (size_t)(top - path) + 1) * solver->known.words;
        if (used > solver->limit)
            return DJ_SEARCH_LIMIT;
        if (work >= WATCH_INTERVAL && solver->watcher && !solver->watcher(solver->context, used))
            return DJ_CANCELLED;
        work %= WATCH_INTERVAL;

        if (top->best != ALIVE && dji_row_next_move(&solver->row, &top->cursor, &top->move)) {
            /* Only the stretch where the coin lands grows, so only that one can jam. */
            flip(solver, top->move);
            const int value =
                is_jammed(row_cells(&solver->row) + top->move.to) ? ROW_DEAD : recall(solver);
            if (value == UNKNOWN)
                *++top = (frame){.best = ROW_DEAD};
            else
                come_back(solver, top, value);
        } else {
            const dj_status status = dji_memo_put(&solver->known, &solver->key, top->best);
            if (status != DJ_OK || top == path)
                return status;
            top--;
            come_back(solver, top, top[1].best);
        }
    }
}

/* Takes a row in hand. The stretch stays as it is while it can, and the table with it. Returns
 * whether an earlier row has left much in the table, or wider keys than this one needs. */
static bool load(dj_row_solver *solver, const dj_row *row, dj_jump_rule rule)
{
    const row_span needed = dji_row_unfinished(row);
    row_span *stretch = &solver->stretch;

    if (needed.first < stretch->first || needed.end > stretch->end || stretch->end > row->length) {
        *stretch = needed;
        dji_memo_reset(&solver->known, needed.end - needed.first);
    }
    /* Where no coin has another of its kind to jump, the rules are one, and the quicker will do. */
    if (dji_row_count(row, DJ_HEAD) - needed.first < 2 &&
        dji_row_count(row, DJ_TAIL) - (row->length - needed.end) < 2)
        rule = DJ_JUMP_OPPOSITE;
    dji_row_set(&solver->row, row_cells(row) + stretch->first, stretch->end - stretch->first, rule);
    solver->gap = dji_row_count(row, DJ_GAP) == 1 ? (int)strcspn(row_cells(&solver->row), "_") : -1;
    if (solver->gap < 0)
        dji_key_set(&solver->key, &solver->row);
    return solver->known.count * solver->known.words > solver->limit / 16 ||
           (int)(solver->known.words - 1) * CELLS_PER_WORD >= needed.end - needed.first;
}

/* Finds the length of a shortest solution under `rule`, whatever the row's own.
 * Post: on DJ_OK the row is in hand, and `recall` knows a way from it to the goal. */
static dj_status measure(dj_row_solver *solver, const dj_row *row, dj_jump_rule rule, int *moves)
{
    for (const char *cell = row_cells(row); *cell != '\0'; cell++)
        if (is_coin(*cell) && !is_coin(cell[-1]) && is_jammed(cell))
            return DJ_UNSOLVABLE;

    const bool is_burdened = load(solver, row, rule);
    int value = recall(solver);
    if (value == UNKNOWN) {
        frame *path = malloc((size_t)row->distance * sizeof *path);
        const dj_status status = path != NULL ? explore(solver, path) : DJ_NO_MEMORY;
        free(path);
        if (status == DJ_SEARCH_LIMIT || status == DJ_NO_MEMORY)
            forget(solver); /* a table that is full is of no more use */
        if (status != DJ_OK)
            return status == DJ_SEARCH_LIMIT && is_burdened ? measure(solver, row, rule, moves)
                                                            : status;
        value = recall(solver);
    }
    if (value == ROW_DEAD)
        return DJ_UNSOLVABLE;
    *moves = solver->row.rule == DJ_JUMP_ANY ? value : dji_row_classic_length(row);
    return DJ_OK;
}

/* Makes the first move of a solution of `length` moves that `measure` has found, and returns it in
 * the cells of the caller's row. */
static row_move step(dj_row_solver *solver, int length)
{
    dj_row *row = &solver->row;
    row_move move = {solver->gap >= 0 ? dji_forced_jump(row, solver->gap) : -1, solver->gap};

    if (move.from >= 0) {
        flip(solver, move);
    } else {
        for (int cursor = 0; dji_row_next_move(row, &cursor, &move); flip(solver, move)) {
            flip(solver, move);
            const int rest = recall(solver);
            if (row->rule == DJ_JUMP_ANY ? rest == length - 1 : rest != ROW_DEAD && rest != UNKNOWN)
                break;
        }
    }
    return (row_move){solver->stretch.first + move.from, solver->stretch.first + move.to};
}

/* --- The questions --- */

dj_status dj_row_solver_check(dj_row_solver *solver, const dj_row *row)
{
    return measure(solver, row, DJ_JUMP_OPPOSITE, &(int){0});
}

dj_status dj_row_solver_length(dj_row_solver *solver, const dj_row *row, int *moves)
{
    return measure(solver, row, row->rule, moves);
}

dj_status dj_row_solver_hint(dj_row_solver *solver, const dj_row *row, int *from, int *to,
                             int *moves)
{
    const dj_status status =
        row->distance > 0 ? measure(solver, row, row->rule, moves) : DJ_GAME_OVER;

    if (status == DJ_OK) {
        const row_move first = step(solver, *moves);
        *from = first.from;
        *to = first.to;
    }
    return status;
}

dj_status dj_row_solver_solve(dj_row_solver *solver, const dj_row *row, dj_move_visitor visit,
                              void *context)
{
    int length = 0;
    const dj_status status = measure(solver, row, row->rule, &length);

    for (; length > 0; length--) {
        const row_move move = step(solver, length);
        if (!visit(context, move.from, move.to))
            return DJ_CANCELLED;
    }
    return status;
}
