/* Reviews a game: bounds the columns of the position before each move, and compares the move with
 * the best. */
#include <core/review.h>

#include "connect4/player/column_bounds.h"
#include "connect4/player/position.h"
#include "connect4/solver/solver.h"

static const limits on_standard_board = {0};
static const limits on_other_boards = {.microseconds = 2500000};

/* A position from which a move was made. */
typedef struct {
    dj_board board;
    int played;
    column_bounds known;
} turn;

static bool is_settled(const column_bounds *known)
{
    return dji_bounds_know_best(known) && is_exact(dji_bounds_score(known));
}

/* A column scores the opposite of the position to which it leads. */
static void learn_from_next(turn *at, const column_bounds *next)
{
    dji_bounds_narrow(&at->known, at->played, negated(dji_bounds_score(next)));
}

static dj_status study(thinker *t, int parts, turn *at, bool is_last)
{
    dj_status status = DJ_OK;
    if (is_last)
        status = dji_bounds_prove_column(t, parts, &at->board, at->played, &at->known);
    if (status == DJ_OK && !is_settled(&at->known))
        status = dji_bounds_prove_best(t, parts, &at->board, DJ_EXACT, &at->known);
    if (status == DJ_OK && !has_outcome(dji_bounds_score(&at->known)))
        status = dji_bounds_prove_best(t, parts, &at->board, DJ_WEAK, &at->known);
    return status;
}

/* Goes from the end backwards: later positions are easier, and what the solver learns from them
 * helps with the earlier ones. */
static dj_status study_all(thinker *t, int parts, const dj_board *game, column_bounds *positions)
{
    turn at = {.board = *game};
    dj_status status = DJ_OK;
    for (int i = game->move_count - 1; i >= 0 && status == DJ_OK; i--) {
        const bool is_last = i == game->move_count - 1;
        dj_board_undo(&at.board);
        at.played = game->moves[i];
        at.known = positions[i];
        if (!is_last)
            learn_from_next(&at, &positions[i + 1]);
        status = study(t, parts, &at, is_last);
        positions[i] = at.known;
    }
    return status;
}

static dj_status glance_at_all(const thinker *t, const dj_board *game, column_bounds *positions)
{
    dj_board board = *game;
    dj_status status = DJ_OK;
    while (status == DJ_OK && dj_board_undo(&board) == DJ_OK)
        status = dji_bounds_begin(t, &board, &positions[board.move_count]);
    return status;
}

static dj_verdict verdict_of(const column_bounds *known, int column)
{
    if (has_column(dji_bounds_unbeaten(known), column))
        return DJ_BEST;
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_bounds_score(known);
    if (!has_outcome(played) || !has_outcome(best) || played.upper >= best.lower)
        return DJ_UNPROVEN;
    if (outcome_of(played.lower) == outcome_of(best.lower))
        return DJ_GOOD;
    return best.lower > 0 && played.upper < 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

static dj_ply ply_of(const column_bounds *known, int column)
{
    const column_set unbeaten = dji_bounds_unbeaten(known);
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_bounds_score(known);
    /* Failing the best, name the surest columns, provided that they beat the one played. */
    const column_set better =
        best.lower > played.upper ? dji_bounds_reaching(known, best.lower) : 0;
    return (dj_ply){.column = column,
                    .verdict = verdict_of(known, column),
                    .score = played,
                    .best_score = best,
                    .best = unbeaten ? unbeaten : better};
}

static dji_stakes stakes_of(const column_bounds *known, const dj_board *board, int column)
{
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_bounds_score(known);
    if (outcome_of(played.upper) < outcome_of(best.lower))
        return DJI_STAKES_LOST;
    bool all_alike = true;
    bool some_are_worse = false;
    for (column_set rest = dji_open_columns(board); rest; rest &= rest - 1) {
        const dj_bounds score = known->scores[first_column(rest)];
        all_alike &= outcome_of(score.lower) == outcome_of(best.upper);
        some_are_worse |= outcome_of(score.upper) < outcome_of(played.lower);
    }
    if (all_alike || count_columns(dji_open_columns(board)) == 1)
        return DJI_STAKES_NONE;
    const bool is_kept = outcome_of(played.lower) == outcome_of(best.upper) ||
                         has_column(dji_bounds_unbeaten(known), column);
    return is_kept && some_are_worse ? DJI_STAKES_KEPT : DJI_STAKES_UNPROVEN;
}

static unsigned tags_of(const dj_board *board, int column)
{
    const position at = dji_position_of_board(board);
    const cell_set playable = lowest(at.empty);
    const cell_set cell = landing_cell(board, column);
    if (cell & at.mover_threats)
        return 0;
    unsigned tags = playable & at.mover_threats ? DJI_MISSED_WIN : 0;
    if ((playable & at.waiter_threats) && !(cell & at.waiter_threats))
        tags |= DJI_MISSED_BLOCK;
    if ((cell << 1 & at.waiter_threats) && at.moves)
        tags |= DJI_UNDER_THREAT;
    return tags;
}

/* A verdict needs only the best columns. Whether a turn was decisive may need the others too. */
static dj_status judge_turns(thinker *t, int parts, const dj_board *game, column_bounds *positions,
                             dji_turn *turns)
{
    dj_status status = DJ_OK;
    for (int i = game->move_count - 1; i >= 0 && status == DJ_OK; i--) {
        const dj_board board = board_at(game, i);
        const int column = game->moves[i];
        if (stakes_of(&positions[i], &board, column) == DJI_STAKES_UNPROVEN &&
            has_outcome(dji_bounds_score(&positions[i])))
            status = dji_bounds_prove_best(t, parts, &board, DJ_WEAK, &positions[i]);
        turns[i] = (dji_turn){stakes_of(&positions[i], &board, column), tags_of(&board, column)};
    }
    return status;
}

/* `turns` may be NULL. */
static dj_status review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                             dj_ply *plies, dji_turn *turns)
{
    if (!dji_solver_fits(solver, game))
        return DJ_SIZE_MISMATCH;

    /* First a little time for every move, since a short win can turn up anywhere; then most of it
     * for the latest moves that are still open, which are the likeliest to yield. The turns are
     * judged after each, since the second pass may leave no time. */
    const int passes[] = {8 * game->move_count, 4};
    column_bounds positions[DJ_MAX_CELLS];
    thinker t =
        dji_thinker_of(solver, budget, is_standard(game) ? on_standard_board : on_other_boards);
    dj_status status = glance_at_all(&t, game, positions);
    for (size_t i = 0; i < sizeof passes / sizeof *passes && status == DJ_OK; i++) {
        status = study_all(&t, passes[i], game, positions);
        if (status == DJ_OK && turns)
            status = judge_turns(&t, passes[i], game, positions, turns);
    }

    for (int i = 0; i < game->move_count && status == DJ_OK; i++)
        plies[i] = ply_of(&positions[i], game->moves[i]);
    return status;
}

dj_status dji_review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                          dji_review *review)
{
    review->game = game;
    review->given_moves = 0;
    review->resigner = DJ_NOBODY;
    return review_game(solver, game, budget, review->plies, review->turns);
}

dj_status dj_review_game(dj_solver *solver, const dj_board *game, dj_ply *plies, size_t size)
{
    if (dji_solver_fits(solver, game) && size < (size_t)game->move_count)
        return DJ_BUFFER_TOO_SMALL;
    dji_budget budget = dji_solver_budget(solver);
    return review_game(solver, game, &budget, plies, NULL);
}
