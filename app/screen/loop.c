/* The screen loop: draw a frame, sleep until something happens, act on it. */
#include "screen.h"

#include "background.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/select.h>

enum {
    GLANCE_MS = 40, /* how long a change waits for the solver, lest a quick answer flicker */
    MOST_TYPED_AHEAD = 256
};

/* --- The session's question, on a thread of its own so that the screen stays alive --- */

static struct {
    dji_question *question; /* NULL unless it is running */
    unsigned ticket;
    atomic_bool cancel;
    pthread_t thread;
    int pipe[2]; /* the thread closes its end as it finishes, which wakes poll */
} job;

static void *run_job(void *solvers)
{
    dji_question_run(job.question, solvers, &(dji_budget){.cancel = &job.cancel});
    close(job.pipe[1]);
    return NULL;
}

static bool start_job(void)
{
    if (!open_private_pipe(job.pipe))
        return false;
    job.ticket = ui.view->ticket;
    job.cancel = false;
    job.question = dji_session_question(ui.sitting->session);
    if (job.question && job.pipe[0] < FD_SETSIZE &&
        start_search_thread(&job.thread, run_job, ui.sitting->solvers))
        return true;
    close(job.pipe[0]);
    close(job.pipe[1]);
    free(job.question);
    job.question = NULL;
    return false;
}

static void end_job(bool is_wanted)
{
    if (!job.question)
        return;
    job.cancel = !is_wanted;
    pthread_join(job.thread, NULL);
    close(job.pipe[0]);
    if (is_wanted)
        dji_session_answer(ui.sitting->session, job.question);
    free(job.question);
    job.question = NULL;
}

/* Keeps the job on the question that the view waits for. Returns whether an answer has come. */
static bool work(void)
{
    if (job.ticket != ui.view->ticket)
        end_job(false);
    if (ui.view->ticket == 0)
        return false;
    if (!job.question && !start_job()) /* a frozen screen beats no answer */
        return dji_session_work(ui.sitting->session, ui.sitting->solvers, &(dji_budget){0});
    const int64_t glance = ui.view->has_moved ? 0 : ui.changed_at + GLANCE_MS - terminal_now();
    if (poll(&(struct pollfd){job.pipe[0], POLLIN, 0}, 1, (int)MAX(glance, 0)) <= 0)
        return false;
    end_job(true);
    return true;
}

/* --- The loop --- */

static int typed_ahead[MOST_TYPED_AHEAD];
static size_t typed_ahead_count;

/* A key waits for the action before it to be done, unless it is one that gives up waiting. */
static void take_key(int key)
{
    const bool cuts_in = key == 'q' || key == 'Q' || key == '?' || key == PRESS_ESCAPE;
    if (ui.too_small) {
        ui.leaving = key == 'q' || key == 'Q';
    } else if (cuts_in || ui.panel || (!ui.view->is_waiting && typed_ahead_count == 0)) {
        typed_ahead_count = 0;
        typing_take_key(key);
    } else if (typed_ahead_count < MOST_TYPED_AHEAD) {
        typed_ahead[typed_ahead_count++] = key;
    }
}

static bool take_waiting_key(void)
{
    if (ui.view->is_waiting || typed_ahead_count == 0)
        return false;
    const int key = typed_ahead[0];
    memmove(typed_ahead, typed_ahead + 1, --typed_ahead_count * sizeof key);
    typing_take_key(key);
    return true;
}

static bool is_open(void)
{
    return !ui.leaving && !ui.view->is_closed;
}

static int64_t tick_due(void)
{
    return ui.view->beat > 0 ? ui.changed_at + ui.view->beat : NEVER;
}

/* Does whatever has become due without a key. */
static void advance(void)
{
    if (terminal_now() >= tick_due())
        screen_act("tick");
    do
        screen_follow();
    while (is_open() && (work() || take_waiting_key()));
}

/* When nothing is due it sleeps for good, so that an idle game uses no processor time. */
static void draw_and_sleep(void)
{
    const int64_t calm_due = screen_is_calm() ? NEVER : ui.calm_at;
    const int64_t frame_due = frame_draw();
    const int64_t due = MIN(tick_due(), MIN(frame_due, calm_due));
    const int64_t left = due - terminal_now();
    ui.leaving =
        !terminal_wait(job.question ? job.pipe[0] : -1, due == NEVER ? -1 : (int)MAX(left, 0));
}

bool play_on_screen(const sitting *here, const screen_view *drawn, bool ascii, bool animated)
{
    if (!terminal_open(ascii))
        return false;
    ui = (struct screen){.sitting = here,
                         .view = dji_session_view(here->session),
                         .drawn = drawn,
                         .animated = animated};
    screen_follow();
    for (advance(); is_open(); advance()) {
        draw_and_sleep();
        for (int key = 0; is_open() && keys_next(&key, ui.view->kind == DJI_ANALYSIS);) {
            if (key == REDRAW || key == CLICKED)
                frame_draw();
            key = key == CLICKED ? keys_clicked() : key;
            if (key > PRESS_NOTHING)
                take_key(key);
        }
    }
    terminal_close();
    end_job(false);
    return true;
}
