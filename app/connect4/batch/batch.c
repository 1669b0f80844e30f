/* The threads of a batch, and the ring of slots that they share:
 *
 *     written <= claimed <= published <= filled
 *
 * One reader fills slots and publishes them, workers claim them and finish them in any order, and
 * one writer takes them off in order. While there is plenty to do none of them locks or wakes
 * another more than once in hundreds of positions; when there is not, nothing is kept waiting. */
#include "batch.h"

#include "background.h"
#include "cli.h"
#include "interrupt.h"
#include "progress.h"
#include "solver_pool.h"

#include <core/platform.h>

#include <errno.h>
#include <inttypes.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { CACHE_LINE = 64, RING_SLOTS = 8192, SLOT_ROOM = 96 };

/* A position on its way in, and then its answer on the way out. */
typedef struct slot {
    alignas(CACHE_LINE) atomic_bool finished;
    uint32_t length;
    uint64_t number;      /* for a message */
    char *reason;         /* why there is no score, or NULL */
    char *overflow;       /* holds a text that is too long for `room` */
    char room[SLOT_ROOM]; /* its name, a NUL and its id; and then the answer's line */
} slot;

/* How far a search has come, in few enough bytes to be read in one piece. */
typedef struct proof {
    int16_t subject; /* as in an answer */
    int8_t lower;    /* of the column's score, if it is a column; otherwise of the position's */
    int8_t upper;
} proof;

/* What the threads share. What different ones write lies in different cache lines. */
typedef struct batch {
    const batch_job *job;
    slot *slots;
    bool shows_progress;
    atomic_bool failed;
    _Atomic uint64_t estimate; /* of the number of positions in all, or 0 */
    atomic_bool count_is_final;
    _Atomic proof proved;     /* of the oldest position */
    _Atomic uint64_t bounded; /* one more than the index of the position that it is for */

    alignas(CACHE_LINE) _Atomic uint64_t claimed;
    alignas(CACHE_LINE) _Atomic uint64_t published;
    _Atomic uint64_t awaited; /* the slot that the writer is asleep for, or UINT64_MAX */
    alignas(CACHE_LINE) _Atomic uint64_t written;

    /* Threads that have no position to work on, and have not been lent to a worker that has. It is
     * negative while lent ones are wanted back. */
    alignas(CACHE_LINE) atomic_int spare_threads;

    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_answer;
    pthread_cond_t has_room;
    int sleeping_workers; /* these two are under the lock */
    bool closed;
} batch;

static slot *slot_at(const batch *shared, uint64_t index)
{
    return &shared->slots[index % RING_SLOTS];
}

static char *text_of(slot *held)
{
    return held->overflow ? held->overflow : held->room;
}

/* Returns false if there is no memory. */
static bool set_text(slot *held, const char *text, size_t length)
{
    free(held->overflow);
    held->overflow = length > SLOT_ROOM ? malloc(length) : NULL;
    held->length = length > SLOT_ROOM && !held->overflow ? 0 : (uint32_t)length;
    memcpy(text_of(held), text, held->length);
    return held->length == length;
}

static void clear_slot(slot *held)
{
    free(held->reason);
    free(held->overflow);
    held->reason = held->overflow = NULL;
    atomic_store_explicit(&held->finished, false, memory_order_relaxed);
}

/* Taking the lock first means that a thread which has decided to sleep is by now asleep. */
static void wake(batch *shared, pthread_cond_t *sleepers)
{
    pthread_mutex_lock(&shared->lock);
    pthread_mutex_unlock(&shared->lock);
    pthread_cond_broadcast(sleepers);
}

/* Says that no more will be published, or wakes every thread to see that the work should stop. */
static void close_ring(batch *shared)
{
    pthread_mutex_lock(&shared->lock);
    shared->closed = true;
    pthread_mutex_unlock(&shared->lock);
    pthread_cond_broadcast(&shared->has_work);
    pthread_cond_broadcast(&shared->has_answer);
    pthread_cond_broadcast(&shared->has_room);
}

/* Stops the batch as failed, for a reason that is no position's fault. That is printed, unless it
 * is NULL. Any thread may call. */
static void abandon_batch(batch *shared, const char *reason)
{
    if (reason && !interrupt_is_requested())
        cli_error("%s", reason);
    shared->failed = true;
    interrupt_request();
    close_ring(shared);
}

