/* Runs a bot: starts its process, reads its output and errors side by side within limits of time
 * and size, speaks our side of UGI, and ends it.
 *
 * Each has a guard: a shell that leads its process group, and waits on a pipe that only we can
 * write to. If we are killed that pipe closes, and the guard kills the group. The guard also keeps
 * the group's number from passing to a stranger before we have used it. */
#include "bot.h"

#include "background.h"
#include "line_reader.h"

#include <core/platform.h>

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

static const char guard_command[] =
    "trap '' HUP INT TERM; exec >/dev/null 2>&1; read -r line; kill -s KILL 0";

enum {
    LINE_LIMIT = 4096,
    FLOOD_MIB = 4,            /* for one answer, output and errors together */
    GRACES_TO_GET_READY = 10, /* for that may mean loading a model */
    QUIT_MS = 1000,
    TICK_MS = 10,
    LONGEST_TICK_MS = 250
};

enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPES };

typedef struct process {
    pid_t pid;
    pid_t guard;
    int pipes[PIPES];                  /* our ends; writing to the input never blocks */
    line_reader *readers[ERRORS + 1];  /* these two are for OUTPUT and ERRORS */
    struct pollfd streams[ERRORS + 1]; /* the descriptor is -1 once a stream has ended */
    char last_error[256];              /* the last line of its errors since its last answer */
    uint64_t seed;                     /* of the game that it last heard of */
    dji_phrase position;               /* the last `position` command that it was sent */
} process;

/* Runs a command whose first `count` descriptors are `streams`, in `group` or with 0 a new one. It
 * gets the usual signals, whichever this thread blocks and this program ignores. */
static int spawn(pid_t *pid, const char *command, pid_t group, const int streams[], int count)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < count && !error; fd++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    char *const arguments[] = {(char *)"sh", (char *)"-c", (char *)command, NULL};
    if (!error)
        error = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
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

/* Kills the program and all that it started. */
static void end(bot *self)
{
    process *const program = self->program;
    end_group(program->guard);
    end_group(program->pid);
    for (int i = 0; i < PIPES; i++)
        close(program->pipes[i]);
    for (int i = OUTPUT; i <= ERRORS; i++)
        line_reader_free(program->readers[i]);
    free(program);
    self->program = NULL;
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

/* Starts a command in a process group of its own. Returns 0, or else an errno. */
static int start(process *program, const char *command)
{
    struct sigaction on_child;
    if (sigaction(SIGCHLD, NULL, &on_child) == 0 && on_child.sa_handler == SIG_IGN)
        signal(SIGCHLD, SIG_DFL); /* or there would be no status to read */
    int error = 0;
    int theirs[PIPES];
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&starting); /* or another thread's bot might inherit a new pipe */
    for (int i = 0; i < PIPES; i++) {
        int ends[2] = {-1, -1};
        if (!open_private_pipe(ends))
            error = errno;
        const bool we_write = i == INPUT || i == LIFELINE;
        program->pipes[i] = ends[we_write];
        theirs[i] = ends[!we_write];
    }
    if (!error)
        error = spawn(&program->guard, guard_command, 0, &theirs[LIFELINE], 1);
    if (!error)
        error = spawn(&program->pid, command, program->guard, theirs, LIFELINE);
    pthread_mutex_unlock(&starting);

    for (int i = 0; i < PIPES; i++)
        close(theirs[i]);
    fcntl(program->pipes[INPUT], F_SETFL, O_NONBLOCK);
    for (int i = OUTPUT; i <= ERRORS && !error; i++) {
        program->streams[i] = (struct pollfd){.fd = program->pipes[i], .events = POLLIN};
        program->readers[i] = line_reader_from_fd(program->pipes[i], LINE_LIMIT);
        if (!program->readers[i])
            return ENOMEM;
        program->readers[i]->waiter = may_read;
        program->readers[i]->context = &program->streams[i];
    }
    return error;
}

