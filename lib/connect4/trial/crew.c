/* Does a job on several threads, while the calling one watches the budget. */
#include <core/platform.h>
#include <core/trial.h>

#include <time.h>

/* In nanoseconds. Naps grow, so that the end of a job is noticed in a small part of its time. */
enum { FIRST_NAP = 20000, LONGEST_NAP = 5000000, NAP_GROWTH = 16 };

typedef struct crew {
    dji_job *job;
    void *context;
    int cores;
    atomic_int working;
    atomic_bool stop;
} crew;

typedef struct hand {
    crew *crew;
    int index;
    dj_solver *solver;
    dji_thread *thread;
} hand;

static bool share_cores(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    const hand *const self = context;
    const int share = self->crew->cores / self->crew->working;
    if (share > 1)
        dj_solver_set(self->solver, DJ_OPTION_THREADS, share);
    return true;
}

static void work(void *context)
{
    hand *const self = context;
    dji_budget budget = {.cancel = &self->crew->stop, .watcher = share_cores, .context = self};
    dj_solver_set(self->solver, DJ_OPTION_THREADS, 1);
    self->crew->job(self->crew->context, self->index, self->solver, &budget);
    self->crew->working--;
}

static bool hire(hand *self, const dj_solver *solver)
{
    if (dj_solver_twin(solver, &self->solver) == DJ_OK)
        self->thread = dji_thread_new(work, self, 2 * DJ_SEARCH_STACK); /* half is for the job */
    if (!self->thread)
        dj_solver_free(self->solver);
    return self->thread && dji_thread_wake(self->thread);
}

void dji_work_together(dji_job *job, void *context, int threads, dj_solver *solver,
                       dji_budget *budget)
{
    crew all = {job, context, (int)dj_solver_get(solver, DJ_OPTION_THREADS), threads, false};
    hand hands[DJ_MAX_THREADS];
    int size = 0;
    for (int i = 0; threads > 1 && i < threads; i++) {
        hands[size] = (hand){.crew = &all, .index = size};
        size += hire(&hands[size], solver);
    }
    all.working -= threads - size;
    if (size == 0)
        job(context, 0, solver, budget);
    for (long nap = FIRST_NAP; all.working > 0; nap += nap < LONGEST_NAP ? nap / NAP_GROWTH : 0) {
        all.stop = all.stop || dji_budget_check(budget, (dj_bounds){0}) != DJ_OK;
        nanosleep(&(struct timespec){.tv_nsec = nap}, NULL);
    }
    for (int i = 0; i < size; i++) {
        dji_thread_park(hands[i].thread);
        dji_thread_free(hands[i].thread);
        dj_solver_free(hands[i].solver);
    }
}
