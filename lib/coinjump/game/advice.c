/* Puts a player's questions to the solver. */
#include <core/coinjump_advice.h>

#include "coinjump/search.h"

#include <assert.h>

/* About half a second. A node is a step of the search on a short row. */
enum { BRIEF_NODES = 500 * WATCH_INTERVAL };

dj_status dji_coinjump_check_start(const dji_coinjump_game *game, dji_budget *budget)
{
    return dj_row_solver_check(dji_watched_solver(game->solver, budget), game->start);
}

dj_status dji_coinjump_check_briefly(const dji_coinjump_game *game, dji_budget *budget)
{
    dji_budget brief = dji_budget_within(budget, 0, BRIEF_NODES);

    return dj_row_solver_check(dji_watched_solver(game->solver, &brief), game->row);
}

/* Takes moves back on a copy of a dead row, at most `most` of them, until it is no longer dead. */
static dji_row_hint look_back(const dji_record *record, size_t most, dji_budget *budget)
{
    const dji_coinjump_game *game = dji_coinjump_of(record);
    dj_row *row = NULL;
    dj_status status = dj_row_clone(game->row, &row) == DJ_OK ? DJ_UNSOLVABLE : DJ_NO_MEMORY;
    size_t undone = 0;

    while (status == DJ_UNSOLVABLE && undone < most) {
        const dji_move move = dji_record_move(record, dji_record_played(record) - ++undone);
        status = dj_row_undo(row, move.number[DJI_FROM], move.number[DJI_TO]);
        if (status == DJ_OK)
            status = dj_row_solver_check(dji_watched_solver(game->solver, budget), row);
    }
    dj_row_free(row);
    if (status == DJ_UNSOLVABLE)
        return (dji_row_hint){.prospect = DJI_PROSPECT_HOPELESS};
    return (dji_row_hint){.prospect = status == DJ_OK ? DJI_PROSPECT_DEAD : DJI_PROSPECT_LONG_DEAD,
                          .moves = (int)undone};
}

bool dji_coinjump_move_was_fatal(const dji_record *record, dji_budget *budget)
{
    dji_budget brief = dji_budget_within(budget, 0, BRIEF_NODES);

    assert(dji_record_played(record) > 0);
    return look_back(record, 1, &brief).prospect != DJI_PROSPECT_HOPELESS;
}

static dj_status ask_for_move(dj_row_solver *solver, const dj_row *row, dji_row_hint *found)
{
    return dj_row_solver_hint(solver, row, &found->move.number[DJI_FROM],
                              &found->move.number[DJI_TO], &found->moves);
}

/* A solution under the classic rule is legal under both, and much easier to find. */
static dj_status ask_for_classic_move(dj_row_solver *solver, const dj_row *row, dji_row_hint *found)
{
    dj_row *classic = NULL;
    dj_status status = dj_row_parse(dj_row_cells(row), DJ_JUMP_OPPOSITE, &classic, NULL);

    if (status == DJ_OK)
        status = ask_for_move(solver, classic, found);
    dj_row_free(classic);
    return status;
}

bool dji_row_hint_has_move(dji_row_hint hint)
{
    return hint.prospect == DJI_PROSPECT_SHORTEST || hint.prospect == DJI_PROSPECT_OPEN;
}

/* A search takes seconds to reach its limit, and a few moves later it would only do so again. */
static dj_status ask_for_best_move(dji_coinjump_game *game, dj_row_solver *solver,
                                   dji_row_hint *found)
{
    const int distance = dj_row_distance(game->row);

    if (game->too_far > 0 && distance > game->too_far * 3 / 4)
        return DJ_SEARCH_LIMIT;

    const dj_status status = ask_for_move(solver, game->row, found);
    if (status == DJ_SEARCH_LIMIT)
        game->too_far = distance;
    return status;
}

dji_row_hint dji_coinjump_hint(const dji_record *record, dji_budget *budget)
{
    dji_coinjump_game *game = dji_coinjump_of(record);
    dj_row_solver *solver = dji_watched_solver(game->solver, budget);
    const bool is_classic = dj_row_rule(game->row) == DJ_JUMP_OPPOSITE;
    dji_row_hint found = {.prospect = DJI_PROSPECT_SHORTEST};

    assert(dj_row_distance(game->row) > 0);
    dj_status status = is_classic ? ask_for_move(solver, game->row, &found)
                                  : ask_for_best_move(game, solver, &found);
    if (status == DJ_SEARCH_LIMIT && !is_classic) {
        found.prospect = DJI_PROSPECT_OPEN;
        status = ask_for_classic_move(solver, game->row, &found);
    }
    if (status == DJ_UNSOLVABLE)
        return look_back(record, dji_record_played(record), budget);
    return status == DJ_OK ? found : (dji_row_hint){.prospect = DJI_PROSPECT_UNKNOWN};
}

dj_status dji_coinjump_best_game(dji_coinjump_game *game, dji_budget *budget, dji_tally *best)
{
    if (!game->shortest_sought) {
        game->shortest_status = dj_row_solver_length(dji_watched_solver(game->solver, budget),
                                                     game->start, &game->shortest);
        game->shortest_sought = game->shortest_status != DJ_CANCELLED;
        if (game->shortest_status == DJ_SEARCH_LIMIT && game->too_far == 0)
            game->too_far = dj_row_distance(game->start);
    }
    if (game->shortest_status == DJ_OK)
        *best = dji_tally_of(game->shortest, dj_row_distance(game->start));
    return game->shortest_status;
}

int dji_show_beat(int moves, int speed)
{
    /* A long solution is shown faster, to take about this long, within limits. */
    enum { SHOW_MS = 30000, SLOWEST_BEAT_MS = 700, FASTEST_BEAT_MS = 120 };

    assert(moves > 0 && speed >= DJI_SLOWEST_SPEED && speed <= DJI_FASTEST_SPEED);
    int beat = SHOW_MS / moves;
    beat = beat > FASTEST_BEAT_MS ? beat : FASTEST_BEAT_MS;
    beat = beat < SLOWEST_BEAT_MS ? beat : SLOWEST_BEAT_MS;
    return speed < 0 ? beat << -speed : beat >> speed;
}
