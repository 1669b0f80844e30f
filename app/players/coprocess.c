/* Starts an outside program, reads its output and errors side by side within limits of time and
 * size, and ends it.
 *
 * Each has a guard: a shell that leads its process group, and waits on a pipe that only we can
 * write to. If we are killed that pipe closes, and the guard kills the group. The guard also keeps
 * the group's number from passing to a stranger before we have used it. */
#include "coprocess.h"

#include "background.h"
#include "line_reader.h"

#include <core/echo.h>
#include <core/platform.h>
#include <core/words.h>

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

static const char guard_command[] =
    "trap '' HUP INT TERM; exec >/dev/null 2>&1; read -r line; kill -s KILL 0";

enum {
    LINE_LIMIT = 4096,
    FLOOD_MIB = 4, /* for one answer, output and errors together */
    TICK_MS = 10,
    LONGEST_TICK_MS = 250
};

enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPES };

typedef struct child {
    int input; /* our ends of its standard streams; writing to the input never blocks */
    int output;
    int errors;

    pid_t pid;
    pid_t guard;
    int lifeline;
} child;

typedef struct child_ending {
    bool by_signal;
    int number; /* the exit status, or the signal */
} child_ending;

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

/* Kills the child and all that it started, and closes its streams. */
static void child_end(child *process)
{
    end_group(process->guard);
    end_group(process->pid);
    close(process->input);
    close(process->output);
    close(process->errors);
    close(process->lifeline);
}

