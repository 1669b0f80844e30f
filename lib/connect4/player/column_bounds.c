/* Narrows the bounds on each column's score, and draws conclusions from them. */
#include "connect4/player/column_bounds.h"

enum { GLANCE = 6, FIRST_ROUND_PARTS = 64, ANY_SCORE = DJ_MAX_CELLS };

static int higher(int a, int b)
{
    return a > b ? a : b;
}

static int clamped(int score, dj_bounds range)
{
    return score > range.upper ? range.upper : higher(score, range.lower);
}

/* A weak search's bounds depend on what the table held, so only their sign is kept. */
static dj_bounds kept_of(dj_bounds score, dj_strength strength)
{
    if (strength == DJ_EXACT || score.lower == 0)
        return score;
    return score.lower > 0 ? (dj_bounds){1, ANY_SCORE} : (dj_bounds){-ANY_SCORE, -1};
}

static dj_status unless_timed_out(dj_status status)
{
    return status == DJ_TIMED_OUT ? DJ_OK : status;
}

/* The columns that may yet turn out to be among the best. */
static column_set contenders(const column_bounds *known)
{
    const int assured = dji_bounds_score(known).lower;
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].upper >= assured)
            columns |= 1U << column;
    return columns;
}

static column_set inexact_columns(const column_bounds *known)
{
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (!is_exact(known->scores[column]))
            columns |= 1U << column;
    return columns;
}

void dji_bounds_narrow(column_bounds *known, int column, dj_bounds score)
{
    assert(known->scores[column].lower != DJ_NO_SCORE);
    dj_bounds *const bounds = &known->scores[column];
    *bounds = (dj_bounds){clamped(score.lower, *bounds), clamped(score.upper, *bounds)};
}

dj_status dji_bounds_begin(const thinker *t, const dj_board *board, column_bounds *known)
{
    assert(dj_board_result(board) == DJ_PLAYING);
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        known->scores[column] = dj_board_check(board, column) == DJ_OK
                                    ? (dj_bounds){-ANY_SCORE, ANY_SCORE}
                                    : (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    lookahead seen;
    return dji_bounds_look(t, board, GLANCE, known, &seen);
}

dj_status dji_bounds_look(const thinker *t, const dj_board *board, int depth, column_bounds *known,
                          lookahead *seen)
{
    const column_set winners = dji_bounds_reaching(known, 1);
    const column_set columns = winners ? winners & contenders(known) : contenders(known);
    const dj_status status = dji_look_ahead(t, board, columns, depth, seen);
    for (int column = 0; column < board->columns && status == DJ_OK; column++)
        if (has_column(columns, column))
            dji_bounds_narrow(known, column, dji_lookahead_bounds(seen, board, column));
    return status;
}

dj_status dji_bounds_prove_best(thinker *t, int parts, const dj_board *board, dj_strength strength,
                                column_bounds *known)
{
    dj_bounds score = {0};
    column_set best = 0;
    const dj_status status = dji_prove_best_columns(t, parts, board, strength, &score, &best);
    if (status != DJ_OK)
        return unless_timed_out(status);
    const dj_bounds highest = kept_of(score, strength);
    const dj_bounds lesser = {-ANY_SCORE, highest.lower - 1};
    for (int column = 0; column < board->columns; column++)
        if (dj_board_check(board, column) == DJ_OK)
            dji_bounds_narrow(known, column, has_column(best, column) ? highest : lesser);
    return DJ_OK;
}

dj_status dji_bounds_prove_column(thinker *t, int parts, const dj_board *board, int column,
                                  column_bounds *known)
{
    const dj_board next = board_with(board, column);
    /* The outcome first: it is the cheaper to prove, and most of what a player wants to know. */
    while (!is_exact(known->scores[column]) && !dji_budget_is_spent(&t->proof)) {
        const dj_strength strength = has_outcome(known->scores[column]) ? DJ_EXACT : DJ_WEAK;
        dji_budget share = dji_budget_share(&t->proof, parts);
        dj_bounds reply = {0};
        const dj_status status = dji_search_score(t->solver, &next, strength, &share, &reply);
        if (status != DJ_OK)
            return unless_timed_out(status);
        dji_bounds_narrow(known, column, kept_of(negated(reply), strength));
    }
    return DJ_OK;
}

static column_set open_questions(const column_bounds *known, proof_goal goal)
{
    if (goal == UNTIL_ALL_KNOWN)
        return inexact_columns(known);
    return dji_bounds_know_best(known) ? 0 : inexact_columns(known) & contenders(known);
}

/* Goes round the questions with twice the share each time, so that a hopeless one cannot starve
 * the rest. Little is lost by starting again, since the solver keeps what it has proved. */
dj_status dji_bounds_prove(thinker *t, const dj_board *board, proof_goal goal, column_bounds *known)
{
    dj_status status = DJ_OK;
    for (int parts = FIRST_ROUND_PARTS;
         status == DJ_OK && open_questions(known, goal) && !dji_budget_is_spent(&t->proof);
         parts = higher(parts / 2, 1)) {
        if (!dji_bounds_know_best(known))
            status = dji_bounds_prove_best(t, higher(parts / 4, 1), board, DJ_EXACT, known);
        for (int column = 0; column < board->columns && status == DJ_OK; column++)
            if (has_column(open_questions(known, goal), column))
                status = dji_bounds_prove_column(t, parts, board, column, known);
    }
    return status;
}

dj_bounds dji_bounds_score(const column_bounds *known)
{
    dj_bounds score = known->scores[0];
    for (int column = 1; column < DJ_MAX_COLUMNS; column++) {
        score.lower = higher(score.lower, known->scores[column].lower);
        score.upper = higher(score.upper, known->scores[column].upper);
    }
    return score;
}

column_set dji_bounds_reaching(const column_bounds *known, int score)
{
    assert(score > DJ_NO_SCORE);
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].lower >= score)
            columns |= 1U << column;
    return columns;
}

/* The highest score that any other column could have. */
static int best_rival(const column_bounds *known, int column)
{
    int highest = DJ_NO_SCORE;
    for (int other = 0; other < DJ_MAX_COLUMNS; other++)
        if (other != column)
            highest = higher(highest, known->scores[other].upper);
    return highest;
}

column_set dji_bounds_unbeaten(const column_bounds *known)
{
    column_set columns = 0;
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (known->scores[column].lower >= best_rival(known, column))
            columns |= 1U << column;
    return columns;
}

bool dji_bounds_know_best(const column_bounds *known)
{
    return dji_bounds_unbeaten(known) == contenders(known);
}
