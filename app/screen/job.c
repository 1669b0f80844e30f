/* Runs slow work on a thread. */
#include "screen.h"

#include "background.h"

#include <assert.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

static void *run(void *argument)
{
    job *const self = argument;
    dji_question_run(self->question, self->solvers, &(dji_budget){.cancel = &self->cancel});
    close(self->pipe[1]);
    return NULL;
}

/* Signals must go to the screen's thread, which they wake. */
static bool start_without_signals(job *self)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool started = start_search_thread(&self->thread, run, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool job_start(job *self, dji_question *question, unsigned ticket, dji_solvers *solvers)
{
    assert(!self->question);
    if (!open_private_pipe(self->pipe))
        return false;
    self->question = question;
    self->ticket = ticket;
    self->solvers = solvers;
    atomic_store(&self->cancel, false);
    if (self->pipe[0] < FD_SETSIZE && start_without_signals(self))
        return true;
    close(self->pipe[0]);
    close(self->pipe[1]);
    self->question = NULL;
    return false;
}

int job_descriptor(const job *self)
{
    return self->question ? self->pipe[0] : -1;
}

static dji_question *join(job *self)
{
    dji_question *const question = self->question;
    pthread_join(self->thread, NULL);
    close(self->pipe[0]);
    self->question = NULL;
    return question;
}

dji_question *job_collect(job *self, int milliseconds)
{
    struct pollfd end = {.fd = job_descriptor(self), .events = POLLIN};
    return self->question && poll(&end, 1, milliseconds) > 0 ? join(self) : NULL;
}

void job_cancel(job *self)
{
    if (self->question) {
        atomic_store(&self->cancel, true);
        free(join(self));
    }
}
