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

static void draw(screen *on, area whole)
{
    const int airy_height = 2 * on->choice_count + 5;
    const area inside = frame_draw_box(whole, PANEL_WIDTH, airy_height, "New game");
    const bool airy = inside.height == airy_height;
    area row = {inside.x, inside.y + airy, inside.width, 1};
    for (int i = 0; i < on->choice_count; i++, row.y += 1 + airy)
        draw_choice(&on->choices[i], i, i == on->panel_row, row);

    const choice *const chosen = &on->choices[on->panel_row];
    if (chosen->notes && row.y < inside.y + inside.height &&
        canvas_width(chosen->notes[chosen->value]) <= row.width)
        canvas_centred(row, TEXT_FAINT, "%s", chosen->notes[chosen->value]);
    row.y += 1 + airy;
    if (row.y < inside.y + inside.height) {
        canvas_centred(row, TEXT_ACCENT, "[ Start ]");
        canvas_hotspot(row, PRESS_ENTER);
    }

    screen_offer(on, PRESS_ENTER, "Enter", "start");
    screen_offer(on, PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(on, PRESS_DOWN, canvas_symbol("↑↓", "j/k"), "choose");
    screen_offer(on, PRESS_RIGHT, canvas_symbol("←→", "h/l"), "change");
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
static void finish_number(screen *on)
{
    step(&on->choices[on->panel_row], 0);
    on->typing_number = false;
}

static void type_digit(screen *on, int digit)
{
    choice *const item = &on->choices[on->panel_row];
    const int longer = 10 * item->value + digit;
    item->value = on->typing_number && longer <= item->most ? longer : digit;
    on->typing_number = true;
}

static void start(screen *on)
{
    if (screen_act(on, "new %s", on->drawn->fields_chosen(on->choices).text))
        on->panel = NULL;
}

static void take_click(screen *on, int click)
{
    on->panel_row = click / CLICKS;
    step(&on->choices[on->panel_row], click % CLICKS - CLICK_ROW);
}

static void take_key(screen *on, int key)
{
    choice *const item = &on->choices[on->panel_row];
    if (key >= '0' && key <= '9' && !item->names) {
        type_digit(on, key - '0');
        return;
    }
    finish_number(on);
    if (key >= PRESS_OWN)
        take_click(on, key - PRESS_OWN);
    else if (key == PRESS_UP || key == 'k')
        on->panel_row = (on->panel_row + on->choice_count - 1) % on->choice_count;
    else if (key == PRESS_DOWN || key == 'j' || key == '\t')
        on->panel_row = (on->panel_row + 1) % on->choice_count;
    else if (key == PRESS_LEFT || key == 'h')
        step(item, -1);
    else if (key == PRESS_RIGHT || key == 'l' || key == ' ')
        step(item, 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        step(item, key == PRESS_PAGE_UP ? BIG_STEP : -BIG_STEP);
    else if (key == PRESS_ENTER)
        start(on);
    else if (key == PRESS_ESCAPE || key == 'q')
        on->panel = NULL;
}

void open_new_game_panel(screen *on)
{
    static const panel new_game = {draw, take_key};
    on->panel = &new_game;
    on->panel_row = 0;
    on->typing_number = false;
    on->choice_count = on->drawn->offer_choices(on->view->record, on->choices);
}
