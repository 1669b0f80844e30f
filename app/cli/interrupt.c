/* Turns signals into a flag, and into a byte in a pipe for the sake of a thread that is waiting. */
#include "interrupt.h"

#include "background.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

enum { SIGNAL_COUNT = 4 };

static const int signals[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier[SIGNAL_COUNT];
static struct timeval grace;
static void (*last_act)(void);
static bool is_catching;
static atomic_int caught;
static atomic_bool requested;
static int wake_pipe[2] = {-1, -1};

static void die_of_caught_signal(int alarm_signal)
{
    if (alarm_signal && last_act)
        last_act();
    signal(caught, SIG_DFL);
    raise(caught);
}

/* The alarm covers a thread that cannot look at the flag, such as one writing to a full pipe. */
static void on_signal(int number)
{
    const int saved_errno = errno;
    if (atomic_exchange(&caught, number) == 0) {
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = die_of_caught_signal}, NULL);
        setitimer(ITIMER_REAL, &(struct itimerval){.it_value = grace}, NULL);
    }
    interrupt_request();
    errno = saved_errno;
}

void interrupt_catch(int milliseconds, void (*before_dying)(void))
{
    last_act = before_dying;
    is_catching = true;
    grace = (struct timeval){milliseconds / 1000, milliseconds % 1000 * 1000};
    open_private_pipe(wake_pipe); /* without it, the alarm ends a wait */
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        if (sigaction(signals[i], NULL, &earlier[i]) == 0 && earlier[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

void interrupt_release(void)
{
    if (!is_catching)
        return;
    is_catching = false;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &earlier[i], NULL);
    if (caught)
        die_of_caught_signal(0);
    for (int end = 0; end < 2; end++) {
        close(wake_pipe[end]);
        wake_pipe[end] = -1;
    }
    requested = false;
}

void interrupt_request(void)
{
    if (atomic_exchange(&requested, true))
        return;
    while (write(wake_pipe[1], "", 1) < 0 && errno == EINTR)
        continue;
}

bool interrupt_is_requested(void)
{
    return requested;
}

dji_budget interrupt_budget(void)
{
    return (dji_budget){.cancel = &requested};
}

int interrupt_descriptor(void)
{
    return wake_pipe[0];
}

bool interrupt_wait(int fd, int milliseconds)
{
    struct pollfd watched[] = {{.fd = fd, .events = POLLIN},
                               {.fd = wake_pipe[0], .events = POLLIN}};
    int ready = -1;
    while (!requested && (ready = poll(watched, 2, milliseconds)) < 0 && errno == EINTR)
        continue;
    return !requested && ready != 0;
}
