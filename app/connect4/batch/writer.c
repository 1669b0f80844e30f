/* Puts out a batch's answers in order, as text or as JSON, and shows its progress. */
#include "batch.h"

#include "cli.h"
#include "interrupt.h"

#include <core/platform.h>
#include <core/results.h>

#include <errno.h>
#include <inttypes.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 1000000, NAP_NANOSECONDS = 1000000, WORTH_A_NAP = 64, WORTH_RETIRING = 1024 };

static void add_number(dji_text *line, int64_t number)
{
    dji_append(line, " ", 1);
    dji_append_number(line, number);
}

static void format_text(const batch_job *job, const answer *found, dji_text *line)
{
    dji_append(line, found->entry.name, strlen(found->entry.name));
    if (!found->is_known)
        dji_print(line, " %s", found->entry.is_read ? "unknown" : "error");
    else if (!job->each_move)
        add_number(line, found->score.lower);
    else
        for (int column = 0; column < job->options->columns; column++)
            add_number(line, found->scores[column]);
    if (job->stats && found->entry.is_read) {
        add_number(line, (int64_t)found->nodes);
        add_number(line, found->microseconds);
    }
}

static void format_known(const batch_job *job, const answer *found, dji_text *line)
{
    static const char *const outcomes[] = {"loss", "draw", "win"};
    const int score = found->score.lower;
    dji_json_int(line, "score", score);
    dji_json_string(line, "outcome", outcomes[(score >= 0) + (score > 0)]);
    dji_json_columns(line, "best", found->best);
    if (!job->each_move)
        return;
    dji_json_array(line, "scores");
    for (int column = 0; column < job->options->columns; column++)
        if (found->scores[column] == DJ_NO_SCORE)
            dji_json_null(line, NULL);
        else
            dji_json_int(line, NULL, found->scores[column]);
    dji_json_end_array(line);
}

static void format_json(const batch_job *job, const answer *found, dji_text *line)
{
    dji_json_object(line, NULL);
    dji_json_string(line, "position", found->entry.name);
    if (found->is_known) {
        format_known(job, found, line);
    } else if (found->entry.is_read) {
        dji_json_string(line, "outcome", "unknown");
        dji_json_string(line, "error", dj_status_message(DJ_TIMED_OUT));
        dji_json_int(line, "lower", found->score.lower);
        dji_json_int(line, "upper", found->score.upper);
    } else {
        dji_json_string(line, "error", found->entry.report.reason);
    }
    if (job->stats && found->entry.is_read) {
        dji_json_int(line, "nodes", (int64_t)found->nodes);
        dji_json_int(line, "microseconds", found->microseconds);
    }
    if (job->options->columns != DJ_STANDARD_COLUMNS || job->options->rows != DJ_STANDARD_ROWS) {
        dji_json_int(line, "columns", job->options->columns);
        dji_json_int(line, "rows", job->options->rows);
    }
    write_id(line, found->entry.report.id);
    dji_json_end_object(line);
}

/* Writes the first lines of a text, and drops them from it. */
static bool send_lines(batch *ring, dji_text *lines, size_t length)
{
    const batch_job *const job = ring->job;
    if (isatty(fileno(job->out)))
        progress_clear();
    if (lines->failed) {
        ring->failed = cli_error("%s", dj_status_message(DJ_NO_MEMORY));
        return false;
    }
    const bool is_buffered = fwrite(lines->bytes, 1, length, job->out) == length;
    memmove(lines->bytes, lines->bytes + length, lines->length -= length);
    if (!job->out_name) /* cli_finish speaks for standard output */
        return cli_flush();
    if (is_buffered && fflush(job->out) == 0)
        return true;
    ring->failed = cli_error("cannot write %s: %s", job->out_name, strerror(errno));
    return false;
}

/* Whole lines go out together: a pipe takes up to PIPE_BUF bytes in one piece or not at all. A
 * reason comes before its line, since a program that reads the line may want it at once. */
static bool write_answer(batch *ring, const answer *found, dji_text *lines)
{
    const size_t before = lines->length;
    (ring->job->json ? format_json : format_text)(ring->job, found, lines);
    dji_append(lines, "\n", 1);
    if ((lines->length > PIPE_BUF || !found->is_known) && !send_lines(ring, lines, before))
        return false;
    if (!found->is_known)
        ring->failed = blame_entry(ring->job->input, &found->entry);
    return true;
}

/* Returns false if the output has failed. */
static bool write_finished_answers(batch *ring, dji_text *lines)
{
    uint64_t count = 0;
    for (answer *slot;
         count < WORTH_RETIRING && (slot = slot_at(ring, ring->written + count))->is_finished;
         count++) {
        if (!write_answer(ring, slot, lines))
            return false;
        atomic_store_explicit(&slot->is_finished, false, memory_order_relaxed);
    }
    if (!send_lines(ring, lines, lines->length))
        return false;
    retire_slots(ring, count);
    if (ring->written == ring->published)
        progress_clear();
    else if (progress_is_due())
        show_progress(ring, "");
    /* Where answers come thick and fast, a millisecond's worth go out in one write. */
    if (count < WORTH_RETIRING && ring->published - ring->written >= WORTH_A_NAP)
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    return true;
}

void *write_answers(void *ring)
{
    dji_text lines = {0};
    bool is_written = true;
    while (is_written && await_slot(ring))
        is_written = write_finished_answers(ring, &lines);
    if (!is_written)
        interrupt_request();
    close_ring(ring);
    dji_text_free(&lines);
    progress_clear();
    return NULL;
}

void show_progress(const batch *ring, const char *proved)
{
    const double seconds = (double)(dji_clock() - ring->busy_since) / SECOND;
    const uint64_t total = ring->estimate;
    uint64_t done = ring->written;
    for (uint64_t index = done, end = ring->claimed; index < end; index++)
        done += slot_at(ring, index)->is_finished;
    const uint64_t lately = done - ring->done_before;
    dji_phrase line = dji_phrase_of("Solving for");
    if (total > 1 && total > done)
        line = dji_phrase_of("Solved %" PRIu64 " of %s%" PRIu64 " in", done,
                             ring->is_closed ? "" : "about ", total);
    else if (lately > 0)
        line = dji_phrase_of("Solved %" PRIu64 " in", done);
    dji_phrase_add(&line, " %s", progress_duration(seconds).text);
    if (ring->published - done > 1 && lately > 0 && total > done)
        dji_phrase_add(&line, ", about %s left",
                       progress_duration(seconds / (double)lately * (double)(total - done)).text);
    else
        dji_phrase_add(&line, "%s", proved);
    if (seconds >= 0.5)
        progress_show("%s", line.text);
}
