/* A worker: solves positions, and leaves the line to write. */
#include "batch_threads.h"

#include "cli.h"
#include "interrupt.h"

#include <string.h>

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

static bool store_answer(const answer *found, answer_style style, slot *held)
{
    char line[ANSWER_SIZE];
    const size_t length = format_answer(found, style, line);
    if (found->kind != ANSWER_KNOWN && !held->reason)
        held->reason = strdup(found->error ? found->error : explain_answer(found).text);
    return length > 0 && (found->kind == ANSWER_KNOWN || held->reason) &&
           slot_set_text(held, (dji_span){line, line + length});
}

void *run_worker(void *context)
{
    worker *const self = context;
    ring_buffer *const ring = &self->shared->ring;
    self->found.columns = dj_board_columns(self->board);
    self->found.rows = dj_board_rows(self->board);
    while (ring_claim(ring, &self->index)) {
        slot *const held = ring_slot(ring, self->index);
        if (!solve_slot(self, held, &self->found))
            continue;
        if (store_answer(&self->found, self->shared->job->style, held))
            ring_finish(ring, self->index);
        else
            abandon_batch(self->shared, dj_status_message(DJ_NO_MEMORY));
    }
    return NULL;
}
