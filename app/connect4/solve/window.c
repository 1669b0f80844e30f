/* The ring of slots, and all the sleeping and waking around it. */
#include "solve/window.h"

#include "interrupt.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Long lines fill the window sooner, so that its memory is bounded too. */
enum { WINDOW_WEIGHT = 2 << 20 };

#define NO_SLOT UINT64_MAX

bool window_init(window *ring, int threads, bool shows_progress)
{
    *ring = (window){.shows_progress = shows_progress,
                     .awaited = NO_SLOT,
                     .spare_threads = threads,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .has_work = PTHREAD_COND_INITIALIZER,
                     .has_answer = PTHREAD_COND_INITIALIZER,
                     .has_room = PTHREAD_COND_INITIALIZER};
    /* Unlike aligned_alloc and memset, calloc leaves alone the pages that a short batch never uses.
     */
    ring->allocation = calloc(WINDOW_SLOTS + 1, sizeof(slot));
    if (!ring->allocation)
        return false;
    ring->slots = (slot *)((char *)ring->allocation + -(uintptr_t)ring->allocation % CACHE_LINE);
    return true;
}

void window_destroy(window *ring)
{
    for (uint64_t index = ring->written; index < ring->filled; index++)
        slot_clear(window_slot(ring, index));
    free(ring->allocation);
    pthread_cond_destroy(&ring->has_work);
    pthread_cond_destroy(&ring->has_answer);
    pthread_cond_destroy(&ring->has_room);
    pthread_mutex_destroy(&ring->lock);
}

/* Taking the lock first means that a thread which has decided to sleep is by now asleep. */
static void wake(window *ring, pthread_cond_t *sleepers)
{
    pthread_mutex_lock(&ring->lock);
    pthread_mutex_unlock(&ring->lock);
    pthread_cond_broadcast(sleepers);
}

bool slot_set_text(slot *held, span text)
{
    const size_t length = span_length(text);
    free(held->overflow);
    held->overflow = length > SLOT_ROOM ? malloc(length) : NULL;
    char *const copy = length > SLOT_ROOM ? held->overflow : held->room;
    if (!copy)
        return false;
    memcpy(copy, text.at, length);
    held->record.text = (span){copy, copy + length};
    return true;
}

void slot_clear(slot *held)
{
    free(held->reason);
    free(held->overflow);
    held->reason = held->overflow = NULL;
    atomic_store_explicit(&held->finished, false, memory_order_relaxed);
}

static bool is_fuller_than(const window *ring, uint64_t quarters)
{
    return ring->filled - ring->written >= WINDOW_SLOTS / 4 * quarters ||
           ring->weight_filled - ring->weight_written >= WINDOW_WEIGHT / 4 * quarters;
}

bool window_is_full(const window *ring)
{
    return is_fuller_than(ring, 4);
}

void window_wait_for_room(window *ring)
{
    pthread_mutex_lock(&ring->lock);
    while (is_fuller_than(ring, 3) && !ring->closed)
        pthread_cond_wait(&ring->has_room, &ring->lock);
    pthread_mutex_unlock(&ring->lock);
}

bool window_add(window *ring, const position_record *record)
{
    slot *const held = window_slot(ring, ring->filled);
    held->record = *record;
    held->weight = (uint32_t)span_length(record->text);
    if (!slot_set_text(held, record->text))
        return false;
    ring->weight_filled += held->weight;
    ring->filled++;
    return true;
}

uint64_t window_publish(window *ring)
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

void window_close(window *ring)
{
    pthread_mutex_lock(&ring->lock);
    ring->closed = true;
    pthread_mutex_unlock(&ring->lock);
    pthread_cond_broadcast(&ring->has_work);
    pthread_cond_broadcast(&ring->has_answer);
    pthread_cond_broadcast(&ring->has_room);
}

static bool sleep_until_work(window *ring)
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

bool window_claim(window *ring, uint64_t *index)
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
    window_close(ring);
    return false;
}

/* The writer sets `awaited` and then looks at `finished`; a worker does the reverse. So at least
 * one of them sees what the other did. */
void window_finish(window *ring, uint64_t index)
{
    window_slot(ring, index)->finished = true;
    if (ring->awaited == index)
        wake(ring, &ring->has_answer);
}

void window_retire(window *ring, uint64_t count, uint64_t weight)
{
    ring->written += count;
    ring->weight_written += weight;
    wake(ring, &ring->has_room);
}

static bool is_drained(const window *ring)
{
    return ring->closed && (ring->written == ring->published || interrupt_is_requested());
}

/* The time of day is the only clock that every system can wait on. If it is set back, a redrawing
 * of the progress is late, but no answer is. */
static void wait_a_moment(window *ring)
{
    enum { SECOND = 1000000000, MOMENT = SECOND / 10 };
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    end.tv_sec += (end.tv_nsec + MOMENT) / SECOND;
    end.tv_nsec = (end.tv_nsec + MOMENT) % SECOND;
    pthread_cond_timedwait(&ring->has_answer, &ring->lock, &end);
}

bool window_wait_for_answer(window *ring)
{
    const slot *const oldest = window_slot(ring, ring->written);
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
