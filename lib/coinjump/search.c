/* The search for rows with several gaps.
 *
 * Every move brings a coin nearer home, so no state repeats, and a state's value is one more than
 * the least among its successors. Under DJ_JUMP_OPPOSITE all solutions are equally long, so there
 * the search stops at the first one. */
#include "search.h"

#include <assert.h>
#include <string.h>

/* A state's value is its shortest solution under DJ_JUMP_ANY, or ROW_DEAD, or this: it has a
 * solution, of a length not yet known. Both rules share the table, as they share their dead rows.
 */
enum { ALIVE = -2 };

static void flip_cell(uint64_t *key, int index, uint64_t code)
{
    key[(unsigned)index / CELLS_PER_WORD] ^= code << (unsigned)index % CELLS_PER_WORD * 2;
}

/* Puts a coin into both keys, or takes it out. In the mirror a tail is a head. */
static void flip_coin(row_search *search, int index, char coin)
{
    const uint64_t code = coin == DJ_TAIL ? 1 : 2;

    flip_cell(search->key, index, code);
    flip_cell(search->mirror_key, search->row.length - 1 - index, 3 - code);
}

static void flip_move(row_search *search, row_move move)
{
    const char coin = move.from < move.to ? DJ_TAIL : DJ_HEAD;

    flip_coin(search, move.from, coin);
    flip_coin(search, move.to, coin);
}

static void make(row_search *search, row_move move)
{
    row_make(&search->row, move);
    flip_move(search, move);
}

static void unmake(row_search *search, row_move move)
{
    row_unmake(&search->row, move);
    flip_move(search, move);
}

