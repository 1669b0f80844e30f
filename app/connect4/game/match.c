/* A game of Connect Four's state, and its questions to the solver. */
#include "match.h"

#include <stdlib.h>

match *match_new(dj_board *start, match_players players, refusal *why)
{
    match *const state = calloc(1, sizeof *state);
    if (!state) {
        dj_board_free(start);
        refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    state->board = start;
    state->given_moves = dj_board_move_count(start);
    state->players = players;
    return state;
}

match *match_from(const match *old, int given_moves, match_players players, refusal *why)
{
    dj_board *const start =
        match_empty_board(dj_board_columns(old->board), dj_board_rows(old->board), why);
    if (!start)
        return NULL;
    for (int i = 0; i < given_moves; i++)
        dj_board_drop(start, dj_board_move_at(old->board, i));
    return match_new(start, players, why);
}

void match_free(void *state)
{
    match *const freed = state;
    dj_solver_free(freed->solver);
    dj_board_free(freed->board);
    free(freed);
}

dj_board *match_empty_board(int columns, int rows, refusal *why)
{
    dj_board *board = NULL;
    const dj_status status = dj_board_new(columns, rows, &board);
    if (status == DJ_BAD_SIZE && columns >= DJ_MIN_SIDE && rows > DJ_MIN_SIDE)
        refuse(why, "a board of %d columns can have at most %d rows", columns,
               DJ_MAX_CELLS / columns - 1);
    else if (status != DJ_OK)
        refuse(why, "%s", dj_status_message(status));
    return board;
}

static const char *who_name(int who)
{
    return who == WHO_HUMAN ? "human" : dj_level_name((dj_level)(who - WHO_BEGINNER));
}

void match_who_names(const char *names[WHO_COUNT])
{
    for (int who = 0; who < WHO_COUNT; who++)
        names[who] = who_name(who);
}

int match_who(const match *state, dj_player side)
{
    return side == DJ_X ? state->players.first : state->players.second;
}

const char *match_who_name(const match *state, dj_player side)
{
    return who_name(match_who(state, side));
}

bool match_last_move_is_guess(const match *state)
{
    const int moves = dj_board_move_count(state->board);
    return moves > 0 && atomic_load(&state->guessed_move) == moves;
}

static bool is_still_wanted(void *context, int lower, int upper)
{
    (void)lower;
    (void)upper;
    const atomic_bool *const cancel = context;
    return !atomic_load(cancel);
}

static dj_status prepare_solver(match *state, const atomic_bool *cancel)
{
    if (!state->solver) {
        const dj_status status =
            dj_solver_new(dj_board_columns(state->board), dj_board_rows(state->board),
                          DJ_DEFAULT_MEMORY, &state->solver);
        if (status != DJ_OK)
            return status;
        dj_solver_set(state->solver, DJ_OPTION_THREADS, 0);
    }
    dj_solver_watch(state->solver, cancel ? is_still_wanted : NULL, (void *)cancel);
    return DJ_OK;
}

dj_status match_choose_column(match *state, const atomic_bool *cancel, int *column)
{
    const int who = match_who(state, dj_board_turn(state->board));
    bool proven = false;
    dj_status status = prepare_solver(state, cancel);
    if (status == DJ_OK)
        status = dj_choose_move(state->solver, state->board, (dj_level)(who - WHO_BEGINNER),
                                state->players.seed, column, &proven);
    const int move = dj_board_move_count(state->board) + 1;
    if (status == DJ_OK && who == WHO_PERFECT && !proven)
        atomic_store(&state->guessed_move, move);
    else if (status == DJ_OK && atomic_load(&state->guessed_move) == move)
        atomic_store(&state->guessed_move, 0); /* that guess was undone */
    return status;
}

dj_status match_hint(match *state, const atomic_bool *cancel, dj_hint *hint)
{
    const dj_status status = prepare_solver(state, cancel);
    return status == DJ_OK ? dj_get_hint(state->solver, state->board, hint) : status;
}

dj_status match_review(match *state, const atomic_bool *cancel, game_review *review)
{
    review->game = state->board;
    const dj_status status = prepare_solver(state, cancel);
    return status == DJ_OK
               ? dj_review_game(state->solver, state->board, review->plies, DJ_MAX_CELLS)
               : status;
}