/* --- A worker solves positions, and leaves the line to write --- */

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
    batch *const shared = self->shared;
    int spare = shared->spare_threads;
    int taken = 0;
    if (spare > 0 && shared->claimed == shared->published)
        taken = (spare + 1) / 2;
    else if (spare < 0)
        taken = spare > -self->borrowed ? spare : -self->borrowed;
    if (taken != 0 && atomic_compare_exchange_strong(&shared->spare_threads, &spare, spare - taken))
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
    if (shared->written == self->index) {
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
    self->shared->spare_threads += self->borrowed;
    borrow(self, -self->borrowed);
    dj_solver *twin = NULL;
    if (dj_solver_twin(*self->solver, &twin) == DJ_OK) {
        dj_solver_free(*self->solver);
        *self->solver = twin;
    }
    self->has_helpers = false;
}

/* Returns false if the search was cancelled. */
static bool solve_slot(worker *self, slot *held)
{
    answer *const found = &self->found;
    const batch_job *const job = self->shared->job;
    found->kind = ANSWER_ERROR;
    found->name = text_of(held);
    found->id = (dji_span){found->name + strlen(found->name) + 1, found->name + held->length};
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
           set_text(held, line->bytes, line->length);
}

/* A thread is spare while it sleeps, and for good once there is no more work. */
static bool sleep_until_work(batch *shared)
{
    shared->spare_threads++;
    pthread_mutex_lock(&shared->lock);
    shared->sleeping_workers++;
    while (shared->claimed == shared->published && !shared->closed)
        pthread_cond_wait(&shared->has_work, &shared->lock);
    shared->sleeping_workers--;
    const bool carries_on = shared->claimed < shared->published || !shared->closed;
    pthread_mutex_unlock(&shared->lock);
    shared->spare_threads -= carries_on;
    return carries_on;
}

/* Takes the oldest waiting position, and sleeps if there is none. */
static bool claim(batch *shared, uint64_t *index)
{
    while (!interrupt_is_requested()) {
        *index = shared->claimed;
        if (*index >= shared->published) {
            if (!sleep_until_work(shared))
                return false;
        } else if (atomic_compare_exchange_weak(&shared->claimed, index, *index + 1)) {
            return true;
        }
    }
    close_ring(shared);
    return false;
}

/* The writer sets `awaited` and then looks at `finished`; a worker does the reverse. So at least
 * one of them sees what the other did. */
static void *run_worker(void *context)
{
    worker *const self = context;
    batch *const shared = self->shared;
    self->found.columns = dj_board_columns(self->board);
    self->found.rows = dj_board_rows(self->board);
    while (claim(shared, &self->index)) {
        slot *const held = slot_at(shared, self->index);
        if (!solve_slot(self, held))
            continue;
        if (store_answer(self, held))
            held->finished = true;
        else
            abandon_batch(shared, dj_status_message(DJ_NO_MEMORY));
        if (shared->awaited == self->index)
            wake(shared, &shared->has_answer);
    }
    dji_text_free(&self->line);
    return NULL;
}

/* --- The writer puts out the answers in order, with their messages, and shows the progress --- */

enum { SECOND = 1000000, NAP_NANOSECONDS = 1000000, WORTH_A_NAP = 64, WORTH_RETIRING = 1024 };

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
        close_ring(self->shared);
    }
}

static void write_answer(writer *self, slot *held)
{
    if (self->length + held->length > sizeof self->lines)
        flush_lines(self);
    if (self->broken)
        return;
    /* The reason comes first: a program that reads the line may want it at once. */
    if (held->reason) {
        flush_lines(self);
        position_source_blame(self->shared->job->source, held->number, held->reason);
        self->shared->failed = true;
    }
    memcpy(self->lines + self->length, text_of(held), held->length);
    self->length += held->length;
}

/* Returns how many there were. */
static uint64_t write_finished_answers(writer *self)
{
    batch *const shared = self->shared;
    const uint64_t first = shared->written;
    uint64_t count = 0;
    for (; count < WORTH_RETIRING && slot_at(shared, first + count)->finished; count++) {
        slot *const held = slot_at(shared, first + count);
        write_answer(self, held);
        clear_slot(held);
    }
    shared->written += count;
    if (count > 0)
        wake(shared, &shared->has_room);
    flush_lines(self);
    return count;
}

