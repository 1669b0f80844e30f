/* The panel that s opens: asks for a file name, and saves the game there. */
#include "screen.h"

#include "play/save.h"

#include "../words.h"
#include "echo.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { PANEL_WIDTH = 50, PANEL_HEIGHT = 4, CONTROL_U = 21 };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void draw(screen *on, area whole)
{
    const area inside = frame_draw_box(whole, PANEL_WIDTH, PANEL_HEIGHT, "Save");
    const char *tail = on->file_name;
    while (canvas_width(tail) >= inside.width || continues_character(*tail))
        tail++;
    canvas_text(inside.x, inside.y + 1, TEXT_FAINT, "File name:");
    const int end = canvas_text(inside.x, inside.y + 2, TEXT_STRONG, "%s", tail);
    canvas_text(end, inside.y + 2, TEXT_SELECTED, " ");

    screen_offer(on, PRESS_ENTER, "Enter", "save");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(on, CONTROL_U, "Ctrl-U", "clear");
}

static void erase_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && continues_character(text[--length]))
        continue;
    text[length] = '\0';
}

static void append_character(char text[FILE_NAME_SIZE], int key)
{
    const size_t length = strlen(text);
    if (length + MB_LEN_MAX >= FILE_NAME_SIZE)
        return;
    mbstate_t state = {0};
    const size_t added = wcrtomb(text + length, (wchar_t)key, &state);
    text[length + (added <= MB_LEN_MAX ? added : 0)] = '\0';
}

static void save(screen *on)
{
    const char *const name = trim(on->file_name);
    refusal why;
    if (name[0] == '\0') {
        screen_say(on, TEXT_BAD, "Type a file name first.");
    } else if (save_as(on->game, name, &why)) {
        screen_say(on, TEXT_GOOD, "Saved to %s.", echo(name).text);
        on->panel = NULL;
    } else {
        screen_say_refusal(on, &why);
    }
}

static void take_key(screen *on, int key)
{
    if (key == PRESS_ENTER)
        save(on);
    else if (key == PRESS_ESCAPE)
        on->panel = NULL;
    else if (key == PRESS_BACKSPACE)
        erase_character(on->file_name);
    else if (key == CONTROL_U)
        on->file_name[0] = '\0';
    else if (key < PRESS_LEFT && iswprint((wint_t)key))
        append_character(on->file_name, key);
}

void open_save_panel(screen *on)
{
    static const panel save_game = {draw, take_key};
    on->panel = &save_game;
}
