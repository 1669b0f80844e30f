/* Reviews a game: bounds the columns of the position before each move, and compares the move with
 * the best. */
#include <core/review.h>

#include "connect4/player/thinker.h"
#include "connect4/solver/solver.h"

static const limits on_standard_board = {0};
static const limits on_other_boards = {.microseconds = 2500000};

/* Goes from the end backwards: later positions are easier, and what the solver learns from them
 * helps with the earlier ones. A column scores the opposite of the position to which it leads. */
static void study(thinker *t, int parts, const dj_board *game, column_bounds positions[])
{
    for (int i = game->move_count - 1; i >= 0; i--) {
        column_bounds *const known = &positions[i];
        if (i == game->move_count - 1)
            dji_bounds_prove_column(t, parts, game->moves[i], known);
        else
            dji_bounds_narrow(known, game->moves[i], negated(dji_best_score(known[1].scores)));
        if (!dji_bounds_know_best(known) || !is_exact(dji_best_score(known->scores)))
            dji_bounds_prove_best(t, parts, DJ_EXACT, known);
        if (!has_outcome(dji_best_score(known->scores)))
            dji_bounds_prove_best(t, parts, DJ_WEAK, known);
    }
}

static dj_verdict verdict_of(dj_bounds played, dj_bounds best)
{
    if (!has_outcome(played) || !has_outcome(best) || played.upper >= best.lower)
        return DJ_UNPROVEN;
    if (outcome_of(played.lower) == outcome_of(best.lower))
        return DJ_GOOD;
    return best.lower > 0 && played.upper < 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

static dj_ply ply_of(const column_bounds *known, int column)
{
    dj_ply ply = {.column = column,
                  .score = known->scores[column],
                  .best_score = dji_best_score(known->scores),
                  .best = dji_bounds_unbeaten(known)};
    ply.verdict = has_column(ply.best, column) ? DJ_BEST : verdict_of(ply.score, ply.best_score);
    /* Failing the best, name the surest columns, provided that they beat the one played. */
    if (!ply.best && ply.best_score.lower > ply.score.upper)
        ply.best = dji_bounds_reaching(known, ply.best_score.lower);
    return ply;
}

static dji_stakes stakes_of(const column_bounds *known, int column)
{
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_best_score(known->scores);
    if (outcome_of(played.upper) < outcome_of(best.lower))
        return DJI_STAKES_LOST;
    bool all_alike = true;
    bool some_are_worse = false;
    for (column_set rest = dji_open_columns(&known->board); rest; rest &= rest - 1) {
        const dj_bounds score = known->scores[first_column(rest)];
        all_alike &= outcome_of(score.lower) == outcome_of(best.upper);
        some_are_worse |= outcome_of(score.upper) < outcome_of(played.lower);
    }
    if (all_alike || count_columns(dji_open_columns(&known->board)) == 1)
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
static dji_turn judge_turn(thinker *t, int parts, column_bounds *known, int column)
{
    if (stakes_of(known, column) == DJI_STAKES_UNPROVEN &&
        has_outcome(dji_best_score(known->scores)))
        dji_bounds_prove_best(t, parts, DJ_WEAK, known);
    return (dji_turn){stakes_of(known, column), tags_of(&known->board, column)};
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
    thinker t = dji_thinker_of(solver, budget,
                               board_is_standard(game) ? on_standard_board : on_other_boards);
    for (dj_board board = *game; dj_board_undo(&board) == DJ_OK;)
        positions[board.move_count] = dji_bounds_of(&t, &board);
    for (size_t pass = 0; pass < sizeof passes / sizeof *passes; pass++) {
        study(&t, passes[pass], game, positions);
        for (int i = game->move_count - 1; i >= 0 && turns; i--)
            turns[i] = judge_turn(&t, passes[pass], &positions[i], game->moves[i]);
    }
    for (int i = 0; i < game->move_count && t.status == DJ_OK; i++)
        plies[i] = ply_of(&positions[i], game->moves[i]);
    return t.status;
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
