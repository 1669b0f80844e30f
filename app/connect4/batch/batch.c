/* The workers of a batch, which solve its positions; and the calling thread, which feeds them. */
#include "batch.h"

#include "background.h"
#include "cli.h"
#include "interrupt.h"

#include <core/board.h>
#include <core/platform.h>
#include <core/search.h>

#include <stdlib.h>

enum { WORTH_PUBLISHING = 256, CHECKPOINT_GRACE_MS = 60000 };

/* What a search is about, if not the position after a column, which stands for itself. */
enum { SUBJECT_POSITION = -1, SUBJECT_BEST_COLUMNS = -2 };

typedef struct worker {
    batch *ring;
    dj_solver *solver;
    dj_board board;
    pthread_t thread;
    answer *slot;     /* in hand */
    int subject;      /* of the search in progress */
    int borrowed;     /* the spare threads that are searching it too */
    bool has_helpers; /* it has borrowed some, even if they have since been taken back */
    checkpoint_file checkpoint;
} worker;

/* Threads with no position of their own join this search, and leave when positions come. Taking
 * only half of them at a time lets other workers have their share. */
static void share_threads(worker *self)
{
    batch *const ring = self->ring;
    int spare = ring->spare_threads;
    int taken = 0;
    if (spare > 0 && ring->claimed == ring->published)
        taken = (spare + 1) / 2;
    else if (spare < 0)
        taken = spare > -self->borrowed ? spare : -self->borrowed;
    if (taken != 0 && atomic_compare_exchange_strong(&ring->spare_threads, &spare, spare - taken)) {
        self->has_helpers = true;
        self->borrowed += taken;
        dj_solver_set(self->solver, DJ_OPTION_THREADS, 1 + self->borrowed);
    }
}

/* A solver keeps its helper threads parked until it is freed. If every worker's did, they would
 * number the square of the cores; so a twin, which has none, takes its place. */
static void give_back_threads(worker *self)
{
    self->ring->spare_threads += self->borrowed;
    self->borrowed = 0;
    self->has_helpers = false;
    dj_solver_set(self->solver, DJ_OPTION_THREADS, 1);
    dj_solver *twin = NULL;
    if (dj_solver_twin(self->solver, &twin) == DJ_OK) {
        dj_solver_free(self->solver);
        self->solver = twin;
    }
}

/* The solver's bounds are for the side to move in what it is searching. */
static dji_phrase describe_search(const worker *self, int lower, int upper)
{
    if (self->subject == SUBJECT_POSITION)
        return dji_phrase_of("; the score is between %d and %d", lower, upper);
    if (self->subject == SUBJECT_BEST_COLUMNS)
        return dji_phrase_of("; the score is %d, finding the best columns",
                             self->slot->score.lower);
    return dji_phrase_of("; column %d scores between %d and %d", self->subject + 1, -upper, -lower);
}

/* The worker with the oldest position is the one that the output is waiting for. */
static bool watch_search(void *context, int lower, int upper)
{
    worker *const self = context;
    const batch *const ring = self->ring;
    share_threads(self);
    checkpoint_file_tend(&self->checkpoint);
    if (self->slot == slot_at(ring, ring->written)) {
        if (progress_is_due())
            show_progress(ring, describe_search(self, lower, upper).text);
        if (ring->job->out == stdout && cli_reader_has_left())
            interrupt_request();
    }
    return !interrupt_is_requested();
}

/* On the scale that was asked for. */
static dj_bounds scaled(const batch_job *job, dj_bounds score)
{
    return job->weak && score.lower != DJ_NO_SCORE
               ? (dj_bounds){(score.lower > 0) - (score.lower < 0),
                             (score.upper > 0) - (score.upper < 0)}
               : score;
}

