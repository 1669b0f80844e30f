/* Narrows the bounds on each column's score, within a budget, and draws conclusions from them. */
#include "connect4/player/thinker.h"

enum { GLANCE = 6, FIRST_ROUND_PARTS = 64, ANY_SCORE = DJ_MAX_CELLS };

/* In microseconds: about what the deepest look ahead takes. */
enum { LONGEST_LOOK = 400000 };

static int64_t time_for_proof(const dji_budget *budget)
{
    const int64_t left = dji_budget_time_left(budget);
    if (left == INT64_MAX)
        return 0;
    return left <= 0 ? 1 : left - (left / 4 < LONGEST_LOOK ? left / 4 : LONGEST_LOOK);
}

thinker dji_thinker_of(dj_solver *solver, dji_budget *budget, limits usual)
{
    const int64_t nodes = budget->nodes - (budget->counts_looking ? budget->nodes / 4 : 0);
    const limits chosen =
        dji_budget_is_limited(budget) ? (limits){time_for_proof(budget), nodes} : usual;
    thinker t = {solver, budget, dji_budget_within(budget, chosen.microseconds, chosen.nodes),
                 DJ_OK};
    t.proof.one_thread |= chosen.nodes != 0;
    return t;
}

static bool may_search(const thinker *t)
{
    return t->status == DJ_OK && !dji_budget_is_spent(&t->proof);
}

static bool has_found(thinker *t, dj_status status)
{
    t->status = status == DJ_TIMED_OUT ? DJ_OK : status;
    return status == DJ_OK;
}

column_set dji_prove_best_columns(thinker *t, int parts, const dj_board *board,
                                  dj_strength strength, dj_bounds *score)
{
    dji_budget share = dji_budget_share(&t->proof, parts);
    column_set best = 0;
    if (may_search(t))
        has_found(t, dji_search_best_columns(t->solver, board, strength, &share, score, &best));
    return best;
}

/* --- Conclusions --- */

dj_bounds dji_best_score(const dj_bounds scores[DJ_MAX_COLUMNS])
{
    dj_bounds best = scores[0];
    for (int column = 1; column < DJ_MAX_COLUMNS; column++)
        best = (dj_bounds){higher(best.lower, scores[column].lower),
                           higher(best.upper, scores[column].upper)};
    return best;
}

column_set dji_bounds_reaching(const column_bounds *known, int score)
{
    assert(score > DJ_NO_SCORE);
    column_set columns = 0;
    for (int column = 0; column < known->board.columns; column++)
        if (known->scores[column].lower >= score)
            columns |= 1U << column;
    return columns;
}

/* The columns that may yet turn out to score more than this. */
static column_set hopefuls(const column_bounds *known, int score)
{
    column_set columns = 0;
    for (int column = 0; column < known->board.columns; column++)
        if (known->scores[column].upper > score)
            columns |= 1U << column;
    return columns;
}

/* The columns that may yet turn out to be among the best. */
static column_set contenders(const column_bounds *known)
{
    return hopefuls(known, dji_best_score(known->scores).lower - 1);
}

column_set dji_bounds_unbeaten(const column_bounds *known)
{
    column_set columns = 0;
    for (int column = 0; column < known->board.columns; column++)
        if (!(hopefuls(known, known->scores[column].lower) & ~(1U << column)))
            columns |= 1U << column;
    return columns;
}

bool dji_bounds_know_best(const column_bounds *known)
{
    return dji_bounds_unbeaten(known) == contenders(known);
}

/* --- Narrowing --- */

void dji_bounds_narrow(column_bounds *known, int column, dj_bounds score)
{
    const dj_bounds old = known->scores[column];
    assert(old.lower != DJ_NO_SCORE);
    known->scores[column] = (dj_bounds){clamped(score.lower, old.lower, old.upper),
                                        clamped(score.upper, old.lower, old.upper)};
}

