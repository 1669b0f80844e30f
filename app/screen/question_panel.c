/* A question, such as where to save, and the line on which it is answered. */
#include "screen.h"

#include "text_file.h"

#include <core/echo.h>
#include <core/span.h>

#include <limits.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* Below it are two rows for a refusal, and the keys. */
enum { ROWS_BELOW = 3 };

static void draw(screen *on, area whole)
{
    area above = {1, 0, whole.width - 2, 0};
    const int y = whole.height - ROWS_BELOW - 1;
    above.height = canvas_paragraph(above, 0, TEXT_PLAIN, on->question);
    above.y = y - above.height;

    canvas_fill((area){0, above.y - 1, whole.width, whole.height}, TEXT_PLAIN, " ");
    canvas_fill((area){1, above.y - 1, above.width, 1}, TEXT_FAINT, canvas_symbol("─", "-"));
    canvas_paragraph(above, 0, TEXT_PLAIN, on->question);
    const int end = canvas_text(1, y, TEXT_STRONG, "> %s", field_tail(on->answer, whole.width - 4));
    canvas_text(end, y, TEXT_SELECTED, " ");

    screen_offer(on, PRESS_ENTER, "Enter", on->needs_consent ? "replace it" : "done");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(on, CONTROL_U, "Ctrl-U", "clear");
}

static bool take_answer(screen *on)
{
    const char *const answer = dji_trim(on->answer);
    if (on->answer_action)
        return screen_act(on, "%s %s", on->answer_action, answer);
    if (answer[0] != '\0')
        return screen_save(on, answer, on->needs_consent);
    screen_say(on, TEXT_BAD, "Type a file name first.");
    return false;
}

static void take_key(screen *on, int key)
{
    on->needs_consent &= key == PRESS_ENTER;
    if (key != PRESS_ENTER && key != PRESS_ESCAPE)
        field_take_key(on->answer, key);
    else if (key == PRESS_ESCAPE || take_answer(on))
        on->panel = NULL;
}

void screen_ask(screen *on, const char *question, const char *action)
{
    static const panel asking = {draw, take_key};
    /* The last file's name stays, to be saved to again. */
    if (action || on->answer_action)
        on->answer[0] = '\0';
    on->panel = &asking;
    on->question = question;
    on->answer_action = action;
    on->needs_consent = false;
}

void open_save_panel(screen *on)
{
    screen_ask(on,
               on->view->kind == DJI_LESSON
                   ? "Save your table as CSV, for a spreadsheet. File name:"
                   : "Save the game. File name:",
               NULL);
}

bool screen_save(screen *on, const char *name, bool has_consent)
{
    dji_refusal why;
    const save_status status = save_session(on->sitting->session, name, has_consent, &why);
    if (status == SAVE_DONE) {
        screen_say(on, TEXT_GOOD, "Saved to %s.", dji_echo(name).text);
        return true;
    }
    on->needs_consent = status == SAVE_NEEDS_CONSENT;
    screen_say(on, TEXT_BAD, "%s%s", dji_sentence_of(why.text).text,
               on->needs_consent ? " Press Enter to replace it, or change the name." : "");
    return false;
}

/* --- A line of text that the player edits --- */

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void erase_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && continues_character(text[--length]))
        continue;
    text[length] = '\0';
}

static void append_character(char text[FIELD_SIZE], int key)
{
    const size_t length = strlen(text);
    if (length + MB_LEN_MAX >= FIELD_SIZE)
        return;
    mbstate_t state = {0};
    const size_t added = wcrtomb(text + length, (wchar_t)key, &state);
    text[length + (added <= MB_LEN_MAX ? added : 0)] = '\0';
}

bool field_take_key(char text[FIELD_SIZE], int key)
{
    if (key == PRESS_BACKSPACE)
        erase_character(text);
    else if (key == CONTROL_U)
        text[0] = '\0';
    else if (key < PRESS_LEFT && iswprint((wint_t)key))
        append_character(text, key);
    else
        return false;
    return true;
}

const char *field_tail(const char *text, int width)
{
    while (canvas_width(text) >= width || continues_character(*text))
        text++;
    return text;
}
