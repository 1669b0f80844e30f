/* Reviews a game: surveys the position before each move, and compares the move with the best. */
#include <dropjump/connect4/review.h>

#include "connect4/board.h"
#include "connect4/player/survey.h"
#include "connect4/solver/solver.h"

static const allowance on_standard_board = {0};
static const allowance on_other_boards = {.microseconds = 2500000};

/* A position from which a move was made. */
typedef struct {
    dj_board board;
    int played;
    survey known;
} turn;

static bool is_settled(const survey *known)
{
    return dji_survey_knows_best(known) && is_exact(dji_survey_score(known));
}

/* A column scores the opposite of the position to which it leads. */
static void learn_from_next(turn *at, const survey *next)
{
    const dj_bounds score = dji_survey_score(next);
    dji_survey_narrow(&at->known, at->played, (dj_bounds){-score.upper, -score.lower});
}

static dj_status study(ration *work, int parts, turn *at, bool is_last)
{
    dj_status status = DJ_OK;
    if (is_last)
        status = dji_survey_column(work, parts, &at->board, at->played, &at->known);
    if (status == DJ_OK && !is_settled(&at->known))
        status = dji_survey_best(work, parts, &at->board, DJ_EXACT, &at->known);
    if (status == DJ_OK && !has_outcome(dji_survey_score(&at->known)))
        status = dji_survey_best(work, parts, &at->board, DJ_WEAK, &at->known);
    return status;
}

/* Goes from the end backwards: later positions are easier, and what the solver learns from them
 * helps with the earlier ones. */
static dj_status study_all(ration *work, int parts, const dj_board *game, survey *surveys)
{
    turn at = {.board = *game};
    dj_status status = DJ_OK;
    for (int i = game->move_count - 1; i >= 0 && status == DJ_OK; i--) {
        const bool is_last = i == game->move_count - 1;
        dj_board_undo(&at.board);
        at.played = game->moves[i];
        at.known = surveys[i];
        if (!is_last)
            learn_from_next(&at, &surveys[i + 1]);
        status = study(work, parts, &at, is_last);
        surveys[i] = at.known;
    }
    return status;
}

static dj_status glance_at_all(dj_solver *solver, const dj_board *game, survey *surveys)
{
    dj_board board = *game;
    dj_status status = DJ_OK;
    while (status == DJ_OK && dj_board_undo(&board) == DJ_OK)
        status = dji_survey_begin(solver, &board, &surveys[board.move_count]);
    return status;
}

static dj_verdict verdict_of(const survey *known, int column)
{
    if (has_column(dji_survey_unbeaten(known), column))
        return DJ_BEST;
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_survey_score(known);
    if (!has_outcome(played) || !has_outcome(best) || played.upper >= best.lower)
        return DJ_UNPROVEN;
    if (outcome_of(played.lower) == outcome_of(best.lower))
        return DJ_GOOD;
    return best.lower > 0 && played.upper < 0 ? DJ_BLUNDER : DJ_MISTAKE;
}

static dj_ply ply_of(const survey *known, int column)
{
    const column_set unbeaten = dji_survey_unbeaten(known);
    const dj_bounds played = known->scores[column];
    const dj_bounds best = dji_survey_score(known);
    /* Failing the best, name the surest columns, provided that they beat the one played. */
    const column_set better =
        best.lower > played.upper ? dji_survey_reaching(known, best.lower) : 0;
    return (dj_ply){.column = column,
                    .verdict = verdict_of(known, column),
                    .score = played,
                    .best_score = best,
                    .best = unbeaten ? unbeaten : better};
}

dj_status dj_review_game(dj_solver *solver, const dj_board *game, dj_ply *plies, size_t size)
{
    if (!dji_solver_fits(solver, game))
        return DJ_SIZE_MISMATCH;
    if (size < (size_t)game->move_count)
        return DJ_BUFFER_TOO_SMALL;

    /* First a little time for every move, since a short win can turn up anywhere; then most of it
     * for the latest moves that are still open, which are the likeliest to yield. */
    const int passes[] = {8 * game->move_count, 4};
    survey surveys[DJ_MAX_CELLS];
    ration work = dji_ration_begin(solver, is_standard(game) ? on_standard_board : on_other_boards);
    dj_status status = glance_at_all(solver, game, surveys);
    for (size_t i = 0; i < sizeof passes / sizeof *passes && status == DJ_OK; i++)
        status = study_all(&work, passes[i], game, surveys);
    dji_ration_end(&work);

    for (int i = 0; i < game->move_count && status == DJ_OK; i++)
        plies[i] = ply_of(&surveys[i], game->moves[i]);
    return status;
}
