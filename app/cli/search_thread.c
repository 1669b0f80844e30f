/* Threads on which a solver may run. */
#include "search_thread.h"

#include <dropjump/connect4/solver.h>

bool start_search_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, 2 * DJ_SEARCH_STACK); /* half is for our own buffers */
    const bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}
