/* Reads an outside program's output and errors side by side, within limits of time and size. */
#include "coprocess.h"

#include "child.h"
#include "cli.h"
#include "line_reader.h"

#include <core/echo.h>
#include <core/platform.h>
#include <core/words.h>

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LINE_LIMIT = 4096,
    FLOOD_MIB = 4, /* for one answer, output and errors together */
    TICK_MS = 10,
    LONGEST_TICK_MS = 250
};

enum { OUTPUT, ERRORS, STREAMS };

struct coprocess {
    child process;
    bool trace;
    line_reader *readers[STREAMS];
    struct pollfd streams[STREAMS]; /* the descriptor is -1 once a stream has ended */
    char last_error[256];           /* the last line of its errors since its last answer */
};

static void trace_line(const coprocess *program, char direction, const char *line)
{
    if (program->trace)
        cli_note("bot %d %c %s", (int)program->process.pid, direction, line);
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

coprocess *coprocess_start(const char *command, bool trace, dji_refusal *why)
{
    coprocess *const program = calloc(1, sizeof *program);
    const int error = program ? child_start(&program->process, command) : ENOMEM;
    if (!program || error) {
        free(program);
        dji_refuse(why, "it cannot be started: %s", strerror(error));
        return NULL;
    }
    program->trace = trace;
    for (int i = 0; i < STREAMS; i++) {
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
        if (poll(program->streams, STREAMS, has_ended ? 0 : TICK_MS) > 0)
            continue;
        if (has_ended)
            return blame(program, describe_ending(how), why);
        has_ended = child_has_ended(&program->process, &how);
    }
}

bool coprocess_never_began(const coprocess *program)
{
    enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 };
    child_ending how;
    return line_reader_offset(program->readers[OUTPUT]) == 0 &&
           child_has_ended(&program->process, &how) && !how.by_signal &&
           (how.number == NOT_EXECUTABLE || how.number == NOT_FOUND);
}

void coprocess_end(coprocess *program, int milliseconds)
{
    close(program->process.input);
    program->process.input = -1;
    const int64_t deadline = dji_clock() + (int64_t)milliseconds * 1000;
    for (child_ending how; dji_clock() < deadline && !child_has_ended(&program->process, &how);)
        poll(NULL, 0, 1);
    child_end(&program->process);
    for (int i = 0; i < STREAMS; i++)
        line_reader_free(program->readers[i]);
    free(program);
}
