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

static bool is_open(const screen *on)
{
    return !on->leaving && !on->view->is_closed;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Keeps the job on the question that the view waits for. Returns whether an answer has come. */
static bool work(screen *on)
{
    const sitting *const here = on->sitting;
    if (on->job.ticket != on->view->ticket)
        job_cancel(&on->job);
    dji_question *question = on->job.question ? NULL : dji_session_question(here->session);
    if (question && !job_start(&on->job, question, on->view->ticket, here->solvers)) {
        dji_question_run(question, here->solvers,
                         &(dji_budget){0}); /* a frozen screen beats no answer */
    } else {
        const int64_t glance = on->view->has_moved ? 0 : on->changed_at + GLANCE_MS - screen_now();
        question = job_collect(&on->job, glance > 0 ? (int)glance : 0);
    }
    if (!question)
        return false;
    dji_session_answer(here->session, question);
    free(question);
    screen_follow(on);
    return true;
}

/* A key waits for the action before it to be done, unless it is one that gives up waiting. */
static void take_key(screen *on, int key)
{
    const bool cuts_in = key == 'q' || key == 'Q' || key == '?' || key == PRESS_ESCAPE;
    const bool must_wait = on->view->is_waiting || on->typed_ahead_count > 0;
    if (on->frame.too_small) {
        on->leaving = key == 'q' || key == 'Q';
    } else if (must_wait && !cuts_in && !on->panel) {
        if (key != PRESS_NOTHING && on->typed_ahead_count < MOST_TYPED_AHEAD)
            on->typed_ahead[on->typed_ahead_count++] = key;
    } else if (key != PRESS_NOTHING) {
        on->typed_ahead_count = 0;
        typing_take_key(on, key);
    }
}

static bool take_waiting_key(screen *on)
{
    if (on->view->is_waiting || on->typed_ahead_count == 0)
        return false;
    const int key = on->typed_ahead[0];
    memmove(on->typed_ahead, on->typed_ahead + 1, (size_t)--on->typed_ahead_count * sizeof key);
    typing_take_key(on, key);
    return true;
}

static int64_t tick_due(const screen *on)
{
    return on->view->beat > 0 ? on->changed_at + on->view->beat : NEVER;
}

/* Does whatever has become due without a key. */
static void advance(screen *on)
{
    if (screen_now() >= tick_due(on))
        screen_act(on, "tick");
    while (is_open(on) && (work(on) || take_waiting_key(on)))
        continue;
}

/* In milliseconds; -1 when nothing is due, so that an idle game uses no processor time. */
static int time_to_sleep(const screen *on, bool was_calm)
{
    const int64_t due =
        earlier(earlier(tick_due(on), on->frame.next_at), was_calm ? NEVER : on->calm_at);
    const int64_t now = screen_now();
    if (due == NEVER)
        return -1;
    return due > now ? (int)(due - now) : 0;
}

static void run_screen(screen *on)
{
    screen_follow(on);
    for (advance(on); is_open(on); advance(on)) {
        const bool was_calm = screen_is_calm(on);
        frame_draw(on);
        on->leaving = !terminal_wait(job_descriptor(&on->job), time_to_sleep(on, was_calm));
        for (int key = 0; is_open(on) && keys_next(&key);) {
            if (key == RESIZED)
                frame_draw(on); /* the next key must know whether the game fits */
            else
                take_key(on, key);
        }
    }
    job_cancel(&on->job);
}

/* The screen has gone, and with it all that it showed. An ending may take a search to tell, which a
 * signal does not wait for. */
static void print_what_was_played(screen *on, bool in_haste)
{
    const sitting *const here = on->sitting;
    while (!on->view->is_closed && dji_session_act(here->session, "close", &(dji_refusal){0}))
        continue;
    while (!in_haste && on->view->kind == DJI_COINJUMP && dji_record_is_over(on->view->record) &&
           dji_session_work(here->session, here->solvers, &(dji_budget){0}))
        continue;
    here->lines->print_remains(on->view);
    screen_note_game(on);
    if (!on->transcript.failed)
        fputs(dji_string_of(&on->transcript), stdout);
}

static void explain_line_mode(const char *fault)
{
    const char *const name = getenv("TERM");
    cli_note("TERM=%s %s", dji_echo(name ? name : "").text, fault);
    cli_note("playing line by line; for the full screen, try TERM=xterm-256color");
}

static bool run_on_terminal(screen *on, bool ascii)
{
    const sitting *const here = on->sitting;
    const char *fault = NULL;
    if (!terminal_open(ascii, &fault)) {
        if (fault)
            explain_line_mode(fault);
        return false;
    }
    run_screen(on);
    if (here->stop_players)
        here->stop_players(here->solvers->context); /* a signal may be about to end the process */
    const int ending_signal = terminal_close();
    print_what_was_played(on, ending_signal != 0);
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
    return true;
}

bool play_on_screen(const sitting *here, const screen_view *drawn, screen_options options)
{
    screen on = {.sitting = here,
                 .view = dji_session_view(here->session),
                 .drawn = drawn,
                 .memory = calloc(1, drawn->memory),
                 .animated = !options.no_animation};
    const bool opened = on.memory && run_on_terminal(&on, options.ascii);
    dji_text_free(&on.transcript);
    free(on.memory);
    return opened;
}
