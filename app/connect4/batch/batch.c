/* The threads of a batch, around its ring buffer: workers, a writer and a reader. */
#include "batch.h"

#include "background.h"
#include "checkpoint_file.h"
#include "cli.h"
#include "interrupt.h"
#include "progress.h"
#include "ring_buffer.h"
#include "solver_pool.h"

#include <core/platform.h>

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* How far a search has come, in few enough bytes to be read in one piece. */
typedef struct proof {
    int16_t subject; /* as in an answer */
    int8_t lower;    /* of the column's score, if it is a column; otherwise of the position's */
    int8_t upper;
} proof;

/* What the threads share. */
typedef struct batch {
    ring_buffer ring;
    const batch_job *job;
    _Atomic uint64_t estimate; /* of the number of positions in all, or 0 */
    atomic_bool count_is_final;
    _Atomic proof proved;     /* of the oldest position */
    _Atomic uint64_t bounded; /* one more than the index of the position that it is for */
    atomic_bool failed;
} batch;

/* Stops the batch as failed, for a reason that is no position's fault. That is printed, unless it
 * is NULL. Any thread may call. */
static void abandon_batch(batch *shared, const char *reason)
{
    if (reason && !interrupt_is_requested())
        cli_error("%s", reason);
    shared->failed = true;
    interrupt_request();
    ring_close(&shared->ring);
}

/* A worker solves positions, and leaves the line to write. */
typedef struct worker {
    alignas(CACHE_LINE) batch *shared;
    pthread_t thread;
    dj_solver **solver; /* its place in the pool */
    dj_board *board;
    answer found;
    dji_text line;
    checkpoint_file checkpoint;
    uint64_t index;          /* of the position in hand */
    int borrowed;            /* the spare threads that are searching it too */
    dji_read_report refusal; /* of moves that the source left unplayed */
    bool has_helpers;        /* it has borrowed some, even if they have since been taken back */
} worker;

static void borrow(worker *self, int threads)
{
    self->has_helpers = true;
    self->borrowed += threads;
    dj_solver_set(*self->solver, DJ_OPTION_THREADS, 1 + self->borrowed);
}

/* Threads with no position of their own join this search, and leave when positions come. Taking
 * only half of them at a time lets other workers have their share. */
static void share_threads(worker *self)
{
    ring_buffer *const ring = &self->shared->ring;
    int spare = ring->spare_threads;
    int taken = 0;
    if (spare > 0 && ring->claimed == ring->published)
        taken = (spare + 1) / 2;
    else if (spare < 0)
        taken = spare > -self->borrowed ? spare : -self->borrowed;
    if (taken != 0 && atomic_compare_exchange_strong(&ring->spare_threads, &spare, spare - taken))
        borrow(self, taken);
}

/* The solver's bounds are for the side to move in what it is searching. */
static proof proof_of(const answer *found, int lower, int upper)
{
    const int16_t subject = (int16_t)found->subject;
    if (subject == SUBJECT_POSITION)
        return (proof){subject, (int8_t)lower, (int8_t)upper};
    if (subject == SUBJECT_BEST_COLUMNS)
        return (proof){subject, (int8_t)found->score.lower, (int8_t)found->score.upper};
    return (proof){subject, (int8_t)-upper, (int8_t)-lower};
}

/* The worker with the oldest position is the one that the output is waiting for. */
static bool watch_search(void *context, int lower, int upper)
{
    worker *const self = context;
    batch *const shared = self->shared;
    share_threads(self);
    checkpoint_file_tend(&self->checkpoint);
    if (shared->ring.written == self->index) {
        shared->proved = proof_of(&self->found, lower, upper);
        shared->bounded = self->index + 1;
        if (shared->job->out == stdout && cli_reader_has_left())
            interrupt_request();
    }
    return !interrupt_is_requested();
}

/* A solver keeps its helper threads parked until it is freed. If every worker's did, they would
 * number the square of the cores; so a twin, which has none, takes its place. */
static void give_back_threads(worker *self)
{
    self->shared->ring.spare_threads += self->borrowed;
    borrow(self, -self->borrowed);
    dj_solver *twin = NULL;
    if (dj_solver_twin(*self->solver, &twin) == DJ_OK) {
        dj_solver_free(*self->solver);
        *self->solver = twin;
    }
    self->has_helpers = false;
}

