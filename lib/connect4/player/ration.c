/* Shares out an allowance, by setting the solver's limits before each search. */
#include "connect4/player/ration.h"

#include <core/platform.h>

static void set_limits(dj_solver *solver, allowance limits)
{
    dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, limits.microseconds);
    dj_solver_set(solver, DJ_OPTION_NODE_LIMIT, limits.nodes);
}

ration dji_ration_begin(dj_solver *solver, allowance usual)
{
    const allowance limits = {dj_solver_get(solver, DJ_OPTION_TIME_LIMIT),
                              dj_solver_get(solver, DJ_OPTION_NODE_LIMIT)};
    const ration work = {.solver = solver,
                         .total = limits.microseconds || limits.nodes ? limits : usual,
                         .started = dji_clock(),
                         .callers_limits = limits,
                         .callers_threads = dj_solver_get(solver, DJ_OPTION_THREADS)};
    if (work.total.nodes)
        dj_solver_set(solver, DJ_OPTION_THREADS, 1);
    return work;
}

void dji_ration_end(const ration *work)
{
    set_limits(work->solver, work->callers_limits);
    dj_solver_set(work->solver, DJ_OPTION_THREADS, work->callers_threads);
}

bool dji_ration_is_spent(const ration *work)
{
    return (work->total.nodes && work->nodes_spent >= work->total.nodes) ||
           (work->total.microseconds && dji_clock() - work->started >= work->total.microseconds);
}

static int64_t share_of(int64_t total, int64_t spent, int parts)
{
    if (total == 0)
        return 0;
    const int64_t share = total / parts < total - spent ? total / parts : total - spent;
    return share > 0 ? share : 1;
}

static bool grant(ration *work, int parts)
{
    allowance share = {share_of(work->total.microseconds, dji_clock() - work->started, parts),
                       share_of(work->total.nodes, work->nodes_spent, parts)};
    /* Where nodes do the sharing, the clock is only a last resort for a slow machine. */
    if (work->total.nodes)
        share.microseconds = share_of(work->total.microseconds, dji_clock() - work->started, 1);
    set_limits(work->solver, share);
    return !dji_ration_is_spent(work);
}

/* Every search costs something, so that no loop can try for ever. */
static dj_status charge(ration *work, dj_status status)
{
    work->nodes_spent += 1 + (int64_t)dj_solver_nodes(work->solver);
    return status;
}

dj_status dji_ration_score(ration *work, int parts, const dj_board *board, dj_strength strength,
                           int *score)
{
    if (!grant(work, parts))
        return DJ_TIMED_OUT;
    return charge(work, dj_solver_score(work->solver, board, strength, score));
}

dj_status dji_ration_best_columns(ration *work, int parts, const dj_board *board,
                                  dj_strength strength, int *score, uint32_t *columns)
{
    if (!grant(work, parts))
        return DJ_TIMED_OUT;
    return charge(work, dj_solver_best_columns(work->solver, board, strength, score, columns));
}