/* The position's score and its best columns come free with every column's score. */
static void take_scores(const batch_job *job, answer *found, const dj_bounds *scores)
{
    found->score = (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    for (int column = 0; column < job->options->columns; column++) {
        const dj_bounds score = scaled(job, scores[column]);
        found->scores[column] = score.lower;
        if (score.lower > found->score.lower)
            found->best = 0;
        if (score.lower >= found->score.lower && score.lower != DJ_NO_SCORE) {
            found->score.lower = score.lower;
            found->best |= 1U << column;
        }
        if (score.upper > found->score.upper)
            found->score.upper = score.upper;
    }
}

/* The searches draw on one budget. Each is asked for separately, so that the budget's watcher can
 * be told whose bounds it is given. */
static dj_status search(worker *self, answer *found)
{
    const batch_job *const job = self->ring->job;
    const dj_strength strength = job->weak ? DJ_WEAK : DJ_EXACT;
    dj_solver *const solver = self->solver;
    dji_budget budget = dji_budget_of(job->options->time_limit, 0);
    budget.watcher = watch_search;
    budget.context = self;
    budget.column = &self->subject;
    const int64_t start = job->stats ? dji_clock() : 0;
    dj_status status = DJ_OK;
    found->nodes = found->best = 0;
    if (job->each_move) {
        dj_bounds scores[DJ_MAX_COLUMNS];
        status = dji_search_columns(solver, &self->board, strength, &budget, scores);
        found->nodes += dj_solver_nodes(solver);
        take_scores(job, found, scores);
    }
    if (!job->each_move || dj_board_result(&self->board) != DJ_PLAYING) {
        self->subject = SUBJECT_POSITION;
        status = dji_search_score(solver, &self->board, strength, &budget, &found->score);
        found->nodes += dj_solver_nodes(solver);
        found->score = scaled(job, found->score);
    }
    if (!job->each_move && job->json && status == DJ_OK) { /* the table has the score by now */
        self->subject = SUBJECT_BEST_COLUMNS;
        status = dji_search_best_columns(solver, &self->board, strength, &budget, &(dj_bounds){0},
                                         &found->best);
        found->nodes += dj_solver_nodes(solver);
    }
    found->microseconds = job->stats ? dji_clock() - start : 0;
    return status;
}

/* Returns false if the work should stop. */
static bool solve_slot(worker *self, answer *found)
{
    const batch_job *const job = self->ring->job;
    found->is_known = false;
    if (!play_entry(&found->entry, &self->board))
        return true;
    if (job->cold)
        dj_solver_forget(self->solver);
    if (job->checkpoint)
        checkpoint_file_open(&self->checkpoint, job->checkpoint, self->solver, &self->board);
    const dj_status status = search(self, found);
    if (!checkpoint_file_close(&self->checkpoint))
        self->ring->failed = true;
    if (self->has_helpers)
        give_back_threads(self);
    found->is_known = status == DJ_OK;
    if (!found->is_known)
        dji_reject(&found->entry.report,
                   found->score.lower == found->score.upper
                       ? "%s; the score is %d, but not every column is settled"
                       : "%s; the score is between %d and %d",
                   dj_status_message(DJ_TIMED_OUT), found->score.lower, found->score.upper);
    return status != DJ_CANCELLED;
}

static void *run_worker(void *context)
{
    worker *const self = context;
    while ((self->slot = claim_slot(self->ring)))
        if (solve_slot(self, self->slot))
            finish_slot(self->ring, self->slot);
    return NULL;
}

static void read_positions(batch *ring)
{
    position_input *const input = ring->job->input;
    input->before_waiting = publish_slots;
    input->context = ring;
    input->defers_moves = true;
    for (answer *slot = ring->slots; !interrupt_is_requested() && next_entry(input, &slot->entry);
         slot = slot_at(ring, ring->filled)) {
        dji_span *const id = &slot->entry.report.id;
        const size_t length = dji_span_length(*id) < ID_SIZE ? dji_span_length(*id) : 0;
        *id = (dji_span){memcpy(slot->id, id->at, length), slot->id + length};
        if (++ring->filled % WORTH_PUBLISHING == 0 || ring->filled - ring->written == RING_SLOTS)
            publish_slots(ring);
    }
    publish_slots(ring);
    ring->estimate = ring->filled;
}

/* Those workers that can be started do it all. */
static void run_threads(batch *ring, worker *workers, int count)
{
    int started = 0;
    while (started < count &&
           start_search_thread(&workers[started].thread, run_worker, &workers[started]))
        started++;
    pthread_t writer;
    if (started == 0 || pthread_create(&writer, NULL, write_answers, ring) != 0)
        cli_fatal("cannot start a thread: there is not enough memory");
    read_positions(ring);
    close_ring(ring);
    for (int i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_join(writer, NULL);
}

int solve_batch(const batch_job *job)
{
    /* Under --cold the workers split the memory, so there are no more of them than positions. */
    const int threads = search_threads(job->options);
    const uint64_t positions = job->input->total;
    const int count = positions > 0 && positions < (uint64_t)threads ? (int)positions : threads;
    batch ring = {.job = job,
                  .slots = calloc(RING_SLOTS, sizeof(answer)),
                  .spare_threads = threads - count,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .has_work = PTHREAD_COND_INITIALIZER,
                  .has_answer = PTHREAD_COND_INITIALIZER,
                  .has_room = PTHREAD_COND_INITIALIZER};
    worker *const workers = calloc((size_t)count, sizeof *workers);
    if (!ring.slots || !workers)
        cli_fatal(DJI_NO_MEMORY);
    for (int i = 0; i < count && !ring.failed; i++) {
        workers[i] = (worker){&ring, .board = *job->input->board};
        if (i == 0 || job->cold)
            workers[i].solver = open_solver(job->options, 1, job->cold ? count : 1);
        else if (dj_solver_twin(workers[0].solver, &workers[i].solver) != DJ_OK)
            cli_fatal(DJI_NO_MEMORY);
        ring.failed = !workers[i].solver;
    }
    if (!ring.failed) {
        interrupt_catch(job->checkpoint ? CHECKPOINT_GRACE_MS : BRIEF_GRACE_MS, NULL);
        run_threads(&ring, workers, count);
        interrupt_release();
    }
    for (int i = 0; i < count; i++)
        dj_solver_free(workers[i].solver);
    free(ring.slots);
    free(workers);
    return ring.failed || job->input->failed ? CLI_FAILED : CLI_DONE;
}
