/* Work beside the main thread: threads on which a solver may run, and pipes. */
#ifndef DJ_APP_CLI_BACKGROUND_H
#define DJ_APP_CLI_BACKGROUND_H

#include <dropjump/connect4/solver.h>

#include <fcntl.h>
#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

/* Starts a thread with all the stack that a search can need.
 * Post: on true the caller must join it. */
static inline bool start_search_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, 2 * DJ_SEARCH_STACK); /* half is for our own buffers */
    const bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Opens a pipe that programs started later do not inherit. macOS has no pipe2. */
static inline bool open_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

#endif
