/* The panel that s opens: asks for a file name, and saves the game there. */
#include "screen.h"

#include "save_file.h"

#include <core/echo.h>
#include <core/words.h>

enum { PANEL_WIDTH = 50, PANEL_HEIGHT = 4 };

static void draw(screen *on, area whole)
{
    const area inside = frame_draw_box(whole, PANEL_WIDTH, PANEL_HEIGHT, "Save");
    const char *const tail = field_tail(on->answer, inside.width);
    canvas_text(inside.x, inside.y + 1, TEXT_FAINT, "File name:");
    const int end = canvas_text(inside.x, inside.y + 2, TEXT_STRONG, "%s", tail);
    canvas_text(end, inside.y + 2, TEXT_SELECTED, " ");

    screen_offer(on, PRESS_ENTER, "Enter", "save");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(on, CONTROL_U, "Ctrl-U", "clear");
}

static void save(screen *on)
{
    const char *const name = dji_trim(on->answer);
    dji_refusal why;
    if (name[0] == '\0') {
        screen_say(on, TEXT_BAD, "Type a file name first.");
    } else if (save_file_as(on->game, name, &why)) {
        screen_say(on, TEXT_GOOD, "Saved to %s.", dji_echo(name).text);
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
    else
        field_take_key(on->answer, key);
}

void open_save_panel(screen *on)
{
    static const panel save_game = {draw, take_key};
    on->panel = &save_game;
}
