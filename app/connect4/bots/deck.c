/* Finds new positions by playing games, and where games only repeat themselves, by a depth-first
 * search that misses none. */
#include "deck.h"

#include "cli.h"

#include <core/dice.h>
#include <core/player.h>

enum {
    MOVES_PER_WHIM = 8, /* one move in this many is random */
    MOVES_TAKEN_BACK = 4,
    STEPS_PER_PLY = 8,
    MISSES_BEFORE_SEARCH = 100
};

/* One try at a position of `ply` moves. */
typedef struct attempt {
    deck *cards;
    workspace *own;
    int ply;
    int steps_left;
} attempt;

deck deck_of(ply_range plies, uint64_t seed)
{
    deck cards = {.dice = seed};
    for (int ply = plies.least; ply <= plies.most; ply++)
        cards.plies[cards.ply_count++] = ply;
    return cards;
}

void deck_free(deck *cards)
{
    position_set_free(&cards->spent);
}

static bool is_spent(const attempt *at)
{
    return position_set_has(&at->cards->spent, at->own->board, (uint8_t)at->ply);
}

static bool spend(const attempt *at)
{
    if (!at->cards->failed &&
        !position_set_add(&at->cards->spent, at->own->board, (uint8_t)at->ply)) {
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
        at->cards->failed = true;
    }
    return !at->cards->failed;
}

/* What a casual player might try, which may be a full column. These levels never use the solver. */
static int casual_column(const attempt *at)
{
    uint64_t *const dice = &at->cards->dice;
    int column = dji_roll_below(dice, dj_board_columns(at->own->board));
    if (dji_roll_below(dice, MOVES_PER_WHIM) != 0) {
        const dj_level level = dji_roll_below(dice, 2) ? DJ_EASY : DJ_MEDIUM;
        dji_choose_move(at->own->solver, at->own->board, level, dji_roll(dice), &(dji_budget){0},
                        &column, NULL);
    }
    return column;
}

/* A game that ends too soon goes back a little and on again, so that late plies are reached too. */
static bool play(attempt at)
{
    dj_board *const board = at.own->board;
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
    dj_board *const board = at->own->board;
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

bool deck_deal(deck *cards, workspace *own)
{
    int choice = -1;
    while (cards->ply_count > 0 && !cards->failed && !workspace_is_cancelled(own)) {
        if (choice < 0)
            choice = dji_roll_below(&cards->dice, cards->ply_count);
        const int ply = cards->plies[choice];
        attempt at = {cards, own, ply, STEPS_PER_PLY * ply};
        if (play(at)) {
            cards->misses[ply] = 0;
            return true;
        }
        if (cards->misses[ply] < MISSES_BEFORE_SEARCH) {
            cards->misses[ply]++;
            continue;
        }
        dj_board_clear(own->board);
        if (search(&at))
            return true;
        if (is_spent(&at)) {
            cards->plies[choice] = cards->plies[--cards->ply_count];
            choice = -1;
        }
    }
    return false;
}
