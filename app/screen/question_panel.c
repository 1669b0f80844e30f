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

static void draw(area whole)
{
    area above = {1, 0, whole.width - 2, 0};
    const int y = whole.height - ROWS_BELOW - 1;
    above.height = canvas_paragraph(above, 0, TEXT_PLAIN, ui.question);
    above.y = y - above.height;

    canvas_fill((area){0, above.y - 1, whole.width, whole.height}, TEXT_PLAIN, " ");
    canvas_fill((area){1, above.y - 1, above.width, 1}, TEXT_FAINT, canvas_symbol("─", "-"));
    canvas_paragraph(above, 0, TEXT_PLAIN, ui.question);
    const int end = canvas_text(1, y, TEXT_STRONG, "> %s", field_tail(ui.answer, whole.width - 4));
    canvas_text(end, y, TEXT_SELECTED, " ");

    screen_offer(PRESS_ENTER, "Enter", ui.needs_consent ? "replace it" : "done");
    screen_offer(PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(CONTROL_U, "Ctrl-U", "clear");
}

static bool take_answer(void)
{
    const char *const answer = dji_trim(ui.answer);
    if (ui.answer_action)
        return screen_act("%s %s", ui.answer_action, answer);
    if (answer[0] != '\0')
        return screen_save(answer, ui.needs_consent);
    screen_say(TEXT_BAD, "Type a file name first.");
    return false;
}

static void take_key(int key)
{
    ui.needs_consent &= key == PRESS_ENTER;
    if (key != PRESS_ENTER && key != PRESS_ESCAPE)
        field_take_key(ui.answer, key);
    else if (key == PRESS_ESCAPE || take_answer())
        ui.panel = NULL;
}

void screen_ask(const char *question, const char *action)
{
    static const panel asking = {draw, take_key};
    /* The last file's name stays, to be saved to again. */
    if (action || ui.answer_action)
        ui.answer[0] = '\0';
    ui.panel = &asking;
    ui.question = question;
    ui.answer_action = action;
    ui.needs_consent = false;
}

void open_save_panel(void)
{
    screen_ask(ui.view->kind == DJI_LESSON ? "Save your table as CSV, for a spreadsheet. File name:"
                                           : "Save the game. File name:",
               NULL);
}

bool screen_save(const char *name, bool has_consent)
{
    dji_refusal why;
    const save_status status = save_session(ui.sitting->session, name, has_consent, &why);
    if (status == SAVE_DONE) {
        screen_say(TEXT_GOOD, "Saved to %s.", dji_echo(name).text);
        return true;
    }
    ui.needs_consent = status == SAVE_NEEDS_CONSENT;
    screen_say(TEXT_BAD, "%s%s", dji_sentence_of(why.text).text,
               ui.needs_consent ? " Press Enter to replace it, or change the name." : "");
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
