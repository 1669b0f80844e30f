/* How the threads of a batch pass its slots round, and wait for each other. */
#include "batch.h"

#include "interrupt.h"

#include <core/platform.h>

/* Taking the lock first means that a thread which has decided to sleep is by now asleep. */
static void wake_one(batch *ring, pthread_cond_t *sleepers)
{
    pthread_mutex_lock(&ring->lock);
    pthread_mutex_unlock(&ring->lock);
    pthread_cond_signal(sleepers);
}

void close_ring(batch *ring)
{
    ring->is_closed = true;
    wake_one(ring, &ring->has_answer);
    pthread_cond_signal(&ring->has_room);
    pthread_cond_broadcast(&ring->has_work);
}

/* Time spent waiting for input is not work, so the clock of the progress starts afresh. */
bool publish_slots(void *context)
{
    batch *const ring = context;
    ring->estimate = estimate_entries(ring->job->input);
    if (ring->published == ring->written) {
        ring->done_before = ring->written;
        ring->busy_since = dji_clock();
    }
    ring->published = ring->filled;
    wake_one(ring, &ring->has_work);
    const bool is_full = ring->filled - ring->written == RING_SLOTS;
    pthread_mutex_lock(&ring->lock);
    while (is_full && ring->filled - ring->written >= RING_SLOTS - RING_SLOTS / 4 &&
           !ring->is_closed)
        pthread_cond_wait(&ring->has_room, &ring->lock);
    pthread_mutex_unlock(&ring->lock);
    return true;
}

/* A thread is spare while it sleeps, and for good once there is no more work. */
static bool sleep_until_work(batch *ring)
{
    ring->spare_threads++;
    pthread_mutex_lock(&ring->lock);
    while (ring->claimed == ring->published && !ring->is_closed)
        pthread_cond_wait(&ring->has_work, &ring->lock);
    pthread_mutex_unlock(&ring->lock);
    if (ring->is_closed && ring->claimed == ring->published)
        return false;
    ring->spare_threads--;
    return true;
}

/* One that wakes to more than it takes wakes another. */
answer *claim_slot(batch *ring)
{
    for (bool has_slept = false; !interrupt_is_requested();) {
        uint64_t index = ring->claimed;
        if (index >= ring->published) {
            if (!(has_slept = sleep_until_work(ring)))
                return NULL;
        } else if (atomic_compare_exchange_weak(&ring->claimed, &index, index + 1)) {
            if (has_slept && index + 1 < ring->published)
                wake_one(ring, &ring->has_work);
            return slot_at(ring, index);
        }
    }
    close_ring(ring);
    return NULL;
}

/* The writer sets `awaited` and then looks at `is_finished`; a worker does the reverse. So at least
 * one of them sees what the other did. */
void finish_slot(batch *ring, answer *slot)
{
    slot->is_finished = true;
    if (ring->awaited == slot)
        wake_one(ring, &ring->has_answer);
}

bool await_slot(batch *ring)
{
    answer *const oldest = slot_at(ring, ring->written);
    pthread_mutex_lock(&ring->lock);
    ring->awaited = oldest;
    while (!oldest->is_finished &&
           !(ring->is_closed && (ring->written == ring->published || interrupt_is_requested())))
        pthread_cond_wait(&ring->has_answer, &ring->lock);
    ring->awaited = NULL;
    pthread_mutex_unlock(&ring->lock);
    return oldest->is_finished;
}

void retire_slots(batch *ring, uint64_t count)
{
    ring->written += count;
    wake_one(ring, &ring->has_room);
}