/* How the program has ended, or "" if it has not. */
static dji_phrase ending_of(const process *program)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)program->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        info.si_pid == 0)
        return (dji_phrase){""};
    /* The shell tells of a command that a signal ended by adding 128 to its number. */
    const int number = info.si_code == CLD_EXITED ? info.si_status - 128 : info.si_status;
    if (info.si_code == CLD_EXITED && (number <= 0 || number > SIGTERM))
        return dji_phrase_of("it exited with status %d", info.si_status);
    return dji_phrase_of("it crashed (signal %d: %s)", number, strsignal(number));
}

/* If the program is not listening, the next wait for an answer says why. */
static void tell(const bot *self, const char *line)
{
    if (self->settings.trace)
        self->settings.trace("bot %d < %s", (int)self->program->pid, line);
    const dji_phrase whole = dji_phrase_of("%s\n", line);
    while (write(self->program->pipes[INPUT], whole.text, strlen(whole.text)) < 0 && errno == EINTR)
        continue;
}

/* The next line that has arrived on a stream, trimmed; or NULL. */
static char *take_line(const bot *self, int stream)
{
    process *const program = self->program;
    text_line line;
    const line_status status = line_reader_next(program->readers[stream], &line);
    if (status == LINE_END || status == LINE_FAILED)
        program->streams[stream].fd = -1;
    if (status == LINE_STOPPED || program->streams[stream].fd < 0)
        return NULL;
    if (self->settings.trace)
        self->settings.trace("bot %d %c %s", (int)program->pid, stream == OUTPUT ? '>' : '!',
                             line.text);
    return dji_trim(line.text);
}

static char *find_answer(const bot *self, const char *keyword)
{
    process *const program = self->program;
    for (const char *line; (line = take_line(self, ERRORS));)
        if (*line)
            dji_echo_into(program->last_error, sizeof program->last_error, line, strlen(line));
    for (char *line; (line = take_line(self, OUTPUT));) {
        char *const rest = dji_split_first_word(line);
        if (strcmp(line, keyword) == 0) {
            program->last_error[0] = '\0';
            return rest;
        }
    }
    return NULL;
}

static uint64_t bytes_read(const process *program)
{
    return line_reader_offset(program->readers[OUTPUT]) +
           line_reader_offset(program->readers[ERRORS]);
}

/* Time is added up by ticks, so that a bot does not pay for a pause of ours, as after Ctrl-Z. */
static int64_t tick(int64_t *clock)
{
    const int64_t before = *clock;
    *clock = dji_clock();
    return *clock - before < LONGEST_TICK_MS * 1000 ? *clock - before : LONGEST_TICK_MS * 1000;
}

/* Waits for a line whose first word is `keyword`, passing over any others.
 * Post: the rest of that line, which lasts until the next wait; or NULL with the reason. */
static char *await(const bot *self, const char *keyword, int64_t milliseconds,
                   const dji_budget *budget, dji_refusal *why)
{
    process *const program = self->program;
    const uint64_t flood = bytes_read(program) + (FLOOD_MIB << 20);
    int64_t clock = dji_clock();
    dji_phrase ending = {""};
    why->text[0] = '\0';
    for (int64_t waited = 0; !why->text[0]; waited += tick(&clock)) {
        char *const answer = find_answer(self, keyword);
        if (answer)
            return answer;
        const bool is_mute = line_reader_offset(program->readers[OUTPUT]) == 0;
        if (dji_budget_check(budget, (dj_bounds){0}) == DJ_CANCELLED)
            dji_refuse(why, "it was stopped");
        else if (bytes_read(program) > flood)
            dji_refuse(why, "it flooded its output (%d MiB and no \"%s\")", FLOOD_MIB, keyword);
        else if (waited > milliseconds * 1000)
            dji_refuse(why, "it ran out of time (no \"%s\" in %" PRId64 " ms)%s", keyword,
                       milliseconds, is_mute ? ", or does not flush its output" : "");
        else if (poll(&program->streams[OUTPUT], 2, ending.text[0] ? 0 : TICK_MS) > 0)
            continue;
        else if (ending.text[0]) /* it counts only once all that came before has been read */
            *why = ending;
        else
            ending = ending_of(program);
    }
    if (program->last_error[0])
        dji_phrase_add(why, ", after saying \"%s\"", program->last_error);
    return NULL;
}

