/* The panel that ? opens: the rules, and every key. It also shows the cards that found no room. */
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum { HELP_WIDTH = 64, KEYS_WIDTH = 14, LINE_SIZE = 256 };

/* Draws a paragraph that starts at `row` of a text that has been scrolled. */
static int draw_scrolled(area within, int row, text_style style, const char *text)
{
    const int above = row > 0 ? row : 0;
    within.y += above;
    within.height -= above;
    return canvas_paragraph(within, above - row, style, text);
}

static int draw_keys(area within, int row, const char *lines)
{
    const area names = {within.x, within.y, KEYS_WIDTH - 1, within.height};
    const area actions = {within.x + KEYS_WIDTH, within.y, within.width - KEYS_WIDTH,
                          within.height};
    while (*lines != '\0') {
        char line[LINE_SIZE];
        const size_t length = strcspn(lines, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, lines);
        lines += length + (lines[length] == '\n');

        char *action = line;
        const int name_rows = draw_scrolled(names, row, TEXT_STRONG, strsep(&action, "\t"));
        const int action_rows = draw_scrolled(actions, row, TEXT_PLAIN, action ? action : "");
        row += name_rows > action_rows ? name_rows : action_rows;
    }
    return row;
}

/* Returns the number of rows in the whole text. */
static int draw_text(area within, int skip)
{
    const screen_keys *const keys = &ui.drawn->keys[ui.view->kind];
    int row = -skip;
    if (ui.shows_cards) {
        for (int i = 0; i < ui.view->card_count; i++)
            row += draw_scrolled(within, row, TEXT_PLAIN, ui.view->cards[i].text.text) + 1;
        return row - 1 + skip;
    }
    const char *const summary = ui.view->record->rules->summary;
    row += draw_scrolled(within, row, TEXT_PLAIN, keys->about ? keys->about : summary) + 1;
    return draw_keys(within, row, keys->help) + skip;
}

static void draw(area whole)
{
    const int height = draw_text((area){.width = HELP_WIDTH}, 0);
    const area inside = frame_draw_box(whole, HELP_WIDTH, height, ui.shows_cards ? "Why" : "Help");
    const int hidden = draw_text((area){.width = inside.width}, 0) - inside.height;
    if (ui.panel_row > hidden)
        ui.panel_row = hidden > 0 ? hidden : 0;
    draw_text(inside, ui.panel_row);
    screen_offer(PRESS_ESCAPE, "Esc", "close");
    if (hidden > 0)
        screen_offer(PRESS_DOWN, canvas_symbol("↑↓", "j/k"), "scroll");
}

static void take_key(int key)
{
    if (key == PRESS_DOWN || key == PRESS_PAGE_DOWN || key == 'j')
        ui.panel_row++;
    else if (key == PRESS_UP || key == PRESS_PAGE_UP || key == 'k')
        ui.panel_row -= ui.panel_row > 0;
    else
        ui.panel = NULL;
}

void open_help_panel(void)
{
    static const panel help = {draw, take_key};
    ui.panel = &help;
    ui.panel_row = 0;
    ui.shows_cards = false;
}

void screen_show_cards(void)
{
    open_help_panel();
    ui.shows_cards = true;
}