/* Starts a command in a process group of its own. Returns 0, or else an errno. */
static int child_start(child *process, const char *command)
{
    /* Without the lock, another thread's child could inherit a pipe that is not yet private. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&starting);
    struct sigaction on_child;
    if (sigaction(SIGCHLD, NULL, &on_child) == 0 && on_child.sa_handler == SIG_IGN)
        signal(SIGCHLD, SIG_DFL); /* or there would be no status to read */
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

static bool child_has_ended(const child *process, child_ending *how)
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

struct coprocess {
    child process;
    tracer *trace;
    line_reader *readers[ERRORS + 1];  /* these two are for OUTPUT and ERRORS */
    struct pollfd streams[ERRORS + 1]; /* the descriptor is -1 once a stream has ended */
    char last_error[256];              /* the last line of its errors since its last answer */
};

static void trace_line(const coprocess *program, char direction, const char *line)
{
    if (program->trace)
        program->trace("bot %d %c %s", (int)program->process.pid, direction, line);
}

/* A reader may read once each time that poll has found something. */
static bool may_read(void *context, int fd)
{
    (void)fd;
    struct pollfd *const stream = context;
    const bool is_ready = stream->revents != 0;
    stream->revents = 0;
    return is_ready;
}

coprocess *coprocess_start(const char *command, tracer *trace, dji_refusal *why)
{
    coprocess *const program = calloc(1, sizeof *program);
    const int error = program ? child_start(&program->process, command) : ENOMEM;
    if (!program || error) {
        free(program);
        dji_refuse(why, "it cannot be started: %s", strerror(error));
        return NULL;
    }
    program->trace = trace;
    for (int i = OUTPUT; i <= ERRORS; i++) {
        const int fd = i == OUTPUT ? program->process.output : program->process.errors;
        program->streams[i] = (struct pollfd){.fd = fd, .events = POLLIN};
        program->readers[i] = line_reader_from_fd(fd, LINE_LIMIT);
        if (!program->readers[i]) {
            coprocess_end(program, 0);
            dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
            return NULL;
        }
        line_reader_set_waiter(program->readers[i], may_read, &program->streams[i]);
    }
    return program;
}

void coprocess_send(coprocess *program, const char *line)
{
    trace_line(program, '<', line);
    const dji_phrase whole = dji_phrase_of("%s\n", line);
    while (write(program->process.input, whole.text, strlen(whole.text)) < 0 && errno == EINTR)
        continue;
}

/* The next line that has arrived on a stream, trimmed; or NULL. */
static char *take_line(coprocess *program, int stream)
{
    text_line line;
    const line_status status = line_reader_next(program->readers[stream], &line);
    if (status == LINE_END || status == LINE_FAILED)
        program->streams[stream].fd = -1;
    if (status == LINE_STOPPED || program->streams[stream].fd < 0)
        return NULL;
    trace_line(program, stream == OUTPUT ? '>' : '!', line.text);
    return dji_trim(line.text);
}

static char *find_answer(coprocess *program, const char *keyword)
{
    for (const char *line; (line = take_line(program, ERRORS));)
        if (*line)
            dji_echo_into(program->last_error, sizeof program->last_error, line, strlen(line));
    for (char *line; (line = take_line(program, OUTPUT));) {
        char *const rest = dji_split_first_word(line);
        if (strcmp(line, keyword) == 0) {
            program->last_error[0] = '\0';
            return rest;
        }
    }
    return NULL;
}

static uint64_t bytes_read(const coprocess *program)
{
    return line_reader_offset(program->readers[OUTPUT]) +
           line_reader_offset(program->readers[ERRORS]);
}

static dji_phrase describe_ending(child_ending how)
{
    if (how.by_signal)
        return dji_phrase_of("it crashed (signal %d: %s)", how.number, strsignal(how.number));
    return dji_phrase_of("it exited with status %d", how.number);
}

static dji_phrase describe_delay(const coprocess *program, const char *keyword,
                                 int64_t milliseconds)
{
    const bool is_mute = line_reader_offset(program->readers[OUTPUT]) == 0;
    return dji_phrase_of("it ran out of time (no \"%s\" in %" PRId64 " ms)%s", keyword,
                         milliseconds, is_mute ? ", or does not flush its output" : "");
}

static char *blame(const coprocess *program, dji_phrase fault, dji_refusal *why)
{
    if (program->last_error[0])
        dji_refuse(why, "%s, after saying \"%s\"", fault.text, program->last_error);
    else
        *why = fault;
    return NULL;
}

/* Time is added up by ticks, so that a bot does not pay for a pause of ours, as after Ctrl-Z. */
static int64_t tick(int64_t *clock)
{
    const int64_t before = *clock;
    *clock = dji_clock();
    return *clock - before < LONGEST_TICK_MS * 1000 ? *clock - before : LONGEST_TICK_MS * 1000;
}

char *coprocess_await(coprocess *program, const char *keyword, int64_t milliseconds,
                      const dji_budget *budget, dji_refusal *why)
{
    const uint64_t flood = bytes_read(program) + (FLOOD_MIB << 20);
    int64_t clock = dji_clock();
    child_ending how = {0};
    bool has_ended = false;
    for (int64_t waited = 0;; waited += tick(&clock)) {
        char *const answer = find_answer(program, keyword);
        if (answer)
            return answer;
        if (dji_budget_check(budget, (dj_bounds){0}) == DJ_CANCELLED)
            return blame(program, dji_phrase_of("it was stopped"), why);
        if (bytes_read(program) > flood)
            return blame(
                program,
                dji_phrase_of("it flooded its output (%d MiB and no \"%s\")", FLOOD_MIB, keyword),
                why);
        if (waited > milliseconds * 1000)
            return blame(program, describe_delay(program, keyword, milliseconds), why);
        /* An ending counts only once all that was written before it has been read. */
        if (poll(&program->streams[OUTPUT], 2, has_ended ? 0 : TICK_MS) > 0)
            continue;
        if (has_ended)
            return blame(program, describe_ending(how), why);
        has_ended = child_has_ended(&program->process, &how);
    }
}

void coprocess_end(coprocess *program, int milliseconds)
{
    close(program->process.input);
    program->process.input = -1;
    const int64_t deadline = dji_clock() + (int64_t)milliseconds * 1000;
    for (child_ending how; dji_clock() < deadline && !child_has_ended(&program->process, &how);)
        poll(NULL, 0, 1);
    child_end(&program->process);
    for (int i = OUTPUT; i <= ERRORS; i++)
        line_reader_free(program->readers[i]);
    free(program);
}