/* Returns false if the search was cancelled. */
static bool solve_slot(worker *self, const slot *held, answer *found)
{
    const batch_job *const job = self->shared->job;
    found->kind = ANSWER_ERROR;
    found->name = held->text.at;
    found->id = (dji_span){found->name + strlen(found->name) + 1, held->text.end};
    found->error = held->reason;
    if (!found->error && dj_board_set_moves(self->board, found->name, NULL) != DJ_OK) {
        read_position(found->name, (dji_read_options){.format = DJI_FORMAT_MOVES}, self->board,
                      &self->refusal);
        found->error = self->refusal.reason;
    }
    if (found->error)
        return true;
    if (job->cold)
        dj_solver_forget(*self->solver);
    if (job->checkpoint &&
        !checkpoint_file_open(&self->checkpoint, job->checkpoint, *self->solver, self->board)) {
        abandon_batch(self->shared, NULL);
        return false;
    }
    dji_budget budget = dji_budget_of(job->options->time_limit, 0);
    budget.watcher = watch_search;
    budget.context = self;
    const bool answered = find_answer(*self->solver, self->board, job->style, &budget, found);
    if (!checkpoint_file_close(&self->checkpoint))
        self->shared->failed = true;
    if (self->has_helpers)
        give_back_threads(self);
    return answered;
}

static bool store_answer(worker *self, slot *held)
{
    const answer *const found = &self->found;
    dji_text *const line = &self->line;
    if (found->kind != ANSWER_KNOWN && !held->reason)
        held->reason = strdup(found->error ? found->error : explain_answer(found).text);
    return (found->kind == ANSWER_KNOWN || held->reason) &&
           format_answer(found, self->shared->job->style, line) &&
           slot_set_text(held, (dji_span){line->bytes, line->bytes + line->length});
}

/* Ends when there are no more positions or the work should stop.
 * Pre: its thread is not counted as spare. */
static void *run_worker(void *context)
{
    worker *const self = context;
    ring_buffer *const ring = &self->shared->ring;
    self->found.columns = dj_board_columns(self->board);
    self->found.rows = dj_board_rows(self->board);
    while (ring_claim(ring, &self->index)) {
        slot *const held = ring_slot(ring, self->index);
        if (!solve_slot(self, held, &self->found))
            continue;
        if (store_answer(self, held))
            ring_finish(ring, self->index);
        else
            abandon_batch(self->shared, dj_status_message(DJ_NO_MEMORY));
    }
    dji_text_free(&self->line);
    return NULL;
}

enum { SECOND = 1000000, NAP_NANOSECONDS = 1000000, WORTH_A_NAP = 64, WORTH_RETIRING = 1024 };

/* The writer puts out the answers in order, with their messages, and shows the progress. */
typedef struct writer {
    batch *shared;
    bool to_terminal;
    bool broken;
    int64_t busy_since;   /* when the ring was last empty, or 0 if it is */
    uint64_t done_before; /* the positions that had been answered then */
    size_t length;
    char lines[PIPE_BUF]; /* whole lines: a pipe takes this much in one piece or not at all */
} writer;

static void flush_lines(writer *self)
{
    const batch_job *const job = self->shared->job;
    if (self->length == 0 || self->broken)
        return;
    if (self->to_terminal)
        progress_clear();
    const bool buffered = fwrite(self->lines, 1, self->length, job->out) == self->length;
    self->length = 0;
    self->broken = job->out_name ? !buffered || fflush(job->out) != 0 : !cli_flush();
    if (self->broken && job->out_name) /* cli_finish speaks for standard output */
        self->shared->failed = cli_error("cannot write %s: %s", job->out_name, strerror(errno));
    if (self->broken) {
        interrupt_request();
        ring_close(&self->shared->ring);
    }
}

static void write_answer(writer *self, const slot *held)
{
    position_source *const source = self->shared->job->source;
    const size_t length = dji_span_length(held->text);
    if (self->length + length > sizeof self->lines)
        flush_lines(self);
    if (self->broken)
        return;
    /* The reason comes first: a program that reads the line may want it at once. */
    if (held->reason) {
        flush_lines(self);
        position_source_blame(source, held->number, held->reason);
        self->shared->failed = true;
    }
    memcpy(self->lines + self->length, held->text.at, length);
    self->length += length;
}

