/* Sets a batch up, and is its reader: the thread that feeds the ring and starts the workers. */
#include "batch.h"

#include "batch_threads.h"
#include "cli.h"
#include "interrupt.h"
#include "search_thread.h"
#include "solver_pool.h"

#include <stdlib.h>
#include <unistd.h>

enum { WORTH_PUBLISHING = 256, CHECKPOINT_GRACE_MS = 60000 };

typedef struct reader {
    batch shared;
    solver_pool pool;
    worker *workers;  /* each is large, and untouched until it starts */
    int worker_count; /* the most that there may be */
    int started;
} reader;

void abandon_batch(batch *shared, const char *reason)
{
    if (reason && !interrupt_is_requested())
        cli_error("%s", reason);
    shared->failed = true;
    interrupt_request();
    ring_close(&shared->ring);
}

static bool start_worker(reader *self)
{
    worker *const next = &self->workers[self->started];
    const shared_options *const options = self->shared.job->options;
    *next = (worker){.shared = &self->shared, .solver = &self->pool.solvers[self->started]};
    self->shared.ring.spare_threads--;
    if (dj_board_new(options->columns, options->rows, &next->board) == DJ_OK &&
        start_search_thread(&next->thread, run_worker, next)) {
        self->started++;
        return true;
    }
    dj_board_free(next->board);
    self->worker_count = self->started; /* those that there are can do it all */
    if (self->started == 0)
        abandon_batch(&self->shared, "cannot start a thread: there is not enough memory");
    return false;
}

/* A worker is started only when there is a position for it, so a single one needs a single worker.
 */
static bool publish(void *context)
{
    reader *const self = context;
    self->shared.estimate = position_source_estimate(self->shared.job->source);
    uint64_t unattended = ring_publish(&self->shared.ring);
    while (unattended > 0 && self->started < self->worker_count && start_worker(self))
        unattended--;
    return true;
}

static void read_positions(reader *self)
{
    position_source *const source = self->shared.job->source;
    ring_buffer *const ring = &self->shared.ring;
    position_source_on_wait(source, publish, self);
    position_source_defer_moves(source);
    position_entry entry;
    while (!interrupt_is_requested() && position_source_next(source, &entry)) {
        if (!ring_add(ring, &entry))
            abandon_batch(&self->shared, dj_status_message(DJ_NO_MEMORY));
        const bool is_full = ring_is_full(ring);
        if (is_full || ring->filled % WORTH_PUBLISHING == 0)
            publish(self);
        if (is_full)
            ring_wait_for_room(ring);
    }
    publish(self);
    position_source_on_wait(source, NULL, NULL);
    self->shared.estimate = ring->filled;
    self->shared.count_is_final = true;
    ring_close(ring);
}

static void run_threads(reader *self)
{
    pthread_t writer;
    if (self->shared.job->checkpoint)
        interrupt_catch_with_grace(CHECKPOINT_GRACE_MS);
    else
        interrupt_catch();
    if (pthread_create(&writer, NULL, run_writer, &self->shared) == 0) {
        read_positions(self);
        for (int i = 0; i < self->started; i++) {
            pthread_join(self->workers[i].thread, NULL);
            dj_board_free(self->workers[i].board);
        }
        pthread_join(writer, NULL);
    } else {
        abandon_batch(&self->shared, "cannot start a thread: there is not enough memory");
    }
    interrupt_release();
}

/* Under --cold the workers split the memory, so there should be no more of them than positions. */
static int count_workers(const batch_job *job, int threads)
{
    const uint64_t positions = position_source_estimate(job->source);
    return positions > 0 && positions < (uint64_t)threads ? (int)positions : threads;
}

int solve_batch(const batch_job *job)
{
    const int threads = solver_pool_threads(job->options);
    const int count = count_workers(job, threads);
    reader self = {.shared.job = job, .worker_count = count};
    self.workers = aligned_alloc(alignof(worker), (size_t)count * sizeof(worker));
    if (!self.workers || !ring_init(&self.shared.ring, threads, isatty(STDERR_FILENO))) {
        free(self.workers);
        return cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    }

    const bool ready = solver_pool_open(&self.pool, job->options, count, job->cold);
    if (ready)
        run_threads(&self);

    solver_pool_close(&self.pool);
    free(self.workers);
    ring_destroy(&self.shared.ring);
    return ready && !self.shared.failed && !position_source_failed(job->source) ? CLI_DONE
                                                                                : CLI_FAILED;
}
