/* The panels that open over the game: help, the new-game dialogue, and a question. */
#include "screen.h"

#include "store.h"

#include <core/span.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <wctype.h>

enum { BOX_MARGIN = 3 /* the border and two spaces */ };

/* Clears and frames a box, and makes a click outside it close the panel. Returns its inside, which
 * has the width and height that are wanted unless the screen is too small. */
static area draw_box(area whole, int width, int height, const char *title)
{
    const int spare_x = MAX(whole.width - width - 2 * BOX_MARGIN, 0);
    const int spare_y = MAX(whole.height - 2 - height - 2, 0); /* above the status and keys */
    const area box = {spare_x / 2, (spare_y + 1) / 2, whole.width - spare_x,
                      whole.height - 2 - spare_y};
    canvas_hotspot(whole, PRESS_ESCAPE);
    canvas_hotspot(box, PRESS_NOTHING);
    canvas_fill(box, TEXT_PLAIN, " ");
    canvas_border(box, true);
    canvas_centred(box, TEXT_STRONG, " %s ", title);
    return (area){box.x + BOX_MARGIN, box.y + 1, box.width - 2 * BOX_MARGIN, box.height - 2};
}

/* --- Help: the rules and every key; or else the cards that found no room --- */

enum { HELP_WIDTH = 64, KEYS_WIDTH = 14 };

static struct {
    bool shows_cards;
    int scrolled;
} help;

/* Draws the text from its row `skip` on, and returns how many rows it has in all. */
static int draw_help_text(area within, int skip)
{
    int rows = 0;
    if (help.shows_cards) {
        for (int i = 0; i < ui.view->card_count; i++)
            rows +=
                canvas_paragraph(within, skip - rows, TEXT_PLAIN, ui.view->cards[i].text.text) + 1;
        return rows - 1;
    }
    const screen_keys *const keys = &ui.drawn->keys[ui.view->kind];
    const char *const about = keys->about ? keys->about : ui.view->record->rules->summary;
    const area actions = {within.x + KEYS_WIDTH, within.y, within.width - KEYS_WIDTH,
                          within.height};
    rows = canvas_paragraph(within, skip, TEXT_PLAIN, about) + 1;
    char names[KEYS_WIDTH + 1];
    char action[200];
    int length = 0;
    for (const char *at = keys->help;
         sscanf(at, " %14[^\t] %199[^\n]%n", names, action, &length) == 2; at += length) {
        canvas_paragraph(within, skip - rows, TEXT_STRONG, names);
        rows += canvas_paragraph(actions, skip - rows, TEXT_PLAIN, action);
    }
    return rows;
}

static void draw_help(area whole)
{
    const int height = draw_help_text((area){.width = HELP_WIDTH}, 0);
    const area inside = draw_box(whole, HELP_WIDTH, height, help.shows_cards ? "Why" : "Help");
    const int hidden = draw_help_text((area){.width = inside.width}, 0) - inside.height;
    help.scrolled = MAX(MIN(help.scrolled, hidden), 0);
    draw_help_text(inside, help.scrolled);
    screen_offer(PRESS_ESCAPE, "Esc", "close");
    if (hidden > 0)
        screen_offer(PRESS_DOWN, canvas_symbol("↑↓", "j/k"), "scroll");
}

static void take_help_key(int key)
{
    if (key == PRESS_DOWN || key == PRESS_PAGE_DOWN || key == 'j')
        help.scrolled++;
    else if (key == PRESS_UP || key == PRESS_PAGE_UP || key == 'k')
        help.scrolled -= help.scrolled > 0;
    else
        ui.panel = NULL;
}

void screen_explain(explanation what)
{
    static const panel helping = {draw_help, take_help_key};
    ui.panel = &helping;
    help.scrolled = 0;
    help.shows_cards = what == EXPLAIN_CARDS;
}

/* --- A new game: a row for each thing that the game lets a player choose --- */

enum { PANEL_WIDTH = 40, VALUE_WIDTH = 12, NARROW_VALUE_WIDTH = 9, ARROW_WIDTH = 3, BIG_STEP = 10 };

/* A click in a row is PRESS_OWN + CLICKS * row + one of these. */
enum { CLICK_LESS, CLICK_ROW, CLICK_MORE, CLICKS };

static struct {
    choice rows[MAX_CHOICES];
    int count;
    int at;
    bool is_typing; /* the last key was a digit of that row's number */
} menu;

