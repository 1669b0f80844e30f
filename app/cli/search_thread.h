/* Threads on which a solver may run. */
#ifndef DJ_APP_CLI_SEARCH_THREAD_H
#define DJ_APP_CLI_SEARCH_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread with all the stack that a search can need.
 * Post: on true the caller must join it. */
bool start_search_thread(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