/* Returns how many there were. */
static uint64_t write_finished_answers(writer *self)
{
    ring_buffer *const ring = &self->shared->ring;
    const uint64_t first = ring->written;
    uint64_t count = 0;
    uint64_t bytes = 0;
    for (; count < WORTH_RETIRING && ring_slot(ring, first + count)->finished; count++) {
        slot *const held = ring_slot(ring, first + count);
        write_answer(self, held);
        bytes += held->bytes;
        slot_clear(held);
    }
    if (count > 0)
        ring_retire(ring, count, bytes);
    flush_lines(self);
    return count;
}

static uint64_t count_answered(const ring_buffer *ring)
{
    uint64_t count = ring->written;
    for (uint64_t index = count, end = ring->claimed; index < end; index++)
        count += ring_slot(ring, index)->finished;
    return count;
}

static void describe_proof(proof proved, char *text, size_t size)
{
    if (proved.subject == SUBJECT_POSITION)
        snprintf(text, size, "; the score is between %d and %d", proved.lower, proved.upper);
    else if (proved.subject == SUBJECT_BEST_COLUMNS)
        snprintf(text, size, "; the score is %d, finding the best columns", proved.lower);
    else
        snprintf(text, size, "; column %d scores between %d and %d", proved.subject + 1,
                 proved.lower, proved.upper);
}

static void show_progress(const writer *self, double seconds)
{
    enum { PART_SIZE = 80 };
    const batch *const shared = self->shared;
    const uint64_t done = count_answered(&shared->ring);
    const uint64_t total = shared->estimate;
    char count[PART_SIZE] = "Solving for";
    char rest[PART_SIZE] = "";
    if (total > 1 && total > done)
        snprintf(count, sizeof count, "Solved %" PRIu64 " of %s%" PRIu64 " in", done,
                 shared->count_is_final ? "" : "about ", total);
    else if (done > self->done_before)
        snprintf(count, sizeof count, "Solved %" PRIu64 " in", done);

    const bool is_last = shared->ring.published - done <= 1;
    if (!is_last && done > self->done_before && total > done) {
        const double each = seconds / (double)(done - self->done_before);
        snprintf(rest, sizeof rest, ", about %s left",
                 progress_duration(each * (double)(total - done)).text);
    } else if (shared->bounded == shared->ring.written + 1) {
        describe_proof(shared->proved, rest, sizeof rest);
    }
    progress_show("%s %s%s", count, progress_duration(seconds).text, rest);
}

/* Time spent waiting for input is not work: someone typing positions sees nothing until one of them
 * takes a while. */
static void follow_progress(writer *self)
{
    const ring_buffer *const ring = &self->shared->ring;
    if (ring->written == ring->published) {
        self->busy_since = 0;
        self->done_before = ring->written;
        progress_clear();
        return;
    }
    const int64_t now = dji_clock();
    if (self->busy_since == 0)
        self->busy_since = now;
    if (progress_is_due() && now - self->busy_since >= SECOND / 2)
        show_progress(self, (double)(now - self->busy_since) / SECOND);
}

/* Ends when every answer is written or the work should stop. */
static void *run_writer(void *context)
{
    writer self = {.shared = context};
    ring_buffer *const ring = &self.shared->ring;
    self.to_terminal = ring->shows_progress && isatty(fileno(self.shared->job->out));
    do {
        const uint64_t count = write_finished_answers(&self);
        if (ring->shows_progress)
            follow_progress(&self);
        /* Where answers come thick and fast, a millisecond's worth go out in one write. */
        if (count > 0 && count < WORTH_RETIRING && ring->published - ring->written >= WORTH_A_NAP)
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    } while (ring_wait_for_answer(ring));
    progress_clear();
    return NULL;
}

enum { WORTH_PUBLISHING = 256, CHECKPOINT_GRACE_MS = 60000 };

/* The reader is the calling thread. It feeds the ring, and starts the workers. */
typedef struct reader {
    batch shared;
    solver_pool pool;
    worker *workers;  /* each is large, and untouched until it starts */
    int worker_count; /* the most that there may be */
    int started;
} reader;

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
    pthread_t writing;
    if (self->shared.job->checkpoint)
        interrupt_catch_with_grace(CHECKPOINT_GRACE_MS);
    else
        interrupt_catch();
    if (pthread_create(&writing, NULL, run_writer, &self->shared) == 0) {
        read_positions(self);
        for (int i = 0; i < self->started; i++) {
            pthread_join(self->workers[i].thread, NULL);
            dj_board_free(self->workers[i].board);
        }
        pthread_join(writing, NULL);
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
