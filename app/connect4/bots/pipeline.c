/* A ring buffer of items between the calling thread and the workers. */
#include "pipeline.h"

#include "cli.h"
#include "interrupt.h"
#include "progress.h"
#include "search_thread.h"
#include "solver_pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* With many slots, one slow item does not leave the other workers idle. */
enum { SLOTS_PER_WORKER = 32, WAKE_NS = 50 * 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };

typedef struct ring {
    const pipeline *job;
    size_t slots;
    char *items;
    atomic_bool stopping;

    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t item_produced;
    pthread_cond_t item_done;
    bool *is_done;
    size_t produced;
    size_t taken;
} ring;

typedef struct worker {
    workspace own;
    ring *shared;
    pthread_t thread;
} worker;

static void *item_at(const ring *r, size_t number)
{
    return r->items + number % r->slots * r->job->item_size;
}

static void *run_worker(void *argument)
{
    worker *const self = argument;
    ring *const r = self->shared;
    pthread_mutex_lock(&r->lock);
    while (!r->stopping) {
        if (r->taken == r->produced) {
            pthread_cond_wait(&r->item_produced, &r->lock);
            continue;
        }
        const size_t number = r->taken++;
        pthread_mutex_unlock(&r->lock);
        r->job->work(r->job->context, &self->own, item_at(r, number));
        pthread_mutex_lock(&r->lock);
        r->is_done[number % r->slots] = true;
        pthread_cond_signal(&r->item_done);
    }
    pthread_mutex_unlock(&r->lock);
    return NULL;
}

static bool produce(ring *r, workspace *own)
{
    void *const item = memset(item_at(r, r->produced), 0, r->job->item_size);
    if (!r->job->produce(r->job->context, own, item))
        return false;
    pthread_mutex_lock(&r->lock);
    r->is_done[r->produced++ % r->slots] = false;
    pthread_cond_signal(&r->item_produced);
    pthread_mutex_unlock(&r->lock);
    return true;
}

static bool is_done(ring *r, size_t number, bool may_wait)
{
    pthread_mutex_lock(&r->lock);
    if (may_wait && !r->is_done[number % r->slots]) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + WAKE_NS) / SECOND_NS;
        until.tv_nsec = (until.tv_nsec + WAKE_NS) % SECOND_NS;
        pthread_cond_timedwait(&r->item_done, &r->lock, &until);
    }
    const bool done = r->is_done[number % r->slots];
    pthread_mutex_unlock(&r->lock);
    return done;
}

static void produce_and_consume(ring *r, workspace *own)
{
    const pipeline *const job = r->job;
    size_t consumed = 0;
    for (bool has_more = true; has_more || consumed < r->produced;) {
        if (has_more && r->produced - consumed < r->slots)
            has_more = produce(r, own);
        const bool may_wait = !has_more || r->produced - consumed == r->slots;
        const bool done = consumed < r->produced && is_done(r, consumed, may_wait);
        if (interrupt_is_requested() || cli_reader_has_left() ||
            (done && !job->consume(job->context, item_at(r, consumed++))))
            return;
        if (progress_is_due())
            job->show_progress(job->context);
    }
}

static bool is_uninterrupted(void *context, int lower, int upper)
{
    (void)context;
    (void)lower;
    (void)upper;
    return !interrupt_is_requested();
}

/* The last of the team is the calling thread. */
static bool run_team(ring *r, worker team[], const solver_pool *pool)
{
    const pipeline *const job = r->job;
    for (int i = 0; i <= job->workers; i++) {
        team[i].shared = r;
        team[i].own = (workspace){i, pool->solvers[i],
                                  .budget = {.cancel = &r->stopping, .watcher = is_uninterrupted}};
        if (dj_board_new(job->options->columns, job->options->rows, &team[i].own.board) != DJ_OK)
            return false;
    }
    int started = 0;
    while (started < job->workers &&
           start_search_thread(&team[started].thread, run_worker, &team[started]))
        started++;
    workspace *const own = &team[job->workers].own;
    if (started > 0)
        produce_and_consume(r, own);

    pthread_mutex_lock(&r->lock);
    r->stopping = true;
    pthread_cond_broadcast(&r->item_produced);
    pthread_mutex_unlock(&r->lock);
    for (int i = 0; i < started; i++)
        pthread_join(team[i].thread, NULL);
    progress_clear();
    own->budget.cancel = NULL;
    if (started > 0 && job->conclude)
        job->conclude(job->context, own);
    return started > 0;
}

bool pipeline_run(const pipeline *job)
{
    assert(job->workers >= 1 && job->workers <= MAX_WORKERS);
    solver_pool pool;
    if (!solver_pool_open(&pool, job->options, job->workers + 1, false))
        return false;
    const size_t slots = (size_t)job->workers * SLOTS_PER_WORKER;
    ring r = {.job = job,
              .slots = slots,
              .items = calloc(slots, job->item_size),
              .is_done = calloc(slots, sizeof(bool)),
              .lock = PTHREAD_MUTEX_INITIALIZER,
              .item_produced = PTHREAD_COND_INITIALIZER,
              .item_done = PTHREAD_COND_INITIALIZER};
    worker team[MAX_WORKERS + 1] = {0};
    const bool ran = r.items && r.is_done && run_team(&r, team, &pool);
    if (!ran)
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    for (int i = 0; i <= job->workers; i++)
        dj_board_free(team[i].own.board);
    free(r.items);
    free(r.is_done);
    solver_pool_close(&pool);
    return ran;
}

int pipeline_usual_workers(const shared_options *options)
{
    const int threads = solver_pool_threads(options);
    return threads < MAX_WORKERS ? threads : MAX_WORKERS;
}
