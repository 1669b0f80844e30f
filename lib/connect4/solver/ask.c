/* Puts one question to the kernel, and looks after it while it runs: the budget, the helpers and
 * the size of the table. */
#include "connect4/solver/solver.h"

#include <stdlib.h>

/* In nodes, of which a few thousand take a millisecond. */
enum {
    POLL_INTERVAL = 64,
    NOTE_INTERVAL = 512,
    CHECK_INTERVAL = 2048,
    WORTH_A_TEAM = 2048,
};

static void help(void *argument)
{
    search *const s = argument;
    int bound = 0;
    if (s->team->run(s, &s->team->asked, &bound)) {
        atomic_store(&s->team->bound, bound);
        atomic_store(&s->team->over, true);
    }
}

static void end_helpers(team *t)
{
    assert(t->working == 0);
    while (t->size > 0) {
        helper *const h = t->helpers[--t->size];
        dji_thread_free(h->thread);
        free(h);
    }
}

void dji_team_free(team *t)
{
    if (t)
        end_helpers(t);
    free(t);
}

static bool add_helper(team *t)
{
    helper *const h = malloc(sizeof *h);
    if (h && (h->thread = dji_thread_new(help, &h->s, DJ_SEARCH_STACK))) {
        t->helpers[t->size++] = h;
        return true;
    }
    free(h);
    return false;
}

static void park_helpers(team *t)
{
    atomic_store(&t->over, true);
    while (t->working > 0) {
        const helper *const h = t->helpers[--t->working];
        dji_thread_park(h->thread);
        t->nodes += h->s.nodes;
    }
}

/* Has `size` helpers work on the leader's question, or fewer if the system will not give more. */
static void deploy(team *t, search *leader, const question *asked, int size)
{
    assert(size < DJ_MAX_THREADS);
    if (!leader->team) {
        leader->team = t;
        t->asked = *asked;
        atomic_store(&t->bound, DJ_NO_SCORE);
        atomic_store(&t->over, false);
    }
    /* Helpers that start afresh soon find their place again through the table. */
    if (size < t->working) {
        park_helpers(t);
        atomic_store(&t->over, atomic_load(&t->bound) != DJ_NO_SCORE);
    }
    while (t->working < size && (t->working < t->size || add_helper(t))) {
        helper *const h = t->helpers[t->working];
        h->s = *leader;
        h->s.solver = NULL;
        h->s.nodes = h->s.next_poll = h->s.noted = 0;
        if (dji_thread_wake(h->thread))
            t->working++;
        else
            end_helpers(t); /* this is the child of a fork, and needs threads of its own */
    }
}

/* Parks the helpers, adding their nodes to *nodes. Returns the answer that one of them found, or
 * DJ_NO_SCORE. */
static int dismiss(search *leader, uint64_t *nodes)
{
    team *const t = leader->team;
    park_helpers(t);
    *nodes += t->nodes;
    t->nodes = 0;
    leader->team = NULL;
    return atomic_load(&t->bound);
}

/* Returns whether any nodes are left. */
static bool charge_nodes(dj_solver *solver)
{
    const uint64_t nodes = solver->s.nodes - solver->charged;
    solver->charged = solver->s.nodes;
    return dji_budget_charge(solver->budget, (int64_t)nodes);
}

static dj_status check_budget(dj_solver *solver)
{
    /* The clock is read at every poll, for on the widest boards a node takes microseconds. */
    if (!charge_nodes(solver) || dji_budget_is_spent(solver->budget))
        return DJ_TIMED_OUT;
    if (solver->s.nodes < solver->next_check)
        return DJ_OK;
    solver->next_check = solver->s.nodes + CHECK_INTERVAL;
    return dji_budget_check(solver->budget, solver->proved);
}

/* Threads beyond the cores would add only memory, and would keep the leader from its clock. */
static void recruit(dj_solver *solver)
{
    solver->recruited = solver->threads;
    if (!solver->cores)
        solver->cores = dji_core_count();
    if (!solver->team && (solver->team = calloc(1, sizeof *solver->team)))
        solver->team->run = solver->run;
    const int threads = solver->threads < solver->cores ? solver->threads : solver->cores;
    if (solver->team && (threads > 1 || solver->s.team))
        deploy(solver->team, &solver->s, &solver->asked, threads - 1);
}

bool dji_search_poll(search *s)
{
    s->next_poll = s->nodes + POLL_INTERVAL;
    if (s->nodes - s->noted >= NOTE_INTERVAL) {
        dji_table_note_stores(s->table, s->nodes - s->noted);
        s->noted = s->nodes;
        s->past.history_size = HISTORY_SIZE;
    }
    if (s->team && atomic_load_explicit(&s->team->over, memory_order_relaxed))
        return false;

    dj_solver *const solver = s->solver;
    if (!solver)
        return true;
    solver->stopped = check_budget(solver);
    if (solver->stopped != DJ_OK)
        return false;
    if (solver->threads != solver->recruited && s->nodes - solver->asked_at >= WORTH_A_TEAM &&
        !solver->budget->one_thread)
        recruit(solver);
    return true;
}

void dji_solver_begin(dj_solver *solver, dji_budget *budget)
{
    search *const s = &solver->s;
    s->noted -= s->nodes; /* wraps, and so carries over the nodes that the table has not heard of */
    s->nodes = 0;
    s->next_poll = 0;
    solver->budget = budget;
    solver->charged = 0;
    solver->helper_nodes = 0;
    solver->next_check = CHECK_INTERVAL;
    solver->stopped = DJ_OK;
    dji_budget_charge(budget, 1); /* so that no loop of searches can go on for ever */
}

dj_status dji_solver_ask(dj_solver *solver, const dj_board *board, int threshold, dj_bounds *score)
{
    assert(dji_solver_fits(solver, board) && solver->stopped == DJ_OK);
    assert(score->lower < threshold && threshold <= score->upper);
    search *const s = &solver->s;
    solver->asked = (question){.mover = board->discs[board->move_count % 2],
                               .waiter = board->discs[1 - board->move_count % 2],
                               .threshold = threshold};
    solver->asked_at = s->nodes;
    solver->proved = *score;
    solver->recruited = 1;
    int bound = 0;
    const bool answered = solver->run(s, &solver->asked, &bound);
    if (s->team) {
        const int found = dismiss(s, &solver->helper_nodes);
        bound = answered ? bound : found;
    }
    charge_nodes(solver);
    if (solver->stopped == DJ_OK)
        *(bound >= threshold ? &score->lower : &score->upper) = bound;
    return solver->stopped;
}
