/* Finds new positions by playing games, and where games only repeat themselves, by a depth-first
 * search that misses none. Those that are spent are in a hash table with linear probing. */
#include "kinds.h"

#include <core/dice.h>
#include <core/player.h>

#include <stdlib.h>

enum {
    MOVES_PER_WHIM = 8, /* one move in this many is random */
    MOVES_TAKEN_BACK = 4,
    STEPS_PER_PLY = 8,
    MISSES_BEFORE_SEARCH = 100,
    FIRST_CAPACITY = 1024
};

/* One try at a position of `ply` moves. */
typedef struct attempt {
    dji_deck *cards;
    dj_solver *solver;
    dj_board *board;
    int ply;
    int steps_left;
} attempt;

/* The same for a board and its mirror image, and never 0, which marks a free place. If two others
 * should ever share one, a position is passed over. */
static uint64_t fingerprint(const attempt *at)
{
    const dj_board *const board = at->board;
    uint64_t sums[2] = {0};
    for (int column = 0; column < board->columns; column++) {
        const uint64_t top = UINT64_C(1) << board->heights[column];
        const uint64_t x = (uint64_t)(board->discs[0] >> column * (board->rows + 1)) & (top - 1);
        for (int side = 0; side < 2; side++) {
            const int place = side == 0 ? column : board->columns - 1 - column;
            uint64_t dice = (top | x) << 16 | (uint64_t)(place << 8 | at->ply);
            sums[side] += dji_roll(&dice);
        }
    }
    return (sums[0] < sums[1] ? sums[0] : sums[1]) | 1;
}

/* Where a key is, or else the free place where it would go. */
static uint64_t *find(uint64_t table[], size_t capacity, uint64_t key)
{
    size_t i = key / 2 % capacity;
    while (table[i] && table[i] != key)
        i = (i + 1) % capacity;
    return &table[i];
}

static bool is_spent(const attempt *at)
{
    return at->cards->spent && *find(at->cards->spent, at->cards->capacity, fingerprint(at));
}

static bool spend(const attempt *at)
{
    dji_deck *const cards = at->cards;
    if (2 * cards->spent_count >= cards->capacity) {
        const size_t capacity = cards->capacity ? 2 * cards->capacity : FIRST_CAPACITY;
        uint64_t *const larger = calloc(capacity, sizeof *larger);
        cards->failed |= !larger;
        if (!larger)
            return false;
        for (size_t i = 0; i < cards->capacity; i++)
            if (cards->spent[i])
                *find(larger, capacity, cards->spent[i]) = cards->spent[i];
        free(cards->spent);
        cards->spent = larger;
        cards->capacity = capacity;
    }
    const uint64_t key = fingerprint(at);
    *find(cards->spent, cards->capacity, key) = key;
    cards->spent_count++;
    return true;
}

/* What a casual player might try, which may be a full column. These levels never use the solver. */
static int casual_column(const attempt *at)
{
    uint64_t *const dice = &at->cards->dice;
    int column = dji_roll_below(dice, dj_board_columns(at->board));
    if (dji_roll_below(dice, MOVES_PER_WHIM) != 0) {
        const dj_level level = dji_roll_below(dice, 2) ? DJ_EASY : DJ_MEDIUM;
        dji_choose_move(at->solver, at->board, level, dji_roll(dice), &(dji_budget){0}, &column,
                        NULL);
    }
    return column;
}

/* A game that ends too soon goes back a little and on again, so that late plies are reached too. */
static bool play(attempt at)
{
    dj_board *const board = at.board;
    dj_board_clear(board);
    while (dj_board_move_count(board) < at.ply) {
        if (at.steps_left-- == 0)
            return false;
        dj_board_drop(board, casual_column(&at));
        if (dj_board_result(board) != DJ_PLAYING)
            for (int i = 0; i < MOVES_TAKEN_BACK; i++)
                dj_board_undo(board);
    }
    return !is_spent(&at) && spend(&at);
}

/* It gives up after some steps, rather than explore all of a dead end. What is spent stays so. */
static bool search(attempt *at)
{
    dj_board *const board = at->board;
    if (dj_board_result(board) != DJ_PLAYING || is_spent(at))
        return false;
    if (dj_board_move_count(board) == at->ply)
        return spend(at);
    const int columns = dj_board_columns(board);
    const int first = casual_column(at);
    at->steps_left--;
    for (int i = 0; i < columns; i++) {
        if (dj_board_drop(board, (first + i) % columns) != DJ_OK)
            continue;
        if (search(at))
            return true;
        dj_board_undo(board);
        if (at->steps_left < 0)
            return false;
    }
    spend(at);
    return false;
}

bool dji_deck_deal(dji_deck *cards, dj_board *board, dj_solver *solver, const dji_budget *budget)
{
    int choice = -1;
    while (cards->ply_count > 0 && !cards->failed &&
           dji_budget_check(budget, (dj_bounds){0}) == DJ_OK) {
        if (choice < 0)
            choice = dji_roll_below(&cards->dice, cards->ply_count);
        const int ply = cards->plies[choice];
        attempt at = {cards, solver, board, ply, STEPS_PER_PLY * ply};
        if (play(at)) {
            cards->misses[ply] = 0;
            return true;
        }
        if (cards->misses[ply] < MISSES_BEFORE_SEARCH) {
            cards->misses[ply]++;
            continue;
        }
        dj_board_clear(board);
        if (search(&at))
            return true;
        if (is_spent(&at)) {
            cards->plies[choice] = cards->plies[--cards->ply_count];
            choice = -1;
        }
    }
    return false;
}
