/* The clock by which time limits are kept. */
#include <core/platform.h>

#include <time.h>

int64_t dji_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
