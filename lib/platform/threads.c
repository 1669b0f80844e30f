/* Parked threads, on POSIX threads. */
#include <core/platform.h>

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { PARKED, WOKEN, RUNNING, ENDING } thread_state;

/* The next change of state usually comes within microseconds, and going to sleep and being woken
 * takes far longer. So a thread that waits spins for this long first. */
enum { SPIN_MICROSECONDS = 200 };

struct dji_thread {
    pthread_t id;
    pid_t process;
    void (*task)(void *);
    void *argument;
    _Atomic thread_state state;
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void set_state(dji_thread *thread, thread_state state)
{
    pthread_mutex_lock(&thread->lock);
    atomic_store(&thread->state, state);
    pthread_cond_broadcast(&thread->changed);
    pthread_mutex_unlock(&thread->lock);
}

static void wait_while(dji_thread *thread, thread_state state)
{
    for (const int64_t start = dji_clock(); dji_clock() - start < SPIN_MICROSECONDS;)
        if (atomic_load(&thread->state) != state)
            return;
    pthread_mutex_lock(&thread->lock);
    while (atomic_load(&thread->state) == state)
        pthread_cond_wait(&thread->changed, &thread->lock);
    pthread_mutex_unlock(&thread->lock);
}

static void *serve(void *argument)
{
    dji_thread *const thread = argument;
    for (;;) {
        wait_while(thread, PARKED);
        thread_state found = WOKEN;
        if (atomic_compare_exchange_strong(&thread->state, &found, RUNNING)) {
            thread->task(thread->argument);
            set_state(thread, PARKED);
        } else if (found == ENDING) {
            return NULL;
        }
    }
}

static bool start(dji_thread *thread, size_t stack)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, stack);
    sigset_t every;
    sigset_t before;
    sigfillset(&every);
    pthread_sigmask(SIG_SETMASK, &every, &before);
    const bool started = pthread_create(&thread->id, &attributes, serve, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

dji_thread *dji_thread_new(void (*task)(void *), void *argument, size_t stack)
{
    dji_thread *const thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (dji_thread){.process = getpid(),
                           .task = task,
                           .argument = argument,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .changed = PTHREAD_COND_INITIALIZER};
    if (start(thread, stack))
        return thread;
    free(thread);
    return NULL;
}

bool dji_thread_wake(dji_thread *thread)
{
    assert(atomic_load(&thread->state) == PARKED);
    if (thread->process != getpid())
        return false;
    set_state(thread, WOKEN);
    return true;
}

void dji_thread_park(dji_thread *thread)
{
    thread_state found = WOKEN;
    if (!atomic_compare_exchange_strong(&thread->state, &found, PARKED))
        wait_while(thread, RUNNING);
}

void dji_thread_free(dji_thread *thread)
{
    assert(atomic_load(&thread->state) == PARKED);
    if (thread->process == getpid()) {
        set_state(thread, ENDING);
        pthread_join(thread->id, NULL);
        pthread_cond_destroy(&thread->changed);
        pthread_mutex_destroy(&thread->lock);
    }
    free(thread);
}
