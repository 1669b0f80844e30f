/* Linked into each submission, to set its limits and to make it quick and repeatable. The functions
 * take the place of the library's. They are weak, so a student's own of the same name wins. */
#include <stdio.h>
#include <sys/resource.h>

#define WEAK __attribute__((weak))
#define LIMIT(resource, most) setrlimit(resource, &(struct rlimit){most, most})

__attribute__((constructor(101))) static void prepare(void)
{
    LIMIT(RLIMIT_AS, 512 << 20);
    LIMIT(RLIMIT_FSIZE, 1 << 20);
    LIMIT(RLIMIT_CORE, 0);
    LIMIT(RLIMIT_CPU, 60); /* in case the marker is no longer there to stop it */
    setvbuf(stdout, NULL, _IONBF, 0);
}

/* Defines a function that does nothing, under the name that the linker knows. */
#define SKIP(name, symbol)                                                                         \
    WEAK int skip_##name(void) __asm__(symbol);                                                    \
    int skip_##name(void)                                                                          \
    {                                                                                              \
        return 0;                                                                                  \
    }

SKIP(sleep, "sleep")
SKIP(usleep, "usleep")
SKIP(nanosleep, "nanosleep")
SKIP(srand, "srand")
SKIP(system, "system")                          /* "clear", "cls" and "pause" */
SKIP(sync, "_ZNSt8ios_base15sync_with_stdioEb") /* which would give cout a buffer of its own */

/* Each call finds a tenth of a second gone, which cuts short a loop that waits for the clock. */
WEAK long hasty_clock(void) __asm__("clock");
long hasty_clock(void)
{
    static long microseconds;

    return microseconds += 100000;
}

/* The same for time, by whole seconds. It always starts alike, and so does what it seeds. */
WEAK long hasty_time(long *copy) __asm__("time");
long hasty_time(long *copy)
{
    static long seconds = 1000000000;

    seconds++;
    if (copy)
        *copy = seconds;
    return seconds;
}
