/* The screen loop: draw a frame, sleep until something happens, act on it. */
#include "screen.h"

#include "keys.h"
#include "terminal.h"

#include <core/echo.h>

#include <signal.h>
#include <stdlib.h>

/* The computer waits this long after a move, so that its reply can be told from that move. */
enum { BEAT_MS = 450 };

static void take_key(screen *on, int key)
{
    if (on->frame.too_small)
        on->leaving = key == 'q' || key == 'Q';
    else if (key != PRESS_NOTHING)
        typing_take_key(on, key);
}

static void think(void *context, dji_budget *budget)
{
    reply *const next = context;
    next->found = players_choose_move(next->players, next->game, budget, &next->move, &next->why);
}

/* A player that failed is not asked again until the game has changed. */
static void finish_thinking(screen *on)
{
    on->reply.stage = on->reply.found ? REPLY_READY : REPLY_FAILED;
}

static int64_t reply_due(const screen *on)
{
    return on->reply.stage == REPLY_READY ? on->changed_at + BEAT_MS : NEVER;
}

static void play_reply(screen *on)
{
    if (!screen_make_move(on, on->reply.move, false, &on->reply.why))
        on->reply.stage = REPLY_FAILED;
    else if (on->reply.move.forfeits)
        screen_say(on, TEXT_BAD, "Forfeit: %s.", on->reply.why.text);
}

/* Does whatever has become due without a key. */
static void advance(screen *on)
{
    screen_await_job(on, 0);
    if (screen_now() >= on->timer_at) {
        on->timer_at = NEVER;
        /* Once an ending has been in view, Enter no longer finishes the number that led to it. */
        if (dji_record_is_over(on->game) && on->typing.start == TYPED_NUMBER)
            on->typing.start = TYPED_NOTHING;
        on->timer_ring(on);
    }
    if (screen_now() >= reply_due(on))
        play_reply(on);
    if (on->players && on->reply.stage == REPLY_NONE && dji_record_awaits_computer(on->game)) {
        on->reply = (reply){.stage = REPLY_THINKING, .game = on->game, .players = on->players};
        screen_start_job(on, think, &on->reply, finish_thinking);
    }
}

/* In milliseconds; -1 when nothing is due, so that an idle game uses no processor time. */
static int time_to_sleep(const screen *on)
{
    int64_t due = reply_due(on);
    due = on->timer_at < due ? on->timer_at : due;
    due = on->frame.next_at < due ? on->frame.next_at : due;
    const int64_t now = screen_now();
    if (due == NEVER)
        return -1;
    return due > now ? (int)(due - now) : 0;
}

static bool is_open(const screen *on)
{
    return !on->leaving && !on->closing;
}

static void take_keys(screen *on)
{
    for (int key = 0; is_open(on) && keys_next(&key);) {
        if (key == RESIZED)
            frame_draw(on); /* the next key must know whether the game fits */
        else
            take_key(on, key);
    }
}

static void run_screen(screen *on)
{
    screen_tell_of_change(on, CHANGE_NEW_GAME, false);
    if (on->text && on->text->first_command)
        screen_press(on, on->text->first_command->key);
    while (is_open(on)) {
        advance(on);
        if (!is_open(on))
            break;
        frame_draw(on);
        on->leaving = !terminal_wait(job_descriptor(&on->job), time_to_sleep(on));
        take_keys(on);
    }
    screen_stop_work(on);
}

void screen_visit(screen *on, const screen_view *view, dji_record *record, void *memory)
{
    screen other = {.game = record,
                    .view = view,
                    .memory = memory,
                    .animated = on->animated,
                    .timer_at = NEVER};
    screen_stop_work(on);
    run_screen(&other);
    on->leaving = other.leaving;
    screen_tell_of_change(on, CHANGE_SEEK, false);
}

void screen_close(screen *on)
{
    on->closing = true;
}

/* The screen has gone, and with it all that it showed. An ending may take a search to tell, so a
 * game that a signal ends gets only its moves. */
static void print_what_was_played(screen *on, bool in_haste)
{
    const dji_record *const game = on->game;
    if (dji_record_is_over(game) && !in_haste) {
        on->text->print_board(game, stdout);
        on->text->print_ending(game, stdout);
    } else if (on->text->print_moves) {
        on->text->print_moves(game, stdout);
    }
    transcript_add(&on->transcript, on->text, game);
    transcript_finish(on->transcript, stdout);
}

static void explain_line_mode(const char *fault)
{
    const char *const name = getenv("TERM");
    cli_note("TERM=%s %s", dji_echo(name ? name : "").text, fault);
    cli_note("playing line by line; for the full screen, try TERM=xterm-256color");
}

static bool run_on_terminal(screen *on, screen_options options)
{
    const char *fault = NULL;
    if (!terminal_open(options.ascii, &fault)) {
        if (fault)
            explain_line_mode(fault);
        return false;
    }
    on->animated = !options.no_animation;
    on->timer_at = NEVER;
    run_screen(on);
    if (on->players)
        players_close(on->players); /* a signal may be about to end the process */
    const int ending_signal = terminal_close();
    if (on->text)
        print_what_was_played(on, ending_signal != 0);
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
    return true;
}

bool play_on_screen(dji_record *game, players *seated, autosave *keeper, presenters shown,
                    screen_options options)
{
    screen on = {.game = game,
                 .players = seated,
                 .keeper = keeper,
                 .text = shown.text,
                 .view = shown.view,
                 .memory = calloc(1, shown.view->memory)};
    const bool opened = on.memory && run_on_terminal(&on, options);
    free(on.memory);
    return opened;
}

bool show_on_screen(const screen_view *view, dji_record *record, void *memory,
                    screen_options options)
{
    return run_on_terminal(&(screen){.game = record, .view = view, .memory = memory}, options);
}
