/* The panel that n opens: a row for each thing that the game lets a player choose. */
#include "screen.h"

enum { PANEL_WIDTH = 40, VALUE_WIDTH = 12, NARROW_VALUE_WIDTH = 9, ARROW_WIDTH = 3, BIG_STEP = 10 };

/* A click in a row is PRESS_OWN + CLICKS * row + one of these. */
enum { CLICK_LESS, CLICK_ROW, CLICK_MORE, CLICKS };

static void draw_choice(const choice *item, int index, bool chosen, area row)
{
    const int width = row.width < PANEL_WIDTH ? NARROW_VALUE_WIDTH : VALUE_WIDTH;
    const int less = row.x + row.width - width - 2 * ARROW_WIDTH;
    const int more = less + ARROW_WIDTH + width;
    const area value = {less + ARROW_WIDTH, row.y, width, 1};
    const text_style style = chosen ? TEXT_SELECTED : TEXT_PLAIN;
    const text_style arrows = chosen ? TEXT_ACCENT : TEXT_FAINT;

    canvas_text(row.x, row.y, chosen ? TEXT_STRONG : TEXT_PLAIN, "%s", item->label);
    canvas_text(less + 1, row.y, arrows, "%s", canvas_symbol("◄", "<"));
    canvas_text(more + 1, row.y, arrows, "%s", canvas_symbol("►", ">"));
    canvas_fill(value, style, " ");
    if (item->names)
        canvas_centred(value, style, "%s", item->names[item->value]);
    else
        canvas_centred(value, style, "%d", item->value);

    const int click = PRESS_OWN + CLICKS * index;
    canvas_hotspot(row, click + CLICK_ROW);
    canvas_hotspot((area){less, row.y, ARROW_WIDTH, 1}, click + CLICK_LESS);
    canvas_hotspot((area){more, row.y, ARROW_WIDTH, 1}, click + CLICK_MORE);
}

static void draw(area whole)
{
    const int airy_height = 2 * ui.choice_count + 5;
    const area inside = frame_draw_box(whole, PANEL_WIDTH, airy_height, "New game");
    const bool airy = inside.height == airy_height;
    area row = {inside.x, inside.y + airy, inside.width, 1};
    for (int i = 0; i < ui.choice_count; i++, row.y += 1 + airy)
        draw_choice(&ui.choices[i], i, i == ui.panel_row, row);

    const choice *const chosen = &ui.choices[ui.panel_row];
    if (chosen->notes && row.y < inside.y + inside.height &&
        canvas_width(chosen->notes[chosen->value]) <= row.width)
        canvas_centred(row, TEXT_FAINT, "%s", chosen->notes[chosen->value]);
    row.y += 1 + airy;
    if (row.y < inside.y + inside.height) {
        canvas_centred(row, TEXT_ACCENT, "[ Start ]");
        canvas_hotspot(row, PRESS_ENTER);
    }

    screen_offer(PRESS_ENTER, "Enter", "start");
    screen_offer(PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(PRESS_DOWN, canvas_symbol("↑↓", "j/k"), "choose");
    screen_offer(PRESS_RIGHT, canvas_symbol("←→", "h/l"), "change");
}

/* Names go round; numbers stop at their ends. */
static void step(choice *item, int by)
{
    item->value += by;
    if (item->value < item->least)
        item->value = item->names ? item->most : item->least;
    if (item->value > item->most)
        item->value = item->names ? item->least : item->most;
}

/* The first digits of a number may be too small, until it is finished. */
static void finish_number(void)
{
    step(&ui.choices[ui.panel_row], 0);
    ui.typing_number = false;
}

static void type_digit(int digit)
{
    choice *const item = &ui.choices[ui.panel_row];
    const int longer = 10 * item->value + digit;
    item->value = ui.typing_number && longer <= item->most ? longer : digit;
    ui.typing_number = true;
}

static void start(void)
{
    if (screen_act("new %s", ui.drawn->fields_chosen(ui.choices).text))
        ui.panel = NULL;
}

static void take_click(int click)
{
    ui.panel_row = click / CLICKS;
    step(&ui.choices[ui.panel_row], click % CLICKS - CLICK_ROW);
}

static void take_key(int key)
{
    choice *const item = &ui.choices[ui.panel_row];
    if (key >= '0' && key <= '9' && !item->names) {
        type_digit(key - '0');
        return;
    }
    finish_number();
    if (key >= PRESS_OWN)
        take_click(key - PRESS_OWN);
    else if (key == PRESS_UP || key == 'k')
        ui.panel_row = (ui.panel_row + ui.choice_count - 1) % ui.choice_count;
    else if (key == PRESS_DOWN || key == 'j' || key == '\t')
        ui.panel_row = (ui.panel_row + 1) % ui.choice_count;
    else if (key == PRESS_LEFT || key == 'h')
        step(item, -1);
    else if (key == PRESS_RIGHT || key == 'l' || key == ' ')
        step(item, 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        step(item, key == PRESS_PAGE_UP ? BIG_STEP : -BIG_STEP);
    else if (key == PRESS_ENTER)
        start();
    else if (key == PRESS_ESCAPE || key == 'q')
        ui.panel = NULL;
}

void open_new_game_panel(void)
{
    static const panel new_game = {draw, take_key};
    ui.panel = &new_game;
    ui.panel_row = 0;
    ui.typing_number = false;
    ui.choice_count = ui.drawn->offer_choices(ui.view->record, ui.choices);
}
