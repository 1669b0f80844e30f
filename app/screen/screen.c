/* What a view can ask of the screen, and the keys that every view has. */
#include "screen.h"

#include <core/platform.h>

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>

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

void screen_tell_of_change(screen *on, game_change change, bool by_person)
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
    screen_tell_of_change(on, change, true);
}

bool screen_make_move(screen *on, dji_move move, bool by_person, dji_refusal *why)
{
    screen_stop_work(on);
    if (!dji_record_play(on->game, move, why))
        return false;
    screen_tell_of_change(on, CHANGE_MOVE, by_person);
    return true;
}

bool screen_play(screen *on, dji_move move)
{
    dji_refusal why;
    const bool allowed = dji_record_awaits_computer(on->game)
                             ? dji_refuse(&why, "it is the computer's turn")
                             : dji_record_allows(on->game, move, &why);
    if (allowed && screen_make_move(on, move, true, &why))
        return true;
    screen_say_refusal(on, &why);
    return false;
}

static void seek(screen *on, size_t played, game_change change, bool by_person)
{
    screen_stop_work(on);
    dji_record_seek(on->game, played);
    screen_tell_of_change(on, change, by_person);
}

void screen_seek(screen *on, size_t played)
{
    seek(on, played, CHANGE_SEEK, true);
}

void screen_rewind(screen *on, size_t played)
{
    seek(on, played, CHANGE_SEEK, false);
}

static void play_out_next(screen *on)
{
    const size_t next = dji_record_played(on->game) + 1;
    if (next <= on->play_out_end)
        seek(on, next, CHANGE_MOVE, true);
    if (next < on->play_out_end)
        screen_set_timer(on, PLAY_OUT_MS, play_out_next);
}

void screen_play_out(screen *on, size_t end)
{
    assert(end <= dji_record_length(on->game));
    on->play_out_end = end;
    play_out_next(on);
}

void screen_new_game(screen *on, void *state)
{
    screen_stop_work(on);
    players_close(on->players);
    dji_record_start_over(on->game, state);
    autosave_new_game(on->keeper);
    screen_tell_of_change(on, CHANGE_NEW_GAME, false);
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
        screen_tell_of_change(on, CHANGE_SEEK, stepped);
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
