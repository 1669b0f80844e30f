/* From a key to an action, and from the session's view back to the screen. */
#include "screen.h"

#include <core/platform.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Longer than the pause before a held key repeats, which is up to 660 ms by default. */
enum { CALM_MS = 800 };

int64_t screen_now(void)
{
    return dji_clock() / 1000;
}

const dji_view *screen_shown(const screen *on)
{
    return on->view;
}

void *screen_memory(const screen *on)
{
    return on->memory;
}

void screen_say(screen *on, text_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(on->message.text, sizeof on->message.text, format, arguments);
    va_end(arguments);
    on->message.style = style;
}

bool screen_is_busy(const screen *on)
{
    return on->view->ticket != 0 || (on->view->kind == DJI_CONNECT4 && on->view->beat > 0);
}

bool screen_is_calm(const screen *on)
{
    return screen_now() >= on->calm_at;
}

void screen_note_game(screen *on)
{
    dji_text line = {0};
    if (on->view->kind == DJI_CONNECT4 || on->view->kind == DJI_COINJUMP)
        on->sitting->lines->note_game(on->view->record, &line);
    if (line.length > 0 && !on->transcript.failed &&
        !strstr(dji_string_of(&on->transcript), dji_string_of(&line)))
        dji_append(&on->transcript, line.bytes, line.length);
    dji_text_free(&line);
}

void screen_follow(screen *on)
{
    const dji_view *const view = on->view;
    if (view->changes != on->changes) {
        const bool is_over = dji_record_is_over(view->record);
        on->message.text[0] = '\0';
        on->typing.awaits_destination = false;
        on->changed_at = screen_now();
        on->calm_at = is_over ? on->changed_at + CALM_MS : NEVER;
        on->drawn->changed(on, view->serial != on->serial);
        on->changes = view->changes;
        on->serial = view->serial;
        if (is_over)
            screen_note_game(on);
    }
    if (view->news.count == on->news)
        return;
    on->news = view->news.count;
    if (view->news.notice.text[0] != '\0')
        screen_say(on, tone_style(view->news.tone), "%s", view->news.notice.text);
    if (view->news.unkept.text[0] != '\0') {
        on->warning.style = TEXT_BAD;
        snprintf(on->warning.text, sizeof on->warning.text, "%s",
                 dji_sentence_of(view->news.unkept.text).text);
    }
}

bool screen_act(screen *on, const char *format, ...)
{
    char action[2 * FIELD_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(action, sizeof action, format, arguments);
    va_end(arguments);
    dji_refusal why;
    const bool is_done = dji_session_act(on->sitting->session, action, &why);
    screen_follow(on);
    if (!is_done)
        screen_say(on, TEXT_BAD, "%s", dji_sentence_of(why.text).text);
    return is_done;
}

bool screen_allows(const screen *on, const char *action)
{
    return dji_session_allows(on->sitting->session, action);
}

/* If none of a key's actions is open, the last will say why. */
static const char *action_of(const screen *on, int key)
{
    const char *found = NULL;
    for (const binding *row = on->drawn->keys[on->view->kind].bindings; row->key; row++)
        if (row->key == key && !(found && screen_allows(on, found)))
            found = row->action;
    return found;
}

void screen_offer_bound(screen *on, int key, const char *action)
{
    const char *const bound = action_of(on, key);
    const char letter[] = {(char)key, '\0'};
    const char *const name = key == PRESS_ENTER ? "Enter" : letter;
    if (bound && screen_allows(on, bound))
        screen_offer(on, key, key == PRESS_ESCAPE ? "Esc" : name, action);
}

static bool take_common_key(screen *on, int key)
{
    const char *const action = action_of(on, key);
    if (action)
        on->last_action = screen_act(on, "%s", action) ? action : "";
    else if ((key == 'n' || key == 'N') && screen_allows(on, "new"))
        open_new_game_panel(on);
    else if (key == 's' || key == 'S' || key == PRESS_SAVE)
        open_save_panel(on);
    else if (key == '?')
        open_help_panel(on);
    else
        return on->leaving = key == 'q' || key == 'Q';
    return true;
}

bool screen_press(screen *on, int key)
{
    on->message.text[0] = '\0';
    on->warning.text[0] = '\0';
    if (on->panel) {
        on->panel->take_key(on, key);
        return true;
    }
    /* Keys that were typed ahead, or are held down, keep putting the calm off. */
    if (on->calm_at != NEVER && !screen_is_calm(on))
        on->calm_at = screen_now() + CALM_MS;
    return on->drawn->take_key(on, key) || take_common_key(on, key);
}
