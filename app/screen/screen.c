/* The screen loop of both games: draw a frame, sleep until something happens, act on it. */
#include "screen.h"

#include "keys.h"
#include "terminal.h"

#include <core/echo.h>
#include <core/platform.h>

#include <assert.h>
#include <ctype.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>

/* The computer waits this long after a move, so that its reply can be told from that move. */
enum { BEAT_MS = 450 };
enum { PLAY_OUT_MS = 700 };

int64_t screen_now(void)
{
    return dji_clock() / 1000;
}

const dji_record *screen_game(const screen *on)
{
    return on->game;
}

void *screen_memory(const screen *on)
{
    return on->memory;
}

void *screen_context(const screen *on)
{
    return on->view->context;
}

void screen_say(screen *on, text_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(on->message.text, sizeof on->message.text, format, arguments);
    va_end(arguments);
    on->message.style = style;
}

void screen_say_refusal(screen *on, const dji_refusal *why)
{
    assert(why->text[0] != '\0');
    screen_say(on, TEXT_BAD, "%c%s.", toupper((unsigned char)why->text[0]), why->text + 1);
}

void screen_set_timer(screen *on, int milliseconds, void (*ring)(screen *on))
{
    on->timer_at = ring ? screen_now() + milliseconds : NEVER;
    on->timer_ring = ring;
}

void screen_cancel_job(screen *on)
{
    assert(!dji_record_awaits_computer(on->game));
    job_cancel(&on->job);
}

void screen_start_job(screen *on, void (*work)(void *context, dji_budget *budget), void *context,
                      void (*done)(screen *on))
{
    job_cancel(&on->job);
    on->job_done = done;
    if (!job_start(&on->job, work, context)) {
        /* With no thread to be had, a frozen screen is better than no answer. */
        work(context, &(dji_budget){0});
        done(on);
    }
}

void screen_await_job(screen *on, int milliseconds)
{
    if (job_collect(&on->job, milliseconds))
        on->job_done(on);
}

bool screen_is_busy(const screen *on)
{
    return on->job.running || on->reply.stage == REPLY_READY;
}

/* The job reads the position, so this comes before every change to it. */
void screen_stop_work(screen *on)
{
    job_cancel(&on->job);
    on->reply.stage = REPLY_NONE;
    screen_set_timer(on, 0, NULL);
}

static void note_change(screen *on, game_change change, bool by_person)
{
    dji_refusal why;
    on->message.text[0] = '\0';
    if (on->keeper && !autosave_update(on->keeper, on->game, by_person, &why)) {
        screen_say_refusal(on, &why);
        on->warning = on->message;
        on->message.text[0] = '\0';
    }
    if (on->text && dji_record_is_over(on->game))
        transcript_add(&on->transcript, on->text, on->game);
    on->typing.awaits_destination = false;
    on->changed_at = screen_now();
    on->last_change = change;
    on->view->changed(on, change);
}

void screen_note_change(screen *on, game_change change)
{
    note_change(on, change, true);
}

static bool make_move(screen *on, dji_move move, bool by_person, dji_refusal *why)
{
    screen_stop_work(on);
    if (!dji_record_play(on->game, move, why))
        return false;
    note_change(on, CHANGE_MOVE, by_person);
    return true;
}

bool screen_play(screen *on, dji_move move)
{
    dji_refusal why;
    const bool allowed = dji_record_awaits_computer(on->game)
                             ? dji_refuse(&why, "it is the computer's turn")
                             : dji_record_allows(on->game, move, &why);
    if (allowed && make_move(on, move, true, &why))
        return true;
    screen_say_refusal(on, &why);
    return false;
}

static void seek(screen *on, size_t played, game_change change, bool by_person)
{
    screen_stop_work(on);
    dji_record_seek(on->game, played);
    note_change(on, change, by_person);
}

void screen_seek(screen *on, size_t played)
{
    seek(on, played, CHANGE_SEEK, true);
}

void screen_rewind(screen *on, size_t played)
{
    seek(on, played, CHANGE_SEEK, false);
}

void screen_play_out(screen *on)
{
    const size_t next = dji_record_played(on->game) + 1;
    if (next <= dji_record_length(on->game))
        seek(on, next, CHANGE_MOVE, true);
    if (next < dji_record_length(on->game))
        screen_set_timer(on, PLAY_OUT_MS, screen_play_out);
}

void screen_new_game(screen *on, void *state)
{
    screen_stop_work(on);
    players_close(on->players);
    dji_record_start_over(on->game, state);
    autosave_new_game(on->keeper);
    note_change(on, CHANGE_NEW_GAME, false);
}

/* With no `moves` to step over the position is not touched, so a search, a hint or a review goes
 * on. */
static void undo_or_redo(screen *on, bool (*step)(dji_record *game, dji_refusal *why), size_t moves)
{
    dji_refusal why;
    if (moves > 0)
        screen_stop_work(on);
    const bool stepped = step(on->game, &why);
    if (moves > 0)
        note_change(on, CHANGE_SEEK, stepped);
    if (!stepped)
        screen_say_refusal(on, &why);
}

static bool take_game_key(screen *on, int key)
{
    switch (key) {
    case 'u':
    case 'U':
        undo_or_redo(on, dji_record_undo, dji_record_played(on->game));
        break;
    case 'r':
        undo_or_redo(on, dji_record_redo,
                     dji_record_length(on->game) - dji_record_played(on->game));
        break;
    case 'R':
        seek(on, 0, CHANGE_RESTART, false);
        break;
    case 'n':
    case 'N':
        open_new_game_panel(on);
        break;
    default:
        return false;
    }
    return true;
}

static bool take_common_key(screen *on, int key)
{
    switch (key) {
    case 's':
    case 'S':
    case PRESS_SAVE:
        open_save_panel(on);
        break;
    case '?':
        open_help_panel(on);
        break;
    default:
        on->leaving = key == 'q' || key == 'Q';
        return on->leaving;
    }
    return true;
}

bool screen_press(screen *on, int key)
{
    on->message.text[0] = '\0';
    on->warning.text[0] = '\0';
    if (!on->panel)
        return on->view->take_key(on, key) || (on->players && take_game_key(on, key)) ||
               take_common_key(on, key);
    on->panel->take_key(on, key);
    return true;
}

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
    if (!make_move(on, on->reply.move, false, &on->reply.why))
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
    note_change(on, CHANGE_NEW_GAME, false);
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
    note_change(on, CHANGE_SEEK, false);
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