/* Any other board than the standard one starts from an empty FEN, which gives its size. */
static dji_phrase position_command(const dj_board *board)
{
    dji_phrase line = dji_phrase_of("position startpos");
    if (!board_is_standard(board)) {
        line = dji_phrase_of("position fen ");
        for (int row = 1; row <= board->rows; row++)
            dji_phrase_add(&line, "%d%s", board->columns, row < board->rows ? "/" : " r 1");
    }
    for (int i = 0; i < board->move_count; i++)
        dji_phrase_add(&line, "%s %c", i == 0 ? " moves" : "", ugi_letter(board->moves[i]));
    return line;
}

/* Sends a command, and then waits for the program to say that it is ready. */
static bool prepare(const bot *self, const char *command, const dji_budget *budget,
                    dji_refusal *why)
{
    const int64_t time = (int64_t)GRACES_TO_GET_READY * self->settings.grace;
    tell(self, command);
    if (strcmp(command, "ugi") == 0 && !await(self, "ugiok", time, budget, why))
        return false;
    tell(self, "isready");
    return await(self, "readyok", time, budget, why);
}

/* A position that does not follow from the last one, as after an undo, is also a new game. */
static bool set_position(const bot *self, const dj_board *board, uint64_t seed,
                         const dji_budget *budget, dji_refusal *why)
{
    process *const program = self->program;
    const dji_phrase position = position_command(board);
    const dji_phrase so_far = dji_phrase_of("%s ", program->position.text);
    const bool goes_on =
        seed == program->seed && dji_span_opens(dji_span_of(position.text), so_far.text);
    program->seed = seed;
    program->position = position;
    return (goes_on || prepare(self, "uginewgame", budget, why)) &&
           prepare(self, position.text, budget, why);
}

static int get_move(const bot *self, const dj_board *board, const dji_budget *budget,
                    dji_refusal *why)
{
    const bot_settings time = self->settings;
    tell(self, dji_phrase_of("go movetime %d", time.movetime).text);
    char *const move = await(self, "bestmove", time.movetime + time.grace, budget, why);
    if (!move)
        return BOT_FORFEITED;
    dji_split_first_word(move);
    const dj_status status = dj_board_check(board, ugi_column(move));
    if (status == DJ_COLUMN_FULL)
        dji_refuse(why, "it played an illegal move (column %s is full)", move);
    else if (status != DJ_OK)
        dji_refuse(why, "it played an illegal move (\"%s\" is not a letter from a to %c)",
                   dji_echo(move).text, ugi_letter(board->columns - 1));
    return status == DJ_OK ? ugi_column(move) : BOT_FORFEITED;
}

bool bot_start(bot *self, const dji_budget *budget, dji_refusal *why)
{
    if (self->program)
        return true;
    self->program = calloc(1, sizeof *self->program);
    const int error =
        self->program ? start(self->program, self->name.text + strlen(UGI_PREFIX)) : ENOMEM;
    if (error)
        dji_refuse(why, "it cannot be started: %s", strerror(error));
    if (self->program && (error || !prepare(self, "ugi", budget, why)))
        end(self);
    return self->program;
}

int bot_move(bot *self, const dj_board *board, uint64_t seed, const dji_budget *budget,
             dji_refusal *why)
{
    if (!bot_start(self, budget, why))
        return BOT_FAILED;
    const int column = set_position(self, board, seed, budget, why)
                           ? get_move(self, board, budget, why)
                           : BOT_FORFEITED;
    if (column >= 0)
        return column;
    end(self);
    return dji_budget_check(budget, (dj_bounds){0}) == DJ_CANCELLED ? BOT_FAILED : BOT_FORFEITED;
}

void bot_stop(bot *self)
{
    if (!self->program)
        return;
    tell(self, "quit");
    close(self->program->pipes[INPUT]);
    self->program->pipes[INPUT] = -1;
    const int64_t deadline = dji_clock() + QUIT_MS * 1000;
    while (dji_clock() < deadline && !ending_of(self->program).text[0])
        poll(NULL, 0, 1);
    end(self);
}
