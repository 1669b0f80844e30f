/* The clock by which time limits are kept. */
#ifndef DJ_SOLVER_CLOCK_H
#define DJ_SOLVER_CLOCK_H

#include <stdint.h>
#include <time.h>

/* The time since some fixed moment.
 * Pre:  none.
 * Post: it never runs backwards. */
static inline int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

#endif
