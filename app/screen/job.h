/* A session's question on a thread of its own, so that the screen stays alive. */
#ifndef DJ_APP_SCREEN_JOB_H
#define DJ_APP_SCREEN_JOB_H

#include <core/question.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* All zeros is a job that is not running. */
typedef struct job {
    dji_question *question; /* NULL unless it is running */
    unsigned ticket;
    dji_solvers *solvers;
    atomic_bool cancel;
    pthread_t thread;
    int pipe[2]; /* the thread closes its end as it finishes, which wakes poll */
} job;

/* Starts a question, and takes it over; or returns false if there is no thread to be had.
 * Pre: the job is not running, and stays where it is until it has stopped. */
bool job_start(job *self, dji_question *question, unsigned ticket, dji_solvers *solvers);

/* The descriptor that becomes ready when the question ends, or -1 if the job is not running. */
int job_descriptor(const job *self);

/* The question, for the caller to free, if it has ended or does so within some milliseconds; or
 * NULL.
 */
dji_question *job_collect(job *self, int milliseconds);

/* Asks any question to stop, waits until it has, and frees it. */
void job_cancel(job *self);

#endif
