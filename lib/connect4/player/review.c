/* Reviews a game: bounds the columns of the position before each move, and compares the move with
 * the best. */
#include <core/review.h>

#include "connect4/player/column_bounds.h"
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

dj_status dji_review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                          dji_review *review)
{
    if (!dji_solver_fits(solver, game))
        return DJ_SIZE_MISMATCH;

    /* First a little time for every move, since a short win can turn up anywhere; then most of it
     * for the latest moves that are still open, which are the likeliest to yield. */
    const int passes[] = {8 * game->move_count, 4};
    column_bounds positions[DJ_MAX_CELLS];
    thinker t =
        dji_thinker_of(solver, budget, is_standard(game) ? on_standard_board : on_other_boards);
    dj_status status = glance_at_all(&t, game, positions);
    for (size_t i = 0; i < sizeof passes / sizeof *passes && status == DJ_OK; i++)
        status = study_all(&t, passes[i], game, positions);

    review->game = game;
    for (int i = 0; i < game->move_count && status == DJ_OK; i++)
        review->plies[i] = ply_of(&positions[i], game->moves[i]);
    return status;
}

dj_status dj_review_game(dj_solver *solver, const dj_board *game, dj_ply *plies, size_t size)
{
    if (dji_solver_fits(solver, game) && size < (size_t)game->move_count)
        return DJ_BUFFER_TOO_SMALL;
    dji_budget budget = dji_solver_budget(solver);
    dji_review review;
    const dj_status status = dji_review_game(solver, game, &budget, &review);
    for (int i = 0; status == DJ_OK && i < game->move_count; i++)
        plies[i] = review.plies[i];
    return status;
}