static void draw_choice(int index, area row)
{
    const choice *const item = &menu.rows[index];
    const bool chosen = index == menu.at;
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

static void draw_menu(area whole)
{
    const int airy_height = 2 * menu.count + 5;
    const area inside = draw_box(whole, PANEL_WIDTH, airy_height, "New game");
    const bool airy = inside.height == airy_height;
    area row = {inside.x, inside.y + airy, inside.width, 1};
    for (int i = 0; i < menu.count; i++, row.y += 1 + airy)
        draw_choice(i, row);

    const choice *const chosen = &menu.rows[menu.at];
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
static void step(int by)
{
    choice *const item = &menu.rows[menu.at];
    item->value += by;
    if (item->value < item->least)
        item->value = item->names ? item->most : item->least;
    if (item->value > item->most)
        item->value = item->names ? item->least : item->most;
}

static void take_menu_key(int key)
{
    choice *const item = &menu.rows[menu.at];
    const int typed = menu.is_typing ? 10 * item->value : 0;
    menu.is_typing = key >= '0' && key <= '9' && !item->names;
    if (menu.is_typing) {
        item->value = (typed + key - '0' <= item->most ? typed : 0) + key - '0';
        return;
    }
    step(0); /* the first digits of a number may be too small, until it is finished */
    if (key >= PRESS_OWN) {
        menu.at = (key - PRESS_OWN) / CLICKS;
        step((key - PRESS_OWN) % CLICKS - CLICK_ROW);
    } else if (key == PRESS_UP || key == 'k') {
        menu.at = (menu.at + menu.count - 1) % menu.count;
    } else if (key == PRESS_DOWN || key == 'j' || key == '\t') {
        menu.at = (menu.at + 1) % menu.count;
    } else if (key == PRESS_LEFT || key == 'h') {
        step(-1);
    } else if (key == PRESS_RIGHT || key == 'l' || key == ' ') {
        step(1);
    } else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN) {
        step(key == PRESS_PAGE_UP ? BIG_STEP : -BIG_STEP);
    } else if (key == PRESS_ESCAPE || key == 'q' ||
               (key == PRESS_ENTER &&
                screen_act("new %s", ui.drawn->fields_chosen(menu.rows).text))) {
        ui.panel = NULL;
    }
}

void open_new_game_panel(void)
{
    static const panel choosing = {draw_menu, take_menu_key};
    ui.panel = &choosing;
    menu.count = ui.drawn->offer_choices(ui.view->record, menu.rows);
    menu.at = 0;
    menu.is_typing = false;
}

/* --- A question, such as where to save, and the line on which it is answered --- */

/* Below it are two rows for a refusal, and the keys. */
enum { ROWS_BELOW = 3 };

static struct question {
    const char *text;
    const char *action; /* NULL if the answer is a file to save to */
    bool needs_consent; /* to replace that file, which one more Enter gives */
    char answer[FIELD_SIZE];
} question;

/* The last answer that named a file. It is offered again. */
static char last_file[FIELD_SIZE];

static void draw_question(area whole)
{
    area above = {1, 0, whole.width - 2, 0};
    const int y = whole.height - ROWS_BELOW - 1;
    above.height = canvas_paragraph(above, 0, TEXT_PLAIN, question.text);
    above.y = y - above.height;

    canvas_fill((area){0, above.y - 1, whole.width, whole.height}, TEXT_PLAIN, " ");
    canvas_fill((area){1, above.y - 1, above.width, 1}, TEXT_FAINT, canvas_symbol("─", "-"));
    canvas_paragraph(above, 0, TEXT_PLAIN, question.text);
    const int end =
        canvas_text(1, y, TEXT_STRONG, "> %s", field_tail(question.answer, whole.width - 4));
    canvas_text(end, y, TEXT_SELECTED, " ");

    screen_offer(PRESS_ENTER, "Enter", question.needs_consent ? "replace it" : "done");
    screen_offer(PRESS_ESCAPE, "Esc", "cancel");
    screen_offer(CONTROL_U, "Ctrl-U", "clear");
}

static bool take_answer(void)
{
    const char *const answer = dji_trim(question.answer);
    if (question.action)
        return screen_act("%s %s", question.action, answer);
    snprintf(last_file, sizeof last_file, "%s", answer);
    if (answer[0] != '\0')
        return screen_save(last_file, question.needs_consent);
    screen_say(TEXT_BAD, "Type a file name first.");
    return false;
}

static void take_answer_key(int key)
{
    question.needs_consent &= key == PRESS_ENTER;
    if (key != PRESS_ENTER && key != PRESS_ESCAPE)
        field_take_key(question.answer, key);
    else if (key == PRESS_ESCAPE || take_answer())
        ui.panel = NULL;
}

void screen_ask(const char *text, const char *action)
{
    static const panel asking = {draw_question, take_answer_key};
    ui.panel = &asking;
    question = (struct question){.text = text, .action = action};
}

void open_save_panel(void)
{
    screen_ask(ui.view->kind == DJI_LESSON ? "Save your table as CSV, for a spreadsheet. File name:"
                                           : "Save the game. File name:",
               NULL);
    memcpy(question.answer, last_file, sizeof last_file);
}

bool screen_save(const char *name, bool has_consent)
{
    dji_refusal why;
    const save_status status = save_session(ui.sitting->session, name, has_consent, &why);
    if (status == SAVE_DONE)
        screen_say(TEXT_GOOD, "Saved to %s.", dji_echo(name).text);
    else
        screen_refuse(&why);
    if (status == SAVE_NEEDS_CONSENT) {
        open_save_panel();
        snprintf(question.answer, sizeof question.answer, "%s", name);
        question.needs_consent = true;
        dji_phrase_add(&ui.message.words, " Press Enter to replace it, or change the name.");
    }
    return status == SAVE_DONE;
}

/* --- A line of text that the player edits --- */

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool field_take_key(char text[FIELD_SIZE], int key)
{
    char *end = strchr(text, '\0');
    if (key == PRESS_BACKSPACE) {
        while (end > text && continues_character(*--end))
            continue;
    } else if (key == CONTROL_U) {
        end = text;
    } else if (key >= PRESS_LEFT || !iswprint((wint_t)key)) {
        return false;
    } else if (end - text + MB_LEN_MAX < FIELD_SIZE) {
        const int added = wctomb(end, (wchar_t)key);
        end += MAX(added, 0);
    }
    *end = '\0';
    return true;
}

const char *field_tail(const char *text, int width)
{
    while (canvas_width(text) >= width || continues_character(*text))
        text++;
    return text;
}
