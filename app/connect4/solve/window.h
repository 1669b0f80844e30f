/* The positions of a batch that are in hand: a ring of slots that three kinds of thread share.
 *
 *     written <= claimed <= published <= filled
 *
 * One reader fills slots and publishes them, workers claim them and finish them in any order, and
 * one writer takes them off in order. While there is plenty to do none of them locks or wakes
 * another more than once in hundreds of positions; when there is not, nothing is kept waiting. */
#ifndef CONNECT4_SOLVE_WINDOW_H
#define CONNECT4_SOLVE_WINDOW_H

#include "formats/record.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>

enum { CACHE_LINE = 64, WINDOW_SLOTS = 8192, SLOT_ROOM = 120 };

/* A position on its way in, and then its answer on the way out. What most positions need lies in
 * the first two cache lines. */
typedef struct slot {
    alignas(CACHE_LINE) atomic_bool finished;
    uint8_t doubt;
    position_record record; /* its text becomes the answer's line */
    char *reason;           /* why there is no score, or NULL */
    char *overflow;         /* holds a text that is too long for `room` */
    uint32_t weight;        /* the length of the text that came in */
    char room[SLOT_ROOM];
} slot;

/* What different threads write lies in different cache lines: the padding is the point. */
typedef struct window { // NOLINT(clang-analyzer-optin.performance.Padding)
    slot *slots;
    void *allocation;
    bool shows_progress;

    alignas(CACHE_LINE) uint64_t filled; /* these two are the reader's alone */
    uint64_t weight_filled;
    alignas(CACHE_LINE) _Atomic uint64_t claimed;
    alignas(CACHE_LINE) _Atomic uint64_t published;
    _Atomic uint64_t awaited; /* the slot that the writer is asleep for */
    alignas(CACHE_LINE) _Atomic uint64_t written;
    _Atomic uint64_t weight_written;

    /* Threads that have no position to work on, and have not been lent to a worker that has. It is
     * negative while lent ones are wanted back. */
    alignas(CACHE_LINE) atomic_int spare_threads;

    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_answer;
    pthread_cond_t has_room;
    int sleeping_workers; /* these two are under the lock */
    bool closed;
} window;

/* Prepares an empty window for `threads` threads, all spare.
 * Pre:  none.
 * Post: false if there is no memory; otherwise the caller must destroy it. */
bool window_init(window *ring, int threads, bool shows_progress);

/* Frees the window and all that is left in it.
 * Pre:  no other thread is using it.
 * Post: it must not be used again. */
void window_destroy(window *ring);

/* The slot of the position with this index, counting from 0.
 * Pre:  the position is in hand.
 * Post: none. */
static inline slot *window_slot(const window *ring, uint64_t index)
{
    return &ring->slots[index % WINDOW_SLOTS];
}

/* Makes a copy of `text` the slot's text.
 * Pre:  `text` is not in the slot.
 * Post: false if there is no memory. */
bool slot_set_text(slot *held, span text);

/* The reader: whether it must publish and wait before it adds another position.
 * Pre:  none.
 * Post: none. */
bool window_is_full(const window *ring);

/* The reader: waits until there is room for many.
 * Pre:  all that was added has been published.
 * Post: it returns early if the work should stop. */
void window_wait_for_room(window *ring);

/* The reader: copies a record in.
 * Pre:  the window is not full.
 * Post: false if there is no memory. Workers don't see it until it is published. */
bool window_add(window *ring, const position_record *record);

/* The reader: lets the workers at all that has been added.
 * Pre:  none.
 * Post: returns how many positions are waiting that no sleeping worker has been woken for. */
uint64_t window_publish(window *ring);

/* Says that no more will be published, or wakes every thread to see that the work should stop.
 * Pre:  any thread may call.
 * Post: none. */
void window_close(window *ring);

/* A worker: takes the oldest waiting position, and sleeps if there is none.
 * Pre:  the caller's thread is not counted as spare.
 * Post: false when there will be no more; its thread is then spare. */
bool window_claim(window *ring, uint64_t *index);

/* A worker: hands a slot to the writer.
 * Pre:  it claimed the slot.
 * Post: it must not touch the slot again. */
void window_finish(window *ring, uint64_t index);

/* The writer: empties a slot.
 * Pre:  the slot is finished.
 * Post: the reader can have it once window_retire has been told. */
void slot_clear(slot *held);

/* The writer: gives back the oldest `count` slots, which came in with this much weight.
 * Pre:  they have been cleared.
 * Post: none. */
void window_retire(window *ring, uint64_t count, uint64_t weight);

/* The writer: sleeps until the oldest slot is finished. If it shows progress, it also wakes ten
 * times a second while there is any to show.
 * Pre:  none.
 * Post: false when there will be no more. */
bool window_wait_for_answer(window *ring);

#endif
