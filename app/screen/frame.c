/* One frame: the title, the game's own drawing, the status, the keys, and any panel on top. */
#include "screen.h"

#include "terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FRAME_MS = 20,
    SPINNER_MS = 150,
    CHROME_ROWS = 3, /* title, status and keys */
    USUAL_STATUS_ROWS = 2,
    LEAST_WIDTH = 30,
    LEAST_HEIGHT = 10,
    OFFER_GAP = 2,
    BOX_MARGIN = 3 /* the border and two spaces */
};

static int larger(int a, int b)
{
    return a > b ? a : b;
}

void screen_title(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui.frame.title, sizeof ui.frame.title, format, arguments);
    va_end(arguments);
}

void screen_status(text_style style, const char *format, ...)
{
    ui.frame.status.style = style;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui.frame.status.text, sizeof ui.frame.status.text, format, arguments);
    va_end(arguments);
}

void screen_advise(const char *advice)
{
    const size_t length = strlen(ui.frame.status.text);
    snprintf(ui.frame.status.text + length, sizeof ui.frame.status.text - length, "%s", advice);
}

text_style tone_style(dji_tone tone)
{
    static const text_style styles[] = {
        [DJI_PLAIN] = TEXT_PLAIN, [DJI_FAINT] = TEXT_FAINT,     [DJI_STRONG] = TEXT_STRONG,
        [DJI_GOOD] = TEXT_GOOD,   [DJI_WARNING] = TEXT_WARNING, [DJI_BAD] = TEXT_BAD};
    return styles[tone];
}

void screen_allow_status_rows(int rows)
{
    ui.frame.status_rows = larger(rows, USUAL_STATUS_ROWS);
}

void screen_offer(int key, const char *label, const char *action)
{
    if (ui.frame.offer_count == MAX_OFFERS)
        return;
    offer *const added = &ui.frame.offers[ui.frame.offer_count++];
    *added = (offer){.key = key, .action = action};
    snprintf(added->label, sizeof added->label, "%s", label);
}

static void want_frame_at(int64_t time)
{
    if (time < ui.frame.next_at)
        ui.frame.next_at = time;
}

double screen_progress(int milliseconds)
{
    const int64_t now = screen_now();
    if (!ui.animated || !ui.view->has_moved || now - ui.changed_at >= milliseconds)
        return 1;
    want_frame_at(now + FRAME_MS);
    return (double)(now - ui.changed_at) / milliseconds;
}

const char *screen_spinner(void)
{
    static const char *const unicode[] = {"▌", "▀", "▐", "▄"};
    static const char *const ascii[] = {"|", "/", "-", "\\"};
    if (!ui.animated)
        return canvas_symbol("•", "*");
    const int64_t step = screen_now() / SPINNER_MS;
    want_frame_at((step + 1) * SPINNER_MS);
    return canvas_symbol(unicode[step % 4], ascii[step % 4]);
}

static void draw_title(area whole)
{
    const int x = canvas_text(1, 0, TEXT_ACCENT, "%s", ui.view->record->rules->title);
    const int start = whole.width - 1 - canvas_width(ui.frame.title);
    if (start > x + 1)
        canvas_text(start, 0, TEXT_FAINT, "%s", ui.frame.title);
}

/* A long message grows upward over the game: a reason that is cut off is no reason. */
static void draw_status(area whole)
{
    const status_line *line = ui.message.text[0] ? &ui.message : &ui.frame.status;
    if (ui.warning.text[0])
        line = &ui.warning;
    area at = {1, 0, whole.width - 2, 0};
    const int rows = canvas_paragraph(at, 0, line->style, line->text);
    at.height =
        line == &ui.frame.status && rows > ui.frame.status_rows ? ui.frame.status_rows : rows;
    at.y = whole.height - 1 - at.height;
    canvas_fill((area){0, at.y, whole.width, at.height}, TEXT_PLAIN, " ");
    canvas_centred_paragraph(at, line->style, line->text);
}

static int offer_width(const offer *key)
{
    return canvas_width(key->label) + 1 + canvas_width(key->action) + OFFER_GAP;
}

