/* Puts one question to the kernel, and looks after it while it runs: the limits, the watcher, the
 * helpers and the size of the table. */
#include "connect4/solver/clock.h"
#include "connect4/solver/solver.h"
#include "connect4/solver/team.h"

/* In nodes, of which a few thousand take a millisecond. */
enum {
    POLL_INTERVAL = 64,
    NOTE_INTERVAL = 512,
    CHECK_INTERVAL = 2048,
    WORTH_A_TEAM = 2048,
};

static dj_status check_limits(dj_solver *solver)
{
    const uint64_t nodes = solver->s.nodes;
    if (solver->node_limit && nodes >= (uint64_t)solver->node_limit)
        return DJ_TIMED_OUT;
    if (nodes < solver->next_check)
        return DJ_OK;
    solver->next_check = nodes + CHECK_INTERVAL;
    if (solver->watcher && !solver->watcher(solver->context, solver->lower, solver->upper))
        return DJ_CANCELLED;
    if (solver->time_limit && microseconds_now() - solver->started >= solver->time_limit)
        return DJ_TIMED_OUT;
    return DJ_OK;
}

bool dji_search_poll(search *s)
{
    s->next_poll = s->nodes + POLL_INTERVAL;
    if (s->nodes - s->noted >= NOTE_INTERVAL) {
        dji_table_note_stores(s->table, s->nodes - s->noted);
        s->noted = s->nodes;
    }
    if (s->team && atomic_load_explicit(&s->team->over, memory_order_relaxed))
        return false;

    dj_solver *const solver = s->solver;
    if (!solver)
        return true;
    solver->stopped = check_limits(solver);
    if (solver->stopped != DJ_OK)
        return false;
    if (solver->threads != solver->recruited && s->nodes - solver->asked_at >= WORTH_A_TEAM) {
        solver->recruited = solver->threads;
        dji_team_resize(s, solver->run, &solver->asked, solver->threads - 1);
    }
    return true;
}

void dji_solver_begin(dj_solver *solver)
{
    search *const s = &solver->s;
    s->noted -= s->nodes; /* wraps, and so carries over the nodes that the table has not heard of */
    s->nodes = 0;
    s->next_poll = 0;
    solver->helper_nodes = 0;
    solver->next_check = CHECK_INTERVAL;
    solver->started = solver->time_limit ? microseconds_now() : 0;
    solver->stopped = DJ_OK;
}

dj_status dji_solver_ask(dj_solver *solver, const dj_board *board, int threshold, int *bound)
{
    search *const s = &solver->s;
    solver->asked = (question){.mover = board->discs[board->move_count % 2],
                               .waiter = board->discs[1 - board->move_count % 2],
                               .threshold = threshold};
    solver->asked_at = s->nodes;
    solver->recruited = 1;
    const bool answered = solver->run(s, &solver->asked, bound);
    if (s->team) {
        const int found = dji_team_dismiss(s, &solver->helper_nodes);
        if (!answered)
            *bound = found;
    }
    return solver->stopped;
}