column_bounds dji_bounds_of(thinker *t, const dj_board *board)
{
    assert(dj_board_result(board) == DJ_PLAYING);
    column_bounds known = {.board = *board};
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        known.scores[column] = dj_board_check(board, column) == DJ_OK
                                   ? (dj_bounds){-ANY_SCORE, ANY_SCORE}
                                   : (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    dji_bounds_look(t, GLANCE, &known);
    return known;
}

/* What a look ahead proves of a column, which is exact if the end of the game was in sight. */
static dj_bounds bounds_seen(const dj_board *board, int depth, int value)
{
    const int size = board->columns * board->rows;
    const int last_seen = board->move_count + depth;
    const int score = value - outcome_of(value) * SEEN_WIN;
    if (value > SEEN_WIN || value < -SEEN_WIN)
        return (dj_bounds){score, score};
    if (last_seen >= size)
        return (dj_bounds){0, 0};
    /* Neither side can force a win before its first move that was out of sight. */
    return (dj_bounds){-score_of_win(size, last_seen + 2 - depth % 2),
                       score_of_win(size, last_seen + 1 + depth % 2)};
}

lookahead dji_bounds_look(thinker *t, int depth, column_bounds *known)
{
    const column_set winners = dji_bounds_reaching(known, 1);
    const column_set columns = winners ? winners & contenders(known) : contenders(known);
    const lookahead seen = dji_look_ahead(t, &known->board, columns, depth);
    for (int column = 0; column < known->board.columns; column++)
        if (has_column(columns, column))
            dji_bounds_narrow(known, column,
                              bounds_seen(&known->board, seen.depth, seen.values[column]));
    return seen;
}

/* A weak search's bounds depend on what the table held, so only their sign is kept. */
static dj_bounds kept_of(dj_bounds score, dj_strength strength)
{
    if (strength == DJ_EXACT || score.lower == 0)
        return score;
    return score.lower > 0 ? (dj_bounds){1, ANY_SCORE} : (dj_bounds){-ANY_SCORE, -1};
}

void dji_bounds_prove_best(thinker *t, int parts, dj_strength strength, column_bounds *known)
{
    dj_bounds score = {0};
    const column_set best = dji_prove_best_columns(t, parts, &known->board, strength, &score);
    const dj_bounds highest = kept_of(score, strength);
    const dj_bounds lesser = {-ANY_SCORE, highest.lower - 1};
    for (int column = 0; best && column < known->board.columns; column++)
        if (dj_board_check(&known->board, column) == DJ_OK)
            dji_bounds_narrow(known, column, has_column(best, column) ? highest : lesser);
}

void dji_bounds_prove_column(thinker *t, int parts, int column, column_bounds *known)
{
    /* The outcome first: it is the cheaper to prove, and most of what a player wants to know. */
    while (!is_exact(known->scores[column]) && may_search(t)) {
        const dj_board next = board_with(&known->board, column);
        const dj_strength strength = has_outcome(known->scores[column]) ? DJ_EXACT : DJ_WEAK;
        dji_budget share = dji_budget_share(&t->proof, parts);
        dj_bounds reply = {0};
        if (!has_found(t, dji_search_score(t->solver, &next, strength, &share, &reply)))
            return;
        dji_bounds_narrow(known, column, kept_of(negated(reply), strength));
    }
}

static column_set open_questions(const column_bounds *known, proof_goal goal)
{
    column_set inexact = 0;
    for (int column = 0; column < known->board.columns; column++)
        if (!is_exact(known->scores[column]))
            inexact |= 1U << column;
    if (goal == UNTIL_ALL_KNOWN)
        return inexact;
    return dji_bounds_know_best(known) ? 0 : inexact & contenders(known);
}

/* Goes round the questions with twice the share each time, so that a hopeless one cannot starve
 * the rest. Little is lost by starting again, since the solver keeps what it has proved. */
void dji_bounds_prove(thinker *t, proof_goal goal, column_bounds *known)
{
    for (int parts = FIRST_ROUND_PARTS; open_questions(known, goal) && may_search(t);
         parts = higher(parts / 2, 1)) {
        if (!dji_bounds_know_best(known))
            dji_bounds_prove_best(t, higher(parts / 4, 1), DJ_EXACT, known);
        for (int column = 0; column < known->board.columns; column++)
            if (has_column(open_questions(known, goal), column))
                dji_bounds_prove_column(t, parts, column, known);
    }
}
