/* The ring of slots, and all the sleeping and waking around it. */
#include "ring_buffer.h"

#include "answer.h"
#include "interrupt.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Long lines fill the ring sooner, so that its memory is bounded too. */
enum { RING_BYTES = 2 << 20 };

#define NO_SLOT UINT64_MAX

bool ring_init(ring_buffer *ring, int threads, bool shows_progress)
{
    *ring = (ring_buffer){.shows_progress = shows_progress,
                          .awaited = NO_SLOT,
                          .spare_threads = threads,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .has_work = PTHREAD_COND_INITIALIZER,
                          .has_answer = PTHREAD_COND_INITIALIZER,
                          .has_room = PTHREAD_COND_INITIALIZER};
    /* Unlike aligned_alloc and memset, calloc leaves alone the pages that a short batch never uses.
     */
    ring->allocation = calloc(RING_SLOTS + 1, sizeof(slot));
    if (!ring->allocation)
        return false;
    ring->slots = (slot *)((char *)ring->allocation + -(uintptr_t)ring->allocation % CACHE_LINE);
    return true;
}

void ring_destroy(ring_buffer *ring)
{
    for (uint64_t index = ring->written; index < ring->filled; index++)
        slot_clear(ring_slot(ring, index));
    free(ring->allocation);
    pthread_cond_destroy(&ring->has_work);
    pthread_cond_destroy(&ring->has_answer);
    pthread_cond_destroy(&ring->has_room);
    pthread_mutex_destroy(&ring->lock);
}

/* Taking the lock first means that a thread which has decided to sleep is by now asleep. */
static void wake(ring_buffer *ring, pthread_cond_t *sleepers)
{
    pthread_mutex_lock(&ring->lock);
    pthread_mutex_unlock(&ring->lock);
    pthread_cond_broadcast(sleepers);
}

bool slot_set_text(slot *held, dji_span text)
{
    const size_t length = dji_span_length(text);
    free(held->overflow);
    held->overflow = length > SLOT_ROOM ? malloc(length) : NULL;
    char *const copy = length > SLOT_ROOM ? held->overflow : held->room;
    if (!copy)
        return false;
    memcpy(copy, text.at, length);
    held->text = (dji_span){copy, copy + length};
    return true;
}

void slot_clear(slot *held)
{
    free(held->reason);
    free(held->overflow);
    held->reason = held->overflow = NULL;
    atomic_store_explicit(&held->finished, false, memory_order_relaxed);
}

static bool is_fuller_than(const ring_buffer *ring, uint64_t quarters)
{
    return ring->filled - ring->written >= RING_SLOTS / 4 * quarters ||
           ring->bytes_filled - ring->bytes_written >= RING_BYTES / 4 * quarters;
}

bool ring_is_full(const ring_buffer *ring)
{
    return is_fuller_than(ring, 4);
}

void ring_wait_for_room(ring_buffer *ring)
{
    assert(ring->published == ring->filled);
    pthread_mutex_lock(&ring->lock);
    while (is_fuller_than(ring, 3) && !ring->closed)
        pthread_cond_wait(&ring->has_room, &ring->lock);
    pthread_mutex_unlock(&ring->lock);
}

bool ring_add(ring_buffer *ring, const position_entry *entry)
{
    assert(ring->filled - ring->written < RING_SLOTS);
    slot *const held = ring_slot(ring, ring->filled);
    char text[POSITION_NAME_SIZE + ID_SIZE];
    char *end = stpcpy(text, entry->name) + 1;
    const dji_span id = entry->report.id;
    if (dji_span_length(id) < ID_SIZE)
        end = (char *)memcpy(end, id.at, dji_span_length(id)) + dji_span_length(id);
    held->number = entry->number;
    held->bytes = (uint32_t)(end - text);
    held->reason = entry->is_read ? NULL : strdup(entry->report.reason);
    if (!(entry->is_read || held->reason) || !slot_set_text(held, (dji_span){text, end})) {
        slot_clear(held);
        return false;
    }
    ring->bytes_filled += held->bytes;
    ring->filled++;
    return true;
}

