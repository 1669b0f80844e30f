/* The writer: puts out the answers in order, with their messages, and shows the progress. */
#include "batch_threads.h"

#include "cli.h"
#include "interrupt.h"
#include "progress.h"

#include <core/platform.h>

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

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

void *run_writer(void *context)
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