static uint64_t count_answered(const batch *shared)
{
    uint64_t count = shared->written;
    for (uint64_t index = count, end = shared->claimed; index < end; index++)
        count += slot_at(shared, index)->finished;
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
    const uint64_t done = count_answered(shared);
    const uint64_t total = shared->estimate;
    char count[PART_SIZE] = "Solving for";
    char rest[PART_SIZE] = "";
    if (total > 1 && total > done)
        snprintf(count, sizeof count, "Solved %" PRIu64 " of %s%" PRIu64 " in", done,
                 shared->count_is_final ? "" : "about ", total);
    else if (done > self->done_before)
        snprintf(count, sizeof count, "Solved %" PRIu64 " in", done);

    const bool is_last = shared->published - done <= 1;
    if (!is_last && done > self->done_before && total > done) {
        const double each = seconds / (double)(done - self->done_before);
        snprintf(rest, sizeof rest, ", about %s left",
                 progress_duration(each * (double)(total - done)).text);
    } else if (shared->bounded == shared->written + 1) {
        describe_proof(shared->proved, rest, sizeof rest);
    }
    progress_show("%s %s%s", count, progress_duration(seconds).text, rest);
}

/* Time spent waiting for input is not work: someone typing positions sees nothing until one of them
 * takes a while. */
static void follow_progress(writer *self)
{
    const batch *const shared = self->shared;
    if (shared->written == shared->published) {
        self->busy_since = 0;
        self->done_before = shared->written;
        progress_clear();
        return;
    }
    const int64_t now = dji_clock();
    if (self->busy_since == 0)
        self->busy_since = now;
    if (progress_is_due() && now - self->busy_since >= SECOND / 2)
        show_progress(self, (double)(now - self->busy_since) / SECOND);
}

static bool is_drained(const batch *shared)
{
    return shared->closed && (shared->written == shared->published || interrupt_is_requested());
}

/* Sleeps until the oldest slot is finished, or for a tenth of a second while there is progress to
 * show. That is by the time of day, the only clock that every system can wait on: if it is set
 * back, a redrawing is late, but no answer is. Returns false when there will be no more. */
static bool wait_for_answer(batch *shared)
{
    enum { NANOSECONDS = 1000000000, MOMENT = NANOSECONDS / 10 };
    const slot *const oldest = slot_at(shared, shared->written);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const struct timespec end = {now.tv_sec + (now.tv_nsec + MOMENT) / NANOSECONDS,
                                 (now.tv_nsec + MOMENT) % NANOSECONDS};
    pthread_mutex_lock(&shared->lock);
    shared->awaited = shared->written;
    if (!oldest->finished && !is_drained(shared)) {
        if (shared->shows_progress && shared->written < shared->published)
            pthread_cond_timedwait(&shared->has_answer, &shared->lock, &end);
        else
            pthread_cond_wait(&shared->has_answer, &shared->lock);
    }
    shared->awaited = UINT64_MAX;
    const bool carries_on = oldest->finished || !is_drained(shared);
    pthread_mutex_unlock(&shared->lock);
    return carries_on;
}

/* Ends when every answer is written or the work should stop. */
static void *run_writer(void *context)
{
    writer self = {.shared = context};
    batch *const shared = context;
    self.to_terminal = shared->shows_progress && isatty(fileno(self.shared->job->out));
    do {
        const uint64_t count = write_finished_answers(&self);
        if (shared->shows_progress)
            follow_progress(&self);
        /* Where answers come thick and fast, a millisecond's worth go out in one write. */
        if (count > 0 && count < WORTH_RETIRING &&
            shared->published - shared->written >= WORTH_A_NAP)
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    } while (wait_for_answer(shared));
    progress_clear();
    return NULL;
}

/* --- The reader is the calling thread. It feeds the ring, and starts the workers --- */

enum { WORTH_PUBLISHING = 256, CHECKPOINT_GRACE_MS = 60000 };