uint64_t ring_publish(ring_buffer *ring)
{
    if (ring->published == ring->filled)
        return 0;
    pthread_mutex_lock(&ring->lock);
    const bool was_empty = ring->published == ring->written;
    ring->published = ring->filled;
    const uint64_t waiting = ring->filled - ring->claimed;
    const uint64_t sleeping = (uint64_t)ring->sleeping_workers;
    pthread_mutex_unlock(&ring->lock);
    for (uint64_t i = 0; i < waiting && i < sleeping; i++)
        pthread_cond_signal(&ring->has_work);
    if (was_empty && ring->shows_progress)
        pthread_cond_signal(&ring->has_answer);
    return waiting > sleeping ? waiting - sleeping : 0;
}

void ring_close(ring_buffer *ring)
{
    pthread_mutex_lock(&ring->lock);
    ring->closed = true;
    pthread_mutex_unlock(&ring->lock);
    pthread_cond_broadcast(&ring->has_work);
    pthread_cond_broadcast(&ring->has_answer);
    pthread_cond_broadcast(&ring->has_room);
}

static bool sleep_until_work(ring_buffer *ring)
{
    ring->spare_threads++;
    pthread_mutex_lock(&ring->lock);
    ring->sleeping_workers++;
    while (ring->claimed == ring->published && !ring->closed)
        pthread_cond_wait(&ring->has_work, &ring->lock);
    ring->sleeping_workers--;
    const bool carries_on = ring->claimed < ring->published || !ring->closed;
    pthread_mutex_unlock(&ring->lock);
    ring->spare_threads -= carries_on;
    return carries_on;
}

bool ring_claim(ring_buffer *ring, uint64_t *index)
{
    *index = ring->claimed;
    while (!interrupt_is_requested()) {
        if (*index < ring->published) {
            if (atomic_compare_exchange_weak(&ring->claimed, index, *index + 1))
                return true;
        } else if (sleep_until_work(ring)) {
            *index = ring->claimed;
        } else {
            return false;
        }
    }
    ring_close(ring);
    return false;
}

/* The writer sets `awaited` and then looks at `finished`; a worker does the reverse. So at least
 * one of them sees what the other did. */
void ring_finish(ring_buffer *ring, uint64_t index)
{
    assert(index < ring->claimed && !ring_slot(ring, index)->finished);
    ring_slot(ring, index)->finished = true;
    if (ring->awaited == index)
        wake(ring, &ring->has_answer);
}

void ring_retire(ring_buffer *ring, uint64_t count, uint64_t bytes)
{
    assert(ring->written + count <= ring->claimed);
    ring->written += count;
    ring->bytes_written += bytes;
    wake(ring, &ring->has_room);
}

static bool is_drained(const ring_buffer *ring)
{
    return ring->closed && (ring->written == ring->published || interrupt_is_requested());
}

/* The time of day is the only clock that every system can wait on. If it is set back, a redrawing
 * of the progress is late, but no answer is. */
static void wait_a_moment(ring_buffer *ring)
{
    enum { SECOND = 1000000000, MOMENT = SECOND / 10 };
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    end.tv_sec += (end.tv_nsec + MOMENT) / SECOND;
    end.tv_nsec = (end.tv_nsec + MOMENT) % SECOND;
    pthread_cond_timedwait(&ring->has_answer, &ring->lock, &end);
}

bool ring_wait_for_answer(ring_buffer *ring)
{
    const slot *const oldest = ring_slot(ring, ring->written);
    pthread_mutex_lock(&ring->lock);
    ring->awaited = ring->written;
    if (!oldest->finished && !is_drained(ring)) {
        if (ring->shows_progress && ring->written < ring->published)
            wait_a_moment(ring);
        else
            pthread_cond_wait(&ring->has_answer, &ring->lock);
    }
    ring->awaited = NO_SLOT;
    const bool carries_on = oldest->finished || !is_drained(ring);
    pthread_mutex_unlock(&ring->lock);
    return carries_on;
}
