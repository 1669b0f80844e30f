/* Divides a caller's budget between proving and looking ahead. */
#include "connect4/player/column_bounds.h"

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
    thinker t = {solver, budget, dji_budget_within(budget, chosen.microseconds, chosen.nodes)};
    t.proof.one_thread |= chosen.nodes != 0;
    return t;
}

dj_status dji_prove_best_columns(thinker *t, int parts, const dj_board *board, dj_strength strength,
                                 dj_bounds *score, uint32_t *columns)
{
    if (dji_budget_is_spent(&t->proof))
        return DJ_TIMED_OUT;
    dji_budget share = dji_budget_share(&t->proof, parts);
    return dji_search_best_columns(t->solver, board, strength, &share, score, columns);
}