typedef struct reader {
    batch shared;
    uint64_t filled;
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
    self->shared.spare_threads--;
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

/* Lets the workers at all that has been added. One is started only when there is a position for it
 * and none is asleep, so a single position needs a single worker. */
static bool publish(void *context)
{
    reader *const self = context;
    batch *const shared = &self->shared;
    shared->estimate = position_source_estimate(shared->job->source);
    if (shared->published == self->filled)
        return true;
    pthread_mutex_lock(&shared->lock);
    const bool was_empty = shared->published == shared->written;
    shared->published = self->filled;
    uint64_t waiting = self->filled - shared->claimed;
    int sleeping = shared->sleeping_workers;
    pthread_mutex_unlock(&shared->lock);
    for (; waiting > 0 && sleeping > 0; waiting--, sleeping--)
        pthread_cond_signal(&shared->has_work);
    if (was_empty && shared->shows_progress)
        pthread_cond_signal(&shared->has_answer);
    while (waiting > 0 && self->started < self->worker_count && start_worker(self))
        waiting--;
    return true;
}

/* Returns false if there is no memory. */
static bool fill_slot(slot *held, const position_entry *entry)
{
    char text[POSITION_NAME_SIZE + ID_SIZE];
    char *end = stpcpy(text, entry->name) + 1;
    const dji_span id = entry->report.id;
    if (dji_span_length(id) < ID_SIZE)
        end = (char *)memcpy(end, id.at, dji_span_length(id)) + dji_span_length(id);
    held->number = entry->number;
    held->reason = entry->is_read ? NULL : strdup(entry->report.reason);
    return (entry->is_read || held->reason) && set_text(held, text, (size_t)(end - text));
}

/* Once the ring is full, it waits until there is room for many. */
static void read_positions(reader *self)
{
    batch *const shared = &self->shared;
    position_source *const source = shared->job->source;
    position_source_on_wait(source, publish, self);
    position_source_defer_moves(source);
    for (position_entry entry; !interrupt_is_requested() && position_source_next(source, &entry);) {
        if (!fill_slot(slot_at(shared, self->filled++), &entry)) {
            clear_slot(slot_at(shared, --self->filled));
            abandon_batch(shared, dj_status_message(DJ_NO_MEMORY));
        }
        const bool is_full = self->filled - shared->written == RING_SLOTS;
        if (is_full || self->filled % WORTH_PUBLISHING == 0)
            publish(self);
        if (!is_full)
            continue;
        pthread_mutex_lock(&shared->lock);
        while (self->filled - shared->written >= RING_SLOTS - RING_SLOTS / 4 && !shared->closed)
            pthread_cond_wait(&shared->has_room, &shared->lock);
        pthread_mutex_unlock(&shared->lock);
    }
    publish(self);
    position_source_on_wait(source, NULL, NULL);
    shared->estimate = self->filled;
    shared->count_is_final = true;
    close_ring(shared);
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

int solve_batch(const batch_job *job)
{
    /* Under --cold the workers split the memory, so there are no more of them than positions. */
    const int threads = solver_pool_threads(job->options);
    const uint64_t positions = position_source_estimate(job->source);
    const int count = positions > 0 && positions < (uint64_t)threads ? (int)positions : threads;
    /* Unlike aligned_alloc and memset, calloc leaves alone the pages that a short batch never uses.
     */
    void *const slots = calloc(RING_SLOTS + 1, sizeof(slot));
    reader self = {.shared = {.job = job,
                              .shows_progress = isatty(STDERR_FILENO),
                              .awaited = UINT64_MAX,
                              .spare_threads = threads,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .has_work = PTHREAD_COND_INITIALIZER,
                              .has_answer = PTHREAD_COND_INITIALIZER,
                              .has_room = PTHREAD_COND_INITIALIZER},
                   .workers = aligned_alloc(alignof(worker), (size_t)count * sizeof(worker)),
                   .worker_count = count};
    bool ready = slots && self.workers;
    if (!ready) {
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    } else {
        self.shared.slots = (slot *)((char *)slots + -(uintptr_t)slots % CACHE_LINE);
        if ((ready = solver_pool_open(&self.pool, job->options, count, job->cold)))
            run_threads(&self);
        solver_pool_close(&self.pool);
    }
    for (uint64_t index = self.shared.written; index < self.filled; index++)
        clear_slot(slot_at(&self.shared, index));
    free(slots);
    free(self.workers);
    return ready && !self.shared.failed && !position_source_failed(job->source) ? CLI_DONE
                                                                                : CLI_FAILED;
}
