/* One frame: the title, the game's own drawing, the status, the keys, and any panel on top. */
#include "screen.h"

#include <curses.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

enum {
    FRAME_MS = 20,
    SPINNER_MS = 150,
    CHROME_ROWS = 3, /* title, status and keys */
    USUAL_STATUS_ROWS = 2,
    LEAST_WIDTH = 30,
    LEAST_HEIGHT = 10,
    MAX_OFFERS = 12,
    OFFER_GAP = 2
};

typedef struct offer {
    int key;
    char label[16];
    const char *action;
} offer;

/* What the view has said while drawing this frame. */
static struct frame {
    dji_phrase title;
    status_line status;
    int status_rows; /* the most that it may take */
    offer offers[MAX_OFFERS];
    int offer_count;
    int64_t next_at; /* when another is wanted */
} frame;

void screen_title(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(frame.title.text, sizeof frame.title.text, format, arguments);
    va_end(arguments);
}

void screen_status(text_style style, const char *format, ...)
{
    frame.status.style = style;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(frame.status.words.text, sizeof frame.status.words.text, format, arguments);
    va_end(arguments);
}

void screen_advise(const char *advice)
{
    dji_phrase_add(&frame.status.words, "%s", advice);
}

void screen_allow_status_rows(int rows)
{
    frame.status_rows = MAX(rows, USUAL_STATUS_ROWS);
}

void screen_offer(int key, const char *label, const char *action)
{
    if (frame.offer_count == MAX_OFFERS)
        return;
    offer *const added = &frame.offers[frame.offer_count++];
    *added = (offer){.key = key, .action = action};
    snprintf(added->label, sizeof added->label, "%s", label);
}

double screen_progress(int milliseconds)
{
    const int64_t now = terminal_now();
    if (!ui.animated || !ui.view->has_moved || now - ui.changed_at >= milliseconds)
        return 1;
    frame.next_at = MIN(frame.next_at, now + FRAME_MS);
    return (double)(now - ui.changed_at) / milliseconds;
}

const char *screen_spinner(void)
{
    static const char *const unicode[] = {"▌", "▀", "▐", "▄"};
    static const char *const ascii[] = {"|", "/", "-", "\\"};
    if (!ui.animated)
        return canvas_symbol("•", "*");
    const int64_t step = terminal_now() / SPINNER_MS;
    frame.next_at = MIN(frame.next_at, (step + 1) * SPINNER_MS);
    return canvas_symbol(unicode[step % 4], ascii[step % 4]);
}

static void draw_title(area whole)
{
    const int x = canvas_text(1, 0, TEXT_ACCENT, "%s", ui.view->record->rules->title);
    const int start = whole.width - 1 - canvas_width(frame.title.text);
    if (start > x + 1)
        canvas_text(start, 0, TEXT_FAINT, "%s", frame.title.text);
}

/* A long message grows upward over the game: a reason that is cut off is no reason. */
static void draw_status(area whole)
{
    const status_line *line = ui.message.words.text[0] ? &ui.message : &frame.status;
    if (ui.warning.words.text[0])
        line = &ui.warning;
    area at = {1, 0, whole.width - 2, 0};
    const int rows = canvas_paragraph(at, 0, line->style, line->words.text);
    at.height = line == &frame.status && rows > frame.status_rows ? frame.status_rows : rows;
    at.y = whole.height - 1 - at.height;
    canvas_fill((area){0, at.y, whole.width, at.height}, TEXT_PLAIN, " ");
    canvas_centred_paragraph(at, line->style, line->words.text);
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
    while (shown < frame.offer_count &&
           width + offer_width(&frame.offers[shown]) <= whole.width + OFFER_GAP)
        width += offer_width(&frame.offers[shown++]);

    const int y = whole.height - 1;
    int x = (whole.width - width + OFFER_GAP) / 2;
    for (int i = 0; i < shown + fixed; i++) {
        const offer *const key = i < shown ? &frame.offers[i] : &always[i - shown];
        canvas_hotspot((area){x, y, offer_width(key) - OFFER_GAP, 1}, key->key);
        x = canvas_text(x, y, TEXT_STRONG, "%s", key->label);
        x = canvas_text(x, y, TEXT_FAINT, " %s", key->action) + OFFER_GAP;
    }
}

static void draw_game(area whole)
{
    const dji_view *const view = ui.view;
    /* A status that ends in no stop tells of work. */
    const size_t length = strlen(view->status.text);
    if (length > 0 && !strchr(".?", view->status.text[length - 1]) && screen_is_busy())
        screen_status(TEXT_PLAIN, "%s %s", screen_spinner(), view->status.text);
    else
        frame.status = (status_line){view->status, (text_style)view->tone};
    frame.title = view->title;
    ui.drawn->draw(view, (area){0, 1, whole.width, whole.height - CHROME_ROWS});
    draw_title(whole);
    if (view->failure.text[0] != '\0')
        frame.status = (status_line){dji_sentence_of(view->failure.text), TEXT_BAD};
    if (ui.panel) {
        canvas_hotspot(whole, PRESS_NOTHING);
        frame.offer_count = 0;
        frame.status.words.text[0] = '\0';
        ui.panel->draw(whole);
    }
    draw_status(whole);
    draw_offers(whole);
}

int64_t frame_draw(void)
{
    erase();
    const area whole = {0, 0, COLS, LINES};
    const area body = ui.drawn->least_body(ui.view);
    const int width = MAX(body.width, LEAST_WIDTH);
    const int height = MAX(body.height + CHROME_ROWS, LEAST_HEIGHT);
    frame = (struct frame){.status_rows = USUAL_STATUS_ROWS, .next_at = NEVER};
    ui.too_small = whole.width < width || whole.height < height;
    if (ui.too_small)
        canvas_paragraph(
            whole, 0, TEXT_STRONG,
            dji_phrase_of("Window too small.\nThe game needs %dx%d, and will wait. q quits.", width,
                          height)
                .text);
    else
        draw_game(whole);
    move(LINES - 1, COLS - 1); /* some terminals cannot hide the cursor */
    refresh();
    return frame.next_at;
}
