/* Starts and ends outside programs.
 *
 * Each has a guard: a shell that leads its process group, and waits on a pipe that only we can
 * write to. If we are killed that pipe closes, and the guard kills the group. The guard also keeps
 * the group's number from passing to a stranger before we have used it. */
#include "child.h"

#include "private_pipe.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

static const char guard_command[] =
    "trap '' HUP INT TERM; exec >/dev/null 2>&1; read -r line; kill -s KILL 0";

enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPES };

/* The child gets the usual signals, whichever this thread blocks and this program ignores. */
static void set_attributes(posix_spawnattr_t *attributes, pid_t group)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setpgroup(attributes, group);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                             POSIX_SPAWN_SETPGROUP);
}

/* Runs a command whose first `count` descriptors are `streams`, in `group` or with 0 a new one. */
static int spawn(pid_t *pid, const char *command, pid_t group, const int streams[], int count)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
    int error = posix_spawnattr_init(&attributes);
    if (error)
        return error;
    set_attributes(&attributes, group);
    error = posix_spawn_file_actions_init(&actions);
    if (!error) {
        for (int fd = 0; fd < count && !error; fd++)
            error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
        char *const arguments[] = {(char *)"sh", (char *)"-c", (char *)command, NULL};
        if (!error)
            error = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    posix_spawnattr_destroy(&attributes);
    return error;
}

int child_start(child *process, const char *command)
{
    /* Without the lock, another thread's child could inherit a pipe that is not yet private. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&starting);
    signal(SIGCHLD, SIG_DFL); /* if our parent had it ignored, there would be no status to read */
    int error = 0;
    int ours[PIPES];
    int theirs[PIPES];
    for (int i = 0; i < PIPES; i++) {
        int ends[2] = {-1, -1};
        if (!open_private_pipe(ends))
            error = errno;
        const bool we_write = i == INPUT || i == LIFELINE;
        ours[i] = ends[we_write];
        theirs[i] = ends[!we_write];
    }
    *process = (child){ours[INPUT], ours[OUTPUT], ours[ERRORS], .lifeline = ours[LIFELINE]};
    if (!error)
        error = spawn(&process->guard, guard_command, 0, &theirs[LIFELINE], 1);
    if (!error)
        error = spawn(&process->pid, command, process->guard, theirs, LIFELINE);
    pthread_mutex_unlock(&starting);

    for (int i = 0; i < PIPES; i++)
        close(theirs[i]);
    if (error)
        child_end(process);
    else
        fcntl(process->input, F_SETFL, O_NONBLOCK);
    return error;
}

bool child_has_ended(const child *process, child_ending *how)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        info.si_pid == 0)
        return false;
    /* The shell tells of a command that a signal ended by adding 128 to its number. */
    const bool is_relayed =
        info.si_code == CLD_EXITED && info.si_status > 128 && info.si_status <= 128 + SIGTERM;
    *how =
        (child_ending){info.si_code != CLD_EXITED || is_relayed, info.si_status - 128 * is_relayed};
    return true;
}

/* The command too may lead a group by now: `timeout` makes itself one. */
static void end_group(pid_t leader)
{
    if (leader <= 0)
        return;
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    while (waitpid(leader, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void child_end(child *process)
{
    end_group(process->guard);
    end_group(process->pid);
    close(process->input);
    close(process->output);
    close(process->errors);
    close(process->lifeline);
}
