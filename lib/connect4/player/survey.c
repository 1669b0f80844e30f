/* Narrows the bounds on each column's score, and draws conclusions from them. */
#include "connect4/player/survey.h"

#include "connect4/board.h"

enum { GLANCE = 6, FIRST_ROUND_PARTS = 64, ANY_SCORE = DJ_MAX_CELLS };

static int higher(int a, int b)
{
    return a > b ? a : b;
}

static int clamped(int score, dj_bounds limits)
{
    return score > limits.upper ? limits.upper : higher(score, limits.lower);
}

/* What one of the solver's answers says of the exact score. */
static dj_bounds bounds_of(int score, dj_strength strength)
{
    if (strength == DJ_EXACT || score == 0)
        return (dj_bounds){score, score};
    return score > 0 ? (dj_bounds){1, ANY_SCORE} : (dj_bounds){-ANY_SCORE, -1};
}

static dj_status unless_timed_out(dj_status status)
{
    return status == DJ_TIMED_OUT ? DJ_OK : status;
}

/* The columns that may yet turn out to be among the best. */
static column_set contenders(const survey *known)
{
    const int assured = dji_survey_score(known).lower;
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].upper >= assured)
            columns |= 1U << column;
    return columns;
}

static column_set inexact_columns(const survey *known)
{
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (!is_exact(known->scores[column]))
            columns |= 1U << column;
    return columns;
}

void dji_survey_narrow(survey *known, int column, dj_bounds score)
{
    dj_bounds *const bounds = &known->scores[column];
    *bounds = (dj_bounds){clamped(score.lower, *bounds), clamped(score.upper, *bounds)};
}

dj_status dji_survey_begin(dj_solver *solver, const dj_board *board, survey *known)
{
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        known->scores[column] = dj_board_check(board, column) == DJ_OK
                                    ? (dj_bounds){-ANY_SCORE, ANY_SCORE}
                                    : (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    outlook seen;
    return dji_survey_look(solver, board, GLANCE, known, &seen);
}

dj_status dji_survey_look(dj_solver *solver, const dj_board *board, int sight, survey *known,
                          outlook *seen)
{
    const column_set winners = dji_survey_reaching(known, 1);
    const column_set columns = winners ? winners & contenders(known) : contenders(known);
    const dj_status status = dji_look_ahead(solver, board, columns, sight, seen);
    for (int column = 0; column < board->columns && status == DJ_OK; column++)
        if (has_column(columns, column))
            dji_survey_narrow(known, column, dji_outlook_bounds(seen, board, column));
    return status;
}

dj_status dji_survey_best(ration *work, int parts, const dj_board *board, dj_strength strength,
                          survey *known)
{
    int score = 0;
    column_set best = 0;
    const dj_status status = dji_ration_best_columns(work, parts, board, strength, &score, &best);
    if (status != DJ_OK)
        return unless_timed_out(status);
    const dj_bounds highest = bounds_of(score, strength);
    const dj_bounds lesser = {-ANY_SCORE, highest.lower - 1};
    for (int column = 0; column < board->columns; column++)
        if (dj_board_check(board, column) == DJ_OK)
            dji_survey_narrow(known, column, has_column(best, column) ? highest : lesser);
    return DJ_OK;
}

dj_status dji_survey_column(ration *work, int parts, const dj_board *board, int column,
                            survey *known)
{
    dj_board next = *board;
    dj_board_drop(&next, column);
    /* The outcome first: it is the cheaper to prove, and most of what a player wants to know. */
    while (!is_exact(known->scores[column])) {
        const dj_strength strength = has_outcome(known->scores[column]) ? DJ_EXACT : DJ_WEAK;
        int score = 0;
        const dj_status status = dji_ration_score(work, parts, &next, strength, &score);
        if (status != DJ_OK)
            return unless_timed_out(status);
        dji_survey_narrow(known, column, bounds_of(-score, strength));
    }
    return DJ_OK;
}

static column_set open_questions(const survey *known, survey_goal goal)
{
    if (goal == UNTIL_ALL_KNOWN)
        return inexact_columns(known);
    return dji_survey_knows_best(known) ? 0 : inexact_columns(known) & contenders(known);
}

/* Goes round the questions with twice the share each time, so that a hopeless one cannot starve
 * the rest. Little is lost by starting again, since the solver keeps what it has proved. */
dj_status dji_survey_pursue(ration *work, const dj_board *board, survey_goal goal, survey *known)
{
    dj_status status = DJ_OK;
    for (int parts = FIRST_ROUND_PARTS;
         status == DJ_OK && open_questions(known, goal) && !dji_ration_is_spent(work);
         parts = higher(parts / 2, 1)) {
        if (!dji_survey_knows_best(known))
            status = dji_survey_best(work, higher(parts / 4, 1), board, DJ_EXACT, known);
        for (int column = 0; column < board->columns && status == DJ_OK; column++)
            if (has_column(open_questions(known, goal), column))
                status = dji_survey_column(work, parts, board, column, known);
    }
    return status;
}

dj_bounds dji_survey_score(const survey *known)
{
    dj_bounds score = known->scores[0];
    for (int column = 1; column < DJ_MAX_COLUMNS; column++) {
        score.lower = higher(score.lower, known->scores[column].lower);
        score.upper = higher(score.upper, known->scores[column].upper);
    }
    return score;
}

column_set dji_survey_reaching(const survey *known, int score)
{
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].lower >= score)
            columns |= 1U << column;
    return columns;
}

/* The highest score that any other column could have. */
static int best_rival(const survey *known, int column)
{
    int highest = DJ_NO_SCORE;
    for (int other = 0; other < DJ_MAX_COLUMNS; other++)
        if (other != column)
            highest = higher(highest, known->scores[other].upper);
    return highest;
}

column_set dji_survey_unbeaten(const survey *known)
{
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].lower >= best_rival(known, column))
            columns |= 1U << column;
    return columns;
}

bool dji_survey_knows_best(const survey *known)
{
    return dji_survey_unbeaten(known) == contenders(known);
}
