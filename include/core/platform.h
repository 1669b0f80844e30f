/* All that the library needs of the system beyond standard C: the clock, large blocks of memory and
 * threads. */
#ifndef DJ_CORE_PLATFORM_H
#define DJ_CORE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Microseconds since some fixed moment. It never runs backwards. */
int64_t dji_clock(void);

/* How many threads of this process can run at once, by its affinity and its container's CPU quota.
 * It is 1 in a build without threads. Asking takes a few system calls. */
int dji_core_count(void);

/* A block of zeros, aligned to a cache line at least. Where the system allows, it is on huge pages
 * and takes no memory until it is touched. */
typedef struct {
    char *bytes; /* NULL if the memory could not be had */
    void *allocation;
    size_t allocated;
} dji_pages;

dji_pages dji_pages_new(size_t size);
void dji_pages_free(dji_pages pages);

/* A thread that is parked until it is woken, and then calls its task once and parks again. */
typedef struct dji_thread dji_thread;

/* Makes a parked thread with at least `stack` bytes of stack, or returns NULL if there is none to
 * be had. It blocks every signal, so a program's handlers never run on a thread unknown to it. */
dji_thread *dji_thread_new(void (*task)(void *), void *argument, size_t stack);

/* Has the task called, on that thread, after all that the caller has written so far. Returns false
 * in the child of a fork, to which the thread did not come along.
 * Pre: the thread is parked. */
bool dji_thread_wake(dji_thread *thread);

/* Waits until a thread that was woken is parked again. If it had not yet begun its task, the task
 * is not called. */
void dji_thread_park(dji_thread *thread);

/* Ends a thread.
 * Pre: it is parked. */
void dji_thread_free(dji_thread *thread);

/* The cores that a Linux control group's CPU quota amounts to, rounded up; or INT_MAX.
 * `root` is put before the paths of /proc and /sys, so that tests can supply their own. */
int dji_cpu_quota(const char *root);

#endif
