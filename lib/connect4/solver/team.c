/* Wakes and parks the helper threads of a search. */
#include "connect4/solver/team.h"

#include <stdlib.h>

static void help(void *argument)
{
    search *const s = argument;
    int bound = 0;
    if (s->team->run(s, &s->team->asked, &bound)) {
        atomic_store(&s->team->bound, bound);
        atomic_store(&s->team->over, true);
    }
}

team *dji_team_new(kernel *run)
{
    team *const t = calloc(1, sizeof *t);
    if (t)
        t->run = run;
    return t;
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

void dji_team_deploy(team *t, search *leader, const question *asked, int size)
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

int dji_team_dismiss(search *leader, uint64_t *nodes)
{
    team *const t = leader->team;
    park_helpers(t);
    *nodes += t->nodes;
    t->nodes = 0;
    leader->team = NULL;
    return atomic_load(&t->bound);
}
