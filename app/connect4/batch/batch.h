/* Solves a stream of positions on several threads, and writes the answers in order. */
#ifndef DJ_APP_CONNECT4_BATCH_BATCH_H
#define DJ_APP_CONNECT4_BATCH_BATCH_H

#include "shared_options.h"

#include <core/checkpoint.h>

#include <limits.h>
#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdio.h>

/* With no flag set, it asks for "POSITION SCORE". */
typedef struct batch_job {
    const shared_options *options;
    position_input *input;
    bool weak;
    bool each_move;
    bool json;
    bool stats;
    bool cold;              /* forget everything before each position */
    const char *checkpoint; /* a path, if there is just one position; or NULL */
    FILE *out;
    const char *out_name; /* for a message; NULL if `out` is standard output */
} batch_job;

/* Writes a line for each position, whole and as soon as it is known, with progress on a terminal.
 * Pre:  the size is allowed. The process has no other thread.
 * Post: CLI_DONE if every position was answered, or the reader of standard output has left;
 *       otherwise CLI_FAILED, with the reasons printed. On Ctrl-C the process dies, once the
 *       answers so far are written. */
int solve_batch(const batch_job *job);

/* --- The ring of answers (ring.c). One reader fills slots and publishes them, workers claim them
 * and finish them in any order, and one writer takes them off in order:
 *
 *     written <= claimed <= published <= filled
 *
 * While there is plenty to do none of them locks or wakes another more than once in hundreds of
 * positions; when there is not, nothing is kept waiting. --- */

enum { CACHE_LINE = 64, RING_SLOTS = 8192 };

typedef struct answer {
    atomic_bool is_finished;
    bool is_known;   /* otherwise the entry has the reason */
    uint32_t best;   /* a bit for each column */
    dj_bounds score; /* exact if it is known */
    uint64_t nodes;
    int64_t microseconds;
    position_entry entry;
    int scores[DJ_MAX_COLUMNS];
    char id[ID_SIZE]; /* that the entry points to */
} answer;

/* What different threads write lies in different cache lines. */
typedef struct batch {
    const batch_job *job;
    answer *slots;
    atomic_bool failed;
    _Atomic uint64_t estimate;    /* of the number of positions in all, or 0 */
    _Atomic uint64_t done_before; /* the positions that were answered when it was last empty */
    _Atomic int64_t busy_since;   /* and when that ended */

    alignas(CACHE_LINE) uint64_t filled;
    alignas(CACHE_LINE) _Atomic uint64_t claimed;
    alignas(CACHE_LINE) _Atomic uint64_t published;
    _Atomic(answer *) awaited; /* by the writer, asleep */
    alignas(CACHE_LINE) _Atomic uint64_t written;

    /* Threads that have no position to work on, and have not been lent to a worker that has. It is
     * negative while lent ones are wanted back. */
    alignas(CACHE_LINE) atomic_int spare_threads;
    atomic_bool is_closed;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_answer;
    pthread_cond_t has_room;
} batch;

/* Slots lie too far apart for the processor to see that they are taken in turn. */
static inline answer *slot_at(const batch *ring, uint64_t index)
{
    const answer *const soon = &ring->slots[(index + 8) % RING_SLOTS];
    __builtin_prefetch(soon);
    __builtin_prefetch(soon->entry.name + CACHE_LINE / 2);
    return &ring->slots[index % RING_SLOTS];
}

/* The reader lets the workers at the slots that it has filled. If those are all, it waits until
 * there is room for many. Returns true, as a hook of the input does to go on. */
bool publish_slots(void *context);

/* A worker takes the oldest waiting position, or NULL if there will be none; and hands it on. */
answer *claim_slot(batch *ring);
void finish_slot(batch *ring, answer *slot);

/* The writer sleeps until the oldest slot is finished, or returns false if none will be; and gives
 * back those that it has written. */
bool await_slot(batch *ring);
void retire_slots(batch *ring, uint64_t count);

/* Says that no more will be published, or wakes every thread to see that the work should stop. */
void close_ring(batch *ring);

/* --- The output (writer.c) --- */

/* The writer's thread. It ends when every answer is written or the work should stop. */
void *write_answers(void *ring);

/* Says how many positions are done and how long the rest will take, or else what has been `proved`
 * of the oldest. */
void show_progress(const batch *ring, const char *proved);

/* --- The file of --checkpoint (checkpoint_file.c) --- */

/* All zeros is a file that is not open, with which tending and closing do nothing. */
typedef struct checkpoint_file {
    const char *path;
    char target[PATH_MAX]; /* past any link */
    int lock;              /* a descriptor of the latest file, or -1 */
    dji_checkpoint *work;
    int64_t opened; /* these by dji_clock */
    int64_t due;
    bool failed; /* the last write did */
} checkpoint_file;

/* Gives the solver the work that is in the file, or starts a file where there is none.
 * A failure ends the process, and leaves a file that was there as it was. */
void checkpoint_file_open(checkpoint_file *file, const char *path, dj_solver *solver,
                          const dj_board *board);

/* Replaces the file if it is time to. A failure is reported, and the search may go on. */
void checkpoint_file_tend(checkpoint_file *file);

/* Replaces the file a last time. On false the reason has been printed. */
bool checkpoint_file_close(checkpoint_file *file);

#endif
