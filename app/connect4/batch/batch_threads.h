/* The threads of a batch: the reader (batch.c), the workers (worker.c) and the writer (writer.c).
 */
#ifndef DJ_APP_CONNECT4_BATCH_BATCH_THREADS_H
#define DJ_APP_CONNECT4_BATCH_BATCH_THREADS_H

#include "batch.h"
#include "checkpoint_file.h"
#include "ring_buffer.h"

/* How far a search has come, in few enough bytes to be read in one piece. */
typedef struct proof {
    int16_t subject; /* as in an answer */
    int8_t lower;    /* of the column's score, if it is a column; otherwise of the position's */
    int8_t upper;
} proof;

/* What they share. */
typedef struct batch {
    ring_buffer ring;
    const batch_job *job;
    _Atomic uint64_t estimate; /* of the number of positions in all, or 0 */
    atomic_bool count_is_final;
    _Atomic proof proved;     /* of the oldest position */
    _Atomic uint64_t bounded; /* one more than the index of the position that it is for */
    atomic_bool failed;
} batch;

typedef struct worker {
    alignas(CACHE_LINE) batch *shared;
    pthread_t thread;
    dj_solver **solver; /* its place in the pool */
    dj_board *board;
    answer found;
    checkpoint_file checkpoint;
    uint64_t index;          /* of the position in hand */
    int borrowed;            /* the spare threads that are searching it too */
    dji_read_report refusal; /* of moves that the source left unplayed */
    bool has_helpers;        /* it has borrowed some, even if they have since been taken back */
} worker;

/* The body of a worker's thread, which is given its worker. It ends when there are no more
 * positions or the work should stop.
 * Pre: its thread is not counted as spare. */
void *run_worker(void *context);

/* The body of the writer's thread, which is given the batch. It ends when every answer is written
 * or the work should stop. */
void *run_writer(void *context);

/* Stops the batch as failed, for a reason that is no position's fault. That is printed, unless it
 * is NULL. Any thread may call. */
void abandon_batch(batch *shared, const char *reason);

#endif
