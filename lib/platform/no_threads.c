/* A build without threads: none can be had, so every search runs on the thread that asks. */
#include <core/platform.h>

int dji_core_count(void)
{
    return 1;
}

dji_thread *dji_thread_new(void (*task)(void *), void *argument, size_t stack)
{
    (void)task, (void)argument, (void)stack;
    return NULL;
}

bool dji_thread_wake(dji_thread *thread)
{
    (void)thread;
    return false;
}

void dji_thread_park(dji_thread *thread)
{
    (void)thread;
}

void dji_thread_free(dji_thread *thread)
{
    (void)thread;
}
