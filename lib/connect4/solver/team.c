/* Starts and stops the helper threads of a search. */
#include "connect4/solver/team.h"

#include <signal.h>
#include <stdlib.h>

static void *help(void *argument)
{
    search *const s = argument;
    int bound = 0;
    if (s->team->run(s, &s->team->asked, &bound)) {
        atomic_store(&s->team->bound, bound);
        atomic_store(&s->team->over, true);
    }
    return NULL;
}

/* The helper blocks every signal, so that the program's handlers never run on a thread that it
 * does not know of. */
static bool start(helper *h)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, DJ_SEARCH_STACK);
    sigset_t every;
    sigset_t before;
    sigfillset(&every);
    pthread_sigmask(SIG_SETMASK, &every, &before);
    const bool started = pthread_create(&h->thread, &attributes, help, &h->s) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void stop_helpers(team *t)
{
    atomic_store(&t->over, true);
    for (; t->size > 0; t->size--) {
        helper *const h = t->helpers[t->size - 1];
        pthread_join(h->thread, NULL);
        t->nodes += h->s.nodes;
        free(h);
    }
}

void dji_team_resize(search *leader, kernel *run, const question *asked, int size)
{
    team *t = leader->team;
    if (!t) {
        t = leader->team = calloc(1, sizeof *t);
        if (!t)
            return;
        t->run = run;
        t->asked = *asked;
        atomic_store(&t->bound, DJ_NO_SCORE);
    }
    /* Helpers that start afresh soon find their place again through the table. */
    if (size < t->size) {
        stop_helpers(t);
        atomic_store(&t->over, atomic_load(&t->bound) != DJ_NO_SCORE);
    }
    for (; t->size < size; t->size++) {
        helper *const h = malloc(sizeof *h);
        if (!h)
            return;
        h->s = *leader;
        h->s.solver = NULL;
        h->s.nodes = h->s.next_poll = h->s.noted = 0;
        if (!start(h)) {
            free(h);
            return;
        }
        t->helpers[t->size] = h;
    }
}

int dji_team_dismiss(search *leader, uint64_t *nodes)
{
    team *const t = leader->team;
    stop_helpers(t);
    *nodes += t->nodes;
    const int bound = atomic_load(&t->bound);
    free(t);
    leader->team = NULL;
    return bound;
}
