/* Runs slow work on a thread. */
#include "job.h"

#include "private_pipe.h"
#include "search_thread.h"

#include <assert.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

static void *run(void *argument)
{
    job *const task = argument;
    task->work(task->context, &(dji_budget){.cancel = &task->cancel});
    close(task->pipe[1]);
    return NULL;
}

/* Signals must go to the screen's thread, which they wake. */
static bool start_without_signals(job *task)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool started = start_search_thread(&task->thread, run, task);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool job_start(job *task, job_work work, void *context)
{
    assert(!task->running);
    if (!open_private_pipe(task->pipe))
        return false;
    task->work = work;
    task->context = context;
    atomic_store(&task->cancel, false);
    task->running = task->pipe[0] < FD_SETSIZE && start_without_signals(task);
    if (!task->running) {
        close(task->pipe[0]);
        close(task->pipe[1]);
    }
    return task->running;
}

int job_descriptor(const job *task)
{
    return task->running ? task->pipe[0] : -1;
}

static void join(job *task)
{
    pthread_join(task->thread, NULL);
    close(task->pipe[0]);
    task->running = false;
}

bool job_collect(job *task, int milliseconds)
{
    struct pollfd end = {.fd = job_descriptor(task), .events = POLLIN};
    if (!task->running || poll(&end, 1, milliseconds) <= 0)
        return false;
    join(task);
    return true;
}

void job_cancel(job *task)
{
    if (task->running) {
        atomic_store(&task->cancel, true);
        join(task);
    }
}
