/* One piece of slow work on a thread of its own, so that the screen stays alive. */
#ifndef DJ_APP_SCREEN_JOB_H
#define DJ_APP_SCREEN_JOB_H

#include <core/budget.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef void (*job_work)(void *context, dji_budget *budget);

/* All zeros is a job that is not running. */
typedef struct job {
    bool running;
    job_work work;
    void *context;
    atomic_bool cancel;
    pthread_t thread;
    int pipe[2]; /* the thread closes its end as it finishes, which wakes poll */
} job;

/* Starts the work.
 * Pre:  the job is not running, and stays where it is until it has stopped.
 * Post: false if no thread could be started. */
bool job_start(job *task, job_work work, void *context);

/* The descriptor that becomes ready when the work ends.
 * Post: -1 if the job is not running. */
int job_descriptor(const job *task);

/* Whether the work has just ended, or ends within some milliseconds. A signal cuts the wait short.
 * Post: on true the job is no longer running, and what it wrote may be read. */
bool job_collect(job *task, int milliseconds);

/* Asks the work to stop, and waits until it has.
 * Post: the job is not running. */
void job_cancel(job *task);

#endif
