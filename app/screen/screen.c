/* From a key to an action, and from the session's view back to the screen. */
#include "screen.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Longer than the pause before a held key repeats, which is up to 660 ms by default. */
enum { CALM_MS = 800 };

struct screen ui;

/* How far the screen has followed the view. */
static unsigned serial;
static unsigned changes;
static unsigned news;

/* A line for each game, since the screen takes its pictures with it. */
static dji_text transcript;
static dji_id last_noted;
static size_t last_line; /* where it begins */

void screen_say(text_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui.message.words.text, sizeof ui.message.words.text, format, arguments);
    va_end(arguments);
    ui.message.style = style;
}

void screen_refuse(const dji_refusal *why)
{
    ui.message = (status_line){dji_sentence_of(why->text), TEXT_BAD};
}

bool screen_is_busy(void)
{
    return ui.view->ticket != 0 || (ui.view->kind == DJI_CONNECT4 && ui.view->beat > 0);
}

bool screen_is_calm(void)
{
    return terminal_now() >= ui.calm_at;
}

static void note_game(void)
{
    dji_text line = {0};
    if (ui.view->kind == DJI_CONNECT4 || ui.view->kind == DJI_COINJUMP)
        ui.sitting->lines->note_game(ui.view->record, &line);
    if (line.length > 0 && !transcript.failed &&
        !strstr(dji_string_of(&transcript), dji_string_of(&line))) {
        last_noted = ui.view->record->id;
        last_line = transcript.length;
        dji_append(&transcript, line.bytes, line.length);
    }
    dji_text_free(&line);
}

/* A resignation may be taken back. */
static void drop_untrue_note(void)
{
    const dji_record *const game = ui.view->record;
    if (ui.view->kind == DJI_CONNECT4 && last_line < transcript.length &&
        dji_id_equals(game->id, last_noted) && !dji_record_is_finished(game)) {
        transcript.length = last_line;
        transcript.bytes[last_line] = '\0';
    }
}

void screen_print_transcript(void)
{
    note_game();
    if (!transcript.failed)
        fputs(dji_string_of(&transcript), stdout);
    dji_text_free(&transcript);
}

void screen_follow(void)
{
    const dji_view *const view = ui.view;
    if (view->changes != changes) {
        const bool is_over = dji_record_is_over(view->record);
        ui.message.words.text[0] = '\0';
        ui.changed_at = terminal_now();
        ui.calm_at = is_over ? ui.changed_at + CALM_MS : NEVER;
        ui.drawn->changed(view, view->serial != serial);
        changes = view->changes;
        serial = view->serial;
        if (is_over)
            note_game();
        else
            drop_untrue_note();
    }
    if (view->news.count == news)
        return;
    news = view->news.count;
    if (view->news.notice.text[0] != '\0')
        ui.message = (status_line){view->news.notice, (text_style)view->news.tone};
    if (view->news.unkept.text[0] != '\0')
        ui.warning = (status_line){dji_sentence_of(view->news.unkept.text), TEXT_BAD};
}

bool screen_act(const char *format, ...)
{
    char action[2 * FIELD_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(action, sizeof action, format, arguments);
    va_end(arguments);
    dji_refusal why;
    const bool is_done = dji_session_act(ui.sitting->session, action, &why);
    screen_follow();
    if (!is_done)
        screen_refuse(&why);
    return is_done;
}

bool screen_allows(const char *action)
{
    return dji_session_allows(ui.sitting->session, action);
}

/* If none of a key's actions is open, the last will say why. */
static const char *action_of(int key)
{
    const char *found = NULL;
    for (const binding *row = ui.drawn->keys[ui.view->kind].bindings; row->key; row++)
        if (row->key == key && !(found && screen_allows(found)))
            found = row->action;
    return found;
}

void screen_offer_bound(int key, const char *action)
{
    const char *const bound = action_of(key);
    const char letter[] = {(char)key, '\0'};
    const char *const name = key == PRESS_ENTER ? "Enter" : letter;
    if (bound && screen_allows(bound))
        screen_offer(key, key == PRESS_ESCAPE ? "Esc" : name, action);
}

static bool take_common_key(int key)
{
    const char *const action = action_of(key);
    if (action)
        ui.last_action = screen_act("%s", action) ? action : "";
    else if ((key == 'n' || key == 'N') && screen_allows("new"))
        open_new_game_panel();
    else if (key == 's' || key == 'S' || key == PRESS_SAVE)
        open_save_panel();
    else if (key == '?')
        screen_explain(EXPLAIN_KEYS);
    else
        return ui.leaving = key == 'q' || key == 'Q';
    return true;
}

bool screen_press(int key)
{
    ui.message.words.text[0] = '\0';
    ui.warning.words.text[0] = '\0';
    if (ui.panel) {
        ui.panel->take_key(key);
        return true;
    }
    /* Keys that were typed ahead, or are held down, keep putting the calm off. */
    if (ui.calm_at != NEVER && !screen_is_calm())
        ui.calm_at = terminal_now() + CALM_MS;
    return ui.drawn->take_key(ui.view, key) || take_common_key(key);
}
