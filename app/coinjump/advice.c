/* Puts a player's questions to the solver. */
#include "advice.h"

#include <limits.h>

/* How long a search may go on, in calls of its watcher: about a millisecond each. */
enum { BRIEF = 500, PATIENT = INT_MAX };

typedef struct patience {
    const atomic_bool *cancel;
    int calls_left;
} patience;

static bool keep_searching(void *context, size_t states)
{
    patience *left = context;

    (void)states;
    return left->calls_left-- > 0 && (left->cancel == NULL || !atomic_load(left->cancel));
}

/* Every search here begins with this, so a watcher's context is never used after its time. */
static dj_row_solver *watched_solver(const puzzle *state, patience *left)
{
    dj_row_solver_watch(state->solver, keep_searching, left);
    return state->solver;
}

dj_status check_start(const puzzle *state, const atomic_bool *cancel)
{
    patience left = {cancel, PATIENT};

    return dj_row_solver_check(watched_solver(state, &left), state->start);
}

dj_status check_briefly(const puzzle *state, const atomic_bool *cancel)
{
    patience left = {cancel, BRIEF};

    return dj_row_solver_check(watched_solver(state, &left), state->row);
}

/* Takes moves back on a copy of a dead row, at most `most` of them, until it is no longer dead. */
static advice look_back(const game_record *game, size_t most, patience *left)
{
    const puzzle *state = puzzle_of(game);
    dj_row *row = NULL;
    dj_status status = dj_row_clone(state->row, &row) == DJ_OK ? DJ_UNSOLVABLE : DJ_NO_MEMORY;
    size_t undone = 0;

    while (status == DJ_UNSOLVABLE && undone < most) {
        const game_move move = game->moves[game->played - ++undone];
        status = dj_row_undo(row, move.number[FROM], move.number[TO]);
        if (status == DJ_OK)
            status = dj_row_solver_check(watched_solver(state, left), row);
    }
    dj_row_free(row);
    if (status == DJ_UNSOLVABLE)
        return (advice){.outlook = PROSPECT_HOPELESS};
    return (advice){.outlook = status == DJ_OK ? PROSPECT_DEAD : PROSPECT_LONG_DEAD,
                    .moves = (int)undone};
}

bool last_move_was_fatal(const game_record *game, const atomic_bool *cancel)
{
    patience left = {cancel, BRIEF};

    return look_back(game, 1, &left).outlook != PROSPECT_HOPELESS;
}

static dj_status ask_for_move(dj_row_solver *solver, const dj_row *row, advice *found)
{
    return dj_row_solver_hint(solver, row, &found->move.number[FROM], &found->move.number[TO],
                              &found->moves);
}

/* A solution under the classic rule is legal under both, and much easier to find. */
static dj_status ask_for_classic_move(dj_row_solver *solver, const dj_row *row, advice *found)
{
    dj_row *classic = NULL;
    dj_status status = dj_row_parse(dj_row_cells(row), DJ_JUMP_OPPOSITE, &classic, NULL);

    if (status == DJ_OK)
        status = ask_for_move(solver, classic, found);
    dj_row_free(classic);
    return status;
}

bool advice_has_move(advice given)
{
    return given.outlook == PROSPECT_SHORTEST || given.outlook == PROSPECT_OPEN;
}

/* A search takes seconds to reach its limit, and a few moves later it would only do so again. */
static dj_status ask_for_best_move(puzzle *state, dj_row_solver *solver, advice *found)
{
    const int distance = dj_row_distance(state->row);

    if (state->too_far > 0 && distance > state->too_far * 3 / 4)
        return DJ_SEARCH_LIMIT;

    const dj_status status = ask_for_move(solver, state->row, found);
    if (status == DJ_SEARCH_LIMIT)
        state->too_far = distance;
    return status;
}

advice find_advice(const game_record *game, const atomic_bool *cancel)
{
    puzzle *state = puzzle_of(game);
    patience left = {cancel, PATIENT};
    dj_row_solver *solver = watched_solver(state, &left);
    const bool is_classic = dj_row_rule(state->row) == DJ_JUMP_OPPOSITE;
    advice found = {.outlook = PROSPECT_SHORTEST};

    dj_status status = is_classic ? ask_for_move(solver, state->row, &found)
                                  : ask_for_best_move(state, solver, &found);
    if (status == DJ_SEARCH_LIMIT && !is_classic) {
        found.outlook = PROSPECT_OPEN;
        status = ask_for_classic_move(solver, state->row, &found);
    }
    if (status == DJ_UNSOLVABLE)
        return look_back(game, game->played, &left);
    return status == DJ_OK ? found : (advice){.outlook = PROSPECT_UNKNOWN};
}

dj_status find_best_game(puzzle *state, const atomic_bool *cancel, tally *best)
{
    patience left = {cancel, PATIENT};

    if (!state->shortest_sought) {
        state->shortest_status =
            dj_row_solver_length(watched_solver(state, &left), state->start, &state->shortest);
        state->shortest_sought = state->shortest_status != DJ_CANCELLED;
        if (state->shortest_status == DJ_SEARCH_LIMIT && state->too_far == 0)
            state->too_far = dj_row_distance(state->start);
    }
    if (state->shortest_status == DJ_OK)
        *best = tally_of(state->shortest, dj_row_distance(state->start));
    return state->shortest_status;
}