static void draw_offers(area whole)
{
    static const offer always[] = {{'?', "?", "help"}, {'q', "q", "quit"}};
    const int fixed = ui.panel ? 0 : 2;
    int width = fixed ? offer_width(&always[0]) + offer_width(&always[1]) : 0;
    int shown = 0;
    while (shown < ui.frame.offer_count &&
           width + offer_width(&ui.frame.offers[shown]) <= whole.width + OFFER_GAP)
        width += offer_width(&ui.frame.offers[shown++]);

    const int y = whole.height - 1;
    int x = (whole.width - width + OFFER_GAP) / 2;
    for (int i = 0; i < shown + fixed; i++) {
        const offer *const key = i < shown ? &ui.frame.offers[i] : &always[i - shown];
        canvas_hotspot((area){x, y, offer_width(key) - OFFER_GAP, 1}, key->key);
        x = canvas_text(x, y, TEXT_STRONG, "%s", key->label);
        x = canvas_text(x, y, TEXT_FAINT, " %s", key->action) + OFFER_GAP;
    }
}

area frame_draw_box(area whole, int width, int height, const char *title)
{
    const int spare_x = larger(whole.width - width - 2 * BOX_MARGIN, 0);
    const int spare_y = larger(whole.height - 2 - height - 2, 0); /* above the status and keys */
    const area box = {spare_x / 2, (spare_y + 1) / 2, whole.width - spare_x,
                      whole.height - 2 - spare_y};
    const int right = box.x + box.width - 1;
    const int bottom = box.y + box.height - 1;

    canvas_hotspot(whole, PRESS_ESCAPE);
    canvas_hotspot(box, PRESS_NOTHING);
    canvas_fill(box, TEXT_ACCENT, canvas_symbol("─", "-"));
    canvas_fill((area){box.x, box.y + 1, box.width, box.height - 2}, TEXT_ACCENT,
                canvas_symbol("│", "|"));
    canvas_fill((area){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, TEXT_PLAIN, " ");
    canvas_text(box.x, box.y, TEXT_ACCENT, "%s", canvas_symbol("┌", "+"));
    canvas_text(right, box.y, TEXT_ACCENT, "%s", canvas_symbol("┐", "+"));
    canvas_text(box.x, bottom, TEXT_ACCENT, "%s", canvas_symbol("└", "+"));
    canvas_text(right, bottom, TEXT_ACCENT, "%s", canvas_symbol("┘", "+"));
    canvas_centred(box, TEXT_STRONG, " %s ", title);
    return (area){box.x + BOX_MARGIN, box.y + 1, box.width - 2 * BOX_MARGIN, box.height - 2};
}

static void draw_too_small(area whole, int width, int height)
{
    char text[128];
    snprintf(text, sizeof text, "Window too small.\nThe game needs %dx%d, and will wait. q quits.",
             width, height);
    canvas_paragraph(whole, 0, TEXT_STRONG, text);
}

static void draw_game(area whole)
{
    const dji_view *const view = ui.view;
    /* A status that ends in no stop tells of work. */
    const size_t length = strlen(view->status.text);
    if (length > 0 && !strchr(".?", view->status.text[length - 1]) && screen_is_busy())
        screen_status(TEXT_PLAIN, "%s %s", screen_spinner(), view->status.text);
    else
        screen_status(tone_style(view->tone), "%s", view->status.text);
    screen_title("%s", view->title.text);
    ui.drawn->draw(view, (area){0, 1, whole.width, whole.height - CHROME_ROWS});
    draw_title(whole);
    if (view->failure.text[0] != '\0')
        screen_status(TEXT_BAD, "%s", dji_sentence_of(view->failure.text).text);
    if (ui.panel) {
        hotspots_clear();
        ui.frame.offer_count = 0;
        ui.frame.status.text[0] = '\0';
        ui.panel->draw(whole);
    }
    draw_status(whole);
    draw_offers(whole);
}

void frame_draw(void)
{
    const area whole = terminal_begin_frame();
    const area body = ui.drawn->least_body(ui.view);
    const int width = larger(body.width, LEAST_WIDTH);
    const int height = larger(body.height + CHROME_ROWS, LEAST_HEIGHT);
    ui.frame = (frame){.status_rows = USUAL_STATUS_ROWS, .next_at = NEVER};
    ui.frame.too_small = whole.width < width || whole.height < height;
    if (ui.frame.too_small)
        draw_too_small(whole, width, height);
    else
        draw_game(whole);
    terminal_show_frame();
}
