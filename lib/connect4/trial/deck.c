/* Finds new positions by playing games, and where games only repeat themselves, by a depth-first
 * search that misses none. Those that are spent are in a hash table with linear probing. */
#include "kinds.h"

#include "connect4/board.h"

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

/* Each column takes rows + 1 bits: one for each disc, set for X, and a set one above them. So no
 * board gives 0, which marks a free place. */
typedef struct dji_position_key {
    uint64_t high;
    uint64_t low;
    uint8_t tag;
} position_key;

static position_key key_of(const dj_board *board, uint8_t tag)
{
    const int stride = board->rows + 1;
    cell_set forward = 0;
    cell_set mirrored = 0;
    for (int column = 0; column < board->columns; column++) {
        const cell_set top = (cell_set)1 << board->heights[column];
        const cell_set bits = top | (board->discs[0] >> column * stride & (top - 1));
        forward = forward << stride | bits;
        mirrored |= bits << column * stride;
    }
    const cell_set least = forward < mirrored ? forward : mirrored;
    return (position_key){(uint64_t)(least >> 64), (uint64_t)least, tag};
}

/* Where a key is, or else the free place where it would go. */
static position_key *find(const dji_position_set *set, position_key key)
{
    uint64_t hash = key.high + key.tag;
    hash = dji_roll(&hash) ^ key.low;
    for (size_t i = (size_t)dji_roll(&hash);; i++) {
        position_key *const place = &set->keys[i % set->capacity];
        if (!place->low ||
            (place->low == key.low && place->high == key.high && place->tag == key.tag))
            return place;
    }
}

static bool set_has(const dji_position_set *set, const dj_board *board, uint8_t tag)
{
    return set->count > 0 && find(set, key_of(board, tag))->low;
}

static bool grow(dji_position_set *set)
{
    const size_t capacity = set->capacity ? 2 * set->capacity : FIRST_CAPACITY;
    const dji_position_set larger = {calloc(capacity, sizeof *set->keys), capacity, set->count};
    if (!larger.keys)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->keys[i].low)
            *find(&larger, set->keys[i]) = set->keys[i];
    free(set->keys);
    *set = larger;
    return true;
}

/* Pre: it is not a member yet. */
static bool set_add(dji_position_set *set, const dj_board *board, uint8_t tag)
{
    if (4 * set->count >= 3 * set->capacity && !grow(set))
        return false;
    const position_key key = key_of(board, tag);
    *find(set, key) = key;
    set->count++;
    return true;
}

/* One try at a position of `ply` moves. */
typedef struct attempt {
    dji_deck *cards;
    dj_solver *solver;
    dj_board *board;
    int ply;
    int steps_left;
} attempt;

dji_deck dji_deck_of(int least, int most, uint64_t seed)
{
    dji_deck cards = {.dice = seed};
    for (int ply = least; ply <= most; ply++)
        cards.plies[cards.ply_count++] = ply;
    return cards;
}

static bool is_spent(const attempt *at)
{
    return set_has(&at->cards->spent, at->board, (uint8_t)at->ply);
}

static bool spend(const attempt *at)
{
    at->cards->failed |= !set_add(&at->cards->spent, at->board, (uint8_t)at->ply);
    return !at->cards->failed;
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
