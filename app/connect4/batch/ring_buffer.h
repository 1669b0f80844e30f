/* The positions of a batch that are in hand: a ring buffer of slots that three kinds of thread
 * share.
 *
 *     written <= claimed <= published <= filled
 *
 * One reader fills slots and publishes them, workers claim them and finish them in any order, and
 * one writer takes them off in order. While there is plenty to do none of them locks or wakes
 * another more than once in hundreds of positions; when there is not, nothing is kept waiting. */
#ifndef DJ_APP_CONNECT4_BATCH_RING_BUFFER_H
#define DJ_APP_CONNECT4_BATCH_RING_BUFFER_H

#include "position_source.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>

enum { CACHE_LINE = 64, RING_SLOTS = 8192, SLOT_ROOM = 120 };

/* A position on its way in, and then its answer on the way out. What most positions need lies in
 * the first two cache lines. */
typedef struct slot {
    alignas(CACHE_LINE) atomic_bool finished;
    dji_span text;   /* its name, a NUL and its id; and then the answer's line */
    uint64_t number; /* for a message */
    char *reason;    /* why there is no score, or NULL */
    char *overflow;  /* holds a text that is too long for `room` */
    uint32_t bytes;  /* the length of the text that came in */
    char room[SLOT_ROOM];
} slot;

/* What different threads write lies in different cache lines: the padding is the point. */
typedef struct ring_buffer { // NOLINT(clang-analyzer-optin.performance.Padding)
    slot *slots;
    void *allocation;
    bool shows_progress;

    alignas(CACHE_LINE) uint64_t filled; /* these two are the reader's alone */
    uint64_t bytes_filled;
    alignas(CACHE_LINE) _Atomic uint64_t claimed;
    alignas(CACHE_LINE) _Atomic uint64_t published;
    _Atomic uint64_t awaited; /* the slot that the writer is asleep for */
    alignas(CACHE_LINE) _Atomic uint64_t written;
    _Atomic uint64_t bytes_written;

    /* Threads that have no position to work on, and have not been lent to a worker that has. It is
     * negative while lent ones are wanted back. */
    alignas(CACHE_LINE) atomic_int spare_threads;

    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_answer;
    pthread_cond_t has_room;
    int sleeping_workers; /* these two are under the lock */
    bool closed;
} ring_buffer;

/* Prepares an empty ring for `threads` threads, all spare.
 * Post: false if there is no memory; otherwise the caller must destroy it. */
bool ring_init(ring_buffer *ring, int threads, bool shows_progress);

/* Frees the ring and all that is left in it.
 * Pre: no other thread is using it. */
void ring_destroy(ring_buffer *ring);

/* The slot of the position with this index, counting from 0. */
static inline slot *ring_slot(const ring_buffer *ring, uint64_t index)
{
    return &ring->slots[index % RING_SLOTS];
}

/* Makes a copy of `text` the slot's text.
 * Pre:  `text` is not in the slot.
 * Post: false if there is no memory. */
bool slot_set_text(slot *held, dji_span text);

/* The reader: whether it must publish and wait before it adds another position. */
bool ring_is_full(const ring_buffer *ring);

/* The reader: waits until there is room for many.
 * Pre:  all that was added has been published.
 * Post: it returns early if the work should stop. */
void ring_wait_for_room(ring_buffer *ring);

/* The reader: copies a record in.
 * Pre:  the ring is not full.
 * Post: false if there is no memory. Workers don't see it until it is published. */
bool ring_add(ring_buffer *ring, const position_entry *entry);

/* The reader: lets the workers at all that has been added.
 * Post: returns how many positions are waiting that no sleeping worker has been woken for. */
uint64_t ring_publish(ring_buffer *ring);

/* Says that no more will be published, or wakes every thread to see that the work should stop. Any
 * thread may call. */
void ring_close(ring_buffer *ring);

/* A worker: takes the oldest waiting position, and sleeps if there is none.
 * Pre:  the caller's thread is not counted as spare.
 * Post: false when there will be no more; its thread is then spare. */
bool ring_claim(ring_buffer *ring, uint64_t *index);

/* A worker: hands a slot to the writer.
 * Pre:  it claimed the slot.
 * Post: it must not touch the slot again. */
void ring_finish(ring_buffer *ring, uint64_t index);

/* The writer: empties a slot.
 * Pre:  the slot is finished.
 * Post: the reader can have it once ring_retire has been told. */
void slot_clear(slot *held);

/* The writer: gives back the oldest `count` slots, whose texts came in with this many bytes.
 * Pre: they have been cleared. */
void ring_retire(ring_buffer *ring, uint64_t count, uint64_t bytes);

/* The writer: sleeps until the oldest slot is finished. If it shows progress, it also wakes ten
 * times a second while there is any to show.
 * Post: false when there will be no more. */
bool ring_wait_for_answer(ring_buffer *ring);

#endif
