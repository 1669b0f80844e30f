/* The screen loop: draw a frame, sleep until something happens, act on it. */
#include "screen.h"

#include "terminal.h"

#include <core/echo.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How long after a change the screen waits for the solver, so that a quick answer does not flicker.
 */
enum { GLANCE_MS = 40 };

static bool is_open(void)
{
    return !ui.leaving && !ui.view->is_closed;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Keeps the job on the question that the view waits for. Returns whether an answer has come. */
static bool work(void)
{
    const sitting *const here = ui.sitting;
    if (ui.job.ticket != ui.view->ticket)
        job_cancel(&ui.job);
    dji_question *question = ui.job.question ? NULL : dji_session_question(here->session);
    if (question && !job_start(&ui.job, question, ui.view->ticket, here->solvers)) {
        dji_question_run(question, here->solvers,
                         &(dji_budget){0}); /* a frozen screen beats no answer */
    } else {
        const int64_t glance = ui.view->has_moved ? 0 : ui.changed_at + GLANCE_MS - screen_now();
        question = job_collect(&ui.job, glance > 0 ? (int)glance : 0);
    }
    if (!question)
        return false;
    dji_session_answer(here->session, question);
    free(question);
    screen_follow();
    return true;
}

/* A key waits for the action before it to be done, unless it is one that gives up waiting. */
static void take_key(int key)
{
    const bool cuts_in = key == 'q' || key == 'Q' || key == '?' || key == PRESS_ESCAPE;
    const bool must_wait = ui.view->is_waiting || ui.typed_ahead_count > 0;
    if (ui.frame.too_small) {
        ui.leaving = key == 'q' || key == 'Q';
    } else if (must_wait && !cuts_in && !ui.panel) {
        if (key != PRESS_NOTHING && ui.typed_ahead_count < MOST_TYPED_AHEAD)
            ui.typed_ahead[ui.typed_ahead_count++] = key;
    } else if (key != PRESS_NOTHING) {
        ui.typed_ahead_count = 0;
        typing_take_key(key);
    }
}

static bool take_waiting_key(void)
{
    if (ui.view->is_waiting || ui.typed_ahead_count == 0)
        return false;
    const int key = ui.typed_ahead[0];
    memmove(ui.typed_ahead, ui.typed_ahead + 1, (size_t)--ui.typed_ahead_count * sizeof key);
    typing_take_key(key);
    return true;
}

static int64_t tick_due(void)
{
    return ui.view->beat > 0 ? ui.changed_at + ui.view->beat : NEVER;
}

/* Does whatever has become due without a key. */
static void advance(void)
{
    if (screen_now() >= tick_due())
        screen_act("tick");
    while (is_open() && (work() || take_waiting_key()))
        continue;
}

/* In milliseconds; -1 when nothing is due, so that an idle game uses no processor time. */
static int time_to_sleep(bool was_calm)
{
    const int64_t due =
        earlier(earlier(tick_due(), ui.frame.next_at), was_calm ? NEVER : ui.calm_at);
    const int64_t now = screen_now();
    if (due == NEVER)
        return -1;
    return due > now ? (int)(due - now) : 0;
}

static void run_screen(void)
{
    screen_follow();
    for (advance(); is_open(); advance()) {
        const bool was_calm = screen_is_calm();
        frame_draw();
        ui.leaving = !terminal_wait(job_descriptor(&ui.job), time_to_sleep(was_calm));
        for (int key = 0; is_open() && keys_next(&key);) {
            if (key == RESIZED)
                frame_draw(); /* the next key must know whether the game fits */
            else
                take_key(key);
        }
    }
    job_cancel(&ui.job);
}

/* The screen has gone, and with it all that it showed. An ending may take a search to tell, which a
 * signal does not wait for. */
static void print_what_was_played(bool in_haste)
{
    const sitting *const here = ui.sitting;
    while (!ui.view->is_closed && dji_session_act(here->session, "close", &(dji_refusal){0}))
        continue;
    while (!in_haste && ui.view->kind == DJI_COINJUMP && dji_record_is_over(ui.view->record) &&
           dji_session_work(here->session, here->solvers, &(dji_budget){0}))
        continue;
    here->lines->print_remains(ui.view);
    screen_note_game();
    if (!ui.transcript.failed)
        fputs(dji_string_of(&ui.transcript), stdout);
}

static void explain_line_mode(const char *fault)
{
    const char *const name = getenv("TERM");
    cli_note("TERM=%s %s", dji_echo(name ? name : "").text, fault);
    cli_note("playing line by line; for the full screen, try TERM=xterm-256color");
}

static bool run_on_terminal(bool ascii)
{
    const sitting *const here = ui.sitting;
    const char *fault = NULL;
    if (!terminal_open(ascii, &fault)) {
        if (fault)
            explain_line_mode(fault);
        return false;
    }
    run_screen();
    if (here->stop_players)
        here->stop_players(here->solvers->context); /* a signal may be about to end the process */
    const int ending_signal = terminal_close();
    print_what_was_played(ending_signal != 0);
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
    return true;
}

bool play_on_screen(const sitting *here, const screen_view *drawn, screen_options options)
{
    ui = (screen){.sitting = here,
                  .view = dji_session_view(here->session),
                  .drawn = drawn,
                  .animated = !options.no_animation};
    const bool opened = run_on_terminal(options.ascii);
    dji_text_free(&ui.transcript);
    return opened;
}