/* A row and its mirror image have one value, which is kept under the lesser key. */
static const uint64_t *shared_key(const row_search *search)
{
    size_t i = 0;

    while (i + 1 < search->known.words && search->key[i] == search->mirror_key[i])
        i++;
    return search->key[i] < search->mirror_key[i] ? search->key : search->mirror_key;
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

static bool has_jam(const dj_row *row)
{
    const char *cells = row_cells(row);

    for (int index = 0; index < row->length; index++)
        if (is_coin(cells[index]) && !is_coin(cells[index - 1]) && is_jammed(cells + index))
            return true;
    return false;
}

/* The value of the current state as far as the rule needs it, or MEMO_ABSENT. */
static int recall(const row_search *search)
{
    if (search->row.distance == 0)
        return 0;

    const int value = dji_memo_get(&search->known, shared_key(search));
    return value == ALIVE && search->row.rule == DJ_JUMP_ANY ? MEMO_ABSENT : value;
}

static size_t states_used(const row_search *search)
{
    return (search->known.count + search->depth) * search->known.words;
}

/* Starts on the current state. */
static dj_status enter(row_search *search)
{
    if (states_used(search) + search->known.words > search->limit)
        return DJ_SEARCH_LIMIT;
    if (search->depth == search->path_capacity) {
        const size_t capacity = 2 * search->path_capacity + 64;
        search_frame *path = realloc(search->path, capacity * sizeof *path);
        if (path == NULL)
            return DJ_NO_MEMORY;
        search->path = path;
        search->path_capacity = capacity;
    }
    search->path[search->depth++] = (search_frame){.best = ROW_DEAD};
    return DJ_OK;
}

/* Comes back to the deepest state on the path from a successor that has this value. */
static void come_back(row_search *search, int value)
{
    search_frame *frame = &search->path[search->depth - 1];

    unmake(search, frame->move);
    if (value == ROW_DEAD)
        return;
    if (search->row.rule == DJ_JUMP_OPPOSITE)
        frame->best = ALIVE;
    else if (frame->best == ROW_DEAD || value + 1 < frame->best)
        frame->best = value + 1;
}

/* Finishes with the current state, whose value is now known. */
static dj_status leave(row_search *search)
{
    const int value = search->path[--search->depth].best;
    const dj_status status = dji_memo_put(&search->known, shared_key(search), value);

    if (search->depth > 0)
        come_back(search, value);
    return status;
}

/* Tries the current state's next move. */
static dj_status advance(row_search *search)
{
    search_frame *frame = &search->path[search->depth - 1];

    if (frame->best == ALIVE || !dji_row_next_move(&search->row, &frame->cursor, &frame->move))
        return leave(search);
    make(search, frame->move);

    /* Only the stretch where the coin landed has grown, so only that one can have jammed. */
    const int value =
        is_jammed(row_cells(&search->row) + frame->move.to) ? ROW_DEAD : recall(search);
    if (value == MEMO_ABSENT)
        return enter(search);
    come_back(search, value);
    return DJ_OK;
}

/* Finds and stores the value of the current state. */
static dj_status explore(row_search *search)
{
    const size_t interval = WATCH_INTERVAL / search->known.words;
    dj_status status = enter(search);

    while (status == DJ_OK && search->depth > 0) {
        for (size_t step = 0; step < interval && status == DJ_OK && search->depth > 0; step++)
            status = advance(search);
        if (status == DJ_OK && search->depth > 0 && search->watcher != NULL &&
            !search->watcher(search->context, states_used(search)))
            status = DJ_CANCELLED;
    }
    search->depth = 0;
    return status;
}

static size_t words_for(row_span span)
{
    return (size_t)(span.end - span.first + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
}

/* Makes a row the current state. The stretch stays as it is while it can, and the memo with it. */
static void load(row_search *search, const dj_row *row, dj_jump_rule rule)
{
    const row_span needed = dji_row_unfinished(row);

    if (needed.first < search->stretch.first || needed.end > search->stretch.end ||
        search->stretch.end > row->length) {
        search->stretch = needed;
        dji_memo_reset(&search->known, words_for(needed));
    }

    const char *cells = row_cells(row) + search->stretch.first;
    dji_row_set(&search->row, cells, search->stretch.end - search->stretch.first, rule);
    memset(search->key, 0, sizeof search->key);
    memset(search->mirror_key, 0, sizeof search->mirror_key);
    for (int index = 0; index < search->row.length; index++)
        if (is_coin(cells[index]))
            flip_coin(search, index, cells[index]);
}

void dji_search_forget(row_search *search)
{
    dji_memo_reset(&search->known, 0);
    free(search->path);
    search->path = NULL;
    search->path_capacity = 0;
    search->stretch = (row_span){0, 0};
}

/* Makes sure that the current state's value is known. A table that is full is of no more use. */
static dj_status evaluate(row_search *search)
{
    const dj_status status = recall(search) == MEMO_ABSENT ? explore(search) : DJ_OK;

    if (status == DJ_SEARCH_LIMIT || status == DJ_NO_MEMORY)
        dji_search_forget(search);
    return status;
}

dj_status dji_search_run(row_search *search, const dj_row *row, dj_jump_rule rule, int *length)
{
    if (has_jam(row))
        return DJ_UNSOLVABLE;

    load(search, row, rule);

    /* If earlier rows have left much in the table, or wider keys, a fresh start may do better. */
    const bool burdened = states_used(search) > search->limit / 16 ||
                          search->known.words > words_for(dji_row_unfinished(row));
    dj_status status = evaluate(search);
    if (status == DJ_SEARCH_LIMIT && burdened) {
        load(search, row, rule);
        status = evaluate(search);
    }
    if (status != DJ_OK)
        return status;

    const int value = recall(search);
    if (value == ROW_DEAD)
        return DJ_UNSOLVABLE;
    *length = rule == DJ_JUMP_ANY ? value : dji_row_classic_length(row);
    return DJ_OK;
}

row_move dji_search_step(row_search *search, int length)
{
    row_move move = {0, 0};

    assert(length > 0);
    for (int cursor = 0; dji_row_next_move(&search->row, &cursor, &move); unmake(search, move)) {
        make(search, move);

        const int value = recall(search);
        if (search->row.rule == DJ_JUMP_ANY ? value == length - 1
                                            : value != ROW_DEAD && value != MEMO_ABSENT)
            break;
    }
    return (row_move){search->stretch.first + move.from, search->stretch.first + move.to};
}
