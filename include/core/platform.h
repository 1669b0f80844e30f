/* What the front ends may ask of the library's platform layer. */
#ifndef DJ_CORE_PLATFORM_H
#define DJ_CORE_PLATFORM_H

#include <stdint.h>

/* Microseconds since some fixed moment. It never runs backwards. */
int64_t dji_clock(void);

/* How many threads of this process can run at once, by its affinity and its container's CPU quota.
 * It is 1 in a build without threads. Asking takes a few system calls. */
int dji_core_count(void);

#endif
