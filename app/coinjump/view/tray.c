/* The tray of coins. From the top it has air to hop through, the coins, their indices, the cursor,
 * and under a row that scrolls, a bar that shows the whole. */
#include "view.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

enum {
    RIM = 2, /* columns of tray beyond the cells at each end */
    LARGEST_COIN = 13,
    SCROLLING_COIN = 3,
    NARROWEST = 3, /* a pitch at which coins are only two columns wide */
    REACH = 2
};

/* --- Its shape --- */

static tray shape_of(int size, int length, int width)
{
    /* The smallest coin is a letter. Coins close up by a column, and letters by two, if that shows
     * the whole row and leaves a space between its indices. */
    const int usual = size > 1 ? disc_pitch(size) : 5;
    const int room = width - 2 * RIM;
    const int closest = size == 1 && length <= 100 ? NARROWEST : usual - 1;
    const int pitch = room / length >= closest ? MIN(usual, room / length) : usual;
    const int visible = MIN(length, room / pitch);

    return (tray){.size = size,
                  .pitch = pitch,
                  .visible = visible,
                  .within.width = visible * pitch + 2 * RIM - (pitch % 2 == 0),
                  .within.height = 2 * size + 2 + (size > 1) + (visible < length)};
}

tray tray_fit(int length, int width, int height)
{
    /* Only an odd size has a middle row for a letter. */
    for (int size = LARGEST_COIN; size > 0; size -= 2) {
        const tray whole = shape_of(size, length, width);
        if (whole.visible == length && whole.within.height <= height)
            return whole;
    }

    const tray large = shape_of(SCROLLING_COIN, length, width);
    const bool will_do = large.within.height <= height && large.visible > 4 * REACH;
    return will_do ? large : shape_of(1, length, width);
}

int tray_scroll(const tray *t, int length, int first, int cursor)
{
    if (first < 0)
        first = cursor + 1 - t->visible / 2;
    first = clamp(first, cursor + REACH + 1 - t->visible, cursor - REACH);
    return clamp(first, 0, length - t->visible);
}

static int middle_x(const tray *t, int index)
{
    return t->within.x + RIM + (index - t->first) * t->pitch + (t->pitch - 1) / 2;
}

static int indices_y(const tray *t)
{
    return t->within.y + 2 * t->size;
}

static int cursor_y(const tray *t)
{
    return indices_y(t) + 1 + (t->size > 1);
}

/* --- The coins --- */

/* What is worked out once for a frame. */
typedef struct scene {
    const tray *tray;
    disc flying;
    int jam; /* as dji_row_find_jam gives it, once the last coin has landed */
} scene;

/* A disc the size and place of a cell. */
static disc socket_at(const tray *t, int index)
{
    return (disc){.x = middle_x(t, index) + 0.5, .y = t->within.y + 1.5 * t->size, .size = t->size};
}

/* A slide eases along the tray; a jump also rises on a parabola, just clear of the coin between. */
static disc coin_in_flight(const tray *t)
{
    const int cells = t->last.number[DJI_TO] - t->last.number[DJI_FROM];
    const double time = t->progress;
    disc coin = socket_at(t, t->last.number[DJI_FROM]);

    coin.is_x = cells > 0;
    coin.x += cells * t->pitch * time * time * (3 - 2 * time);
    if (dji_is_jump(t->last))
        coin.y -= t->size * 4 * time * (1 - time);
    return coin;
}

/* Finds the coin that rests in a cell. If there is none, *coin is still the cell's outline. */
static bool coin_at(const scene *s, int index, disc *coin)
{
    const tray *t = s->tray;
    const char cell = dj_row_cells(t->row)[index];

    *coin = socket_at(t, index);
    coin->is_x = cell == DJ_TAIL;
    if (t->row->distance == 0 && t->progress == 1)
        coin->look = DISC_WINNING;
    else if (s->jam >= 0)
        coin->look = index >= s->jam && index < s->jam + DJI_JAM_CELLS ? DISC_MARKED : DISC_FADED;
    else if (index == t->cursor)
        coin->look = DISC_MARKED;
    return cell != DJ_GAP && (t->progress == 1 || index != t->last.number[DJI_TO]);
}

/* The tray is a slab with rounded corners, around the coins and their indices. */
static bool slab_covers(const tray *t, double x, double y)
{
    const double radius = t->size == 1 ? 0.01 : 1;
    const double left = t->within.x + 1 + radius * CELL_ASPECT;
    const double right = t->within.x + t->within.width - 1 - radius * CELL_ASPECT;
    const double top = t->within.y + t->size - 0.5 + radius;
    const double bottom = indices_y(t) + (t->size == 1 ? 1 : 1.5) - radius;
    const double across = (x - fmin(fmax(x, left), right)) / CELL_ASPECT;
    const double down = y - fmin(fmax(y, top), bottom);

    return across * across + down * down <= radius * radius;
}

static ink paint(const void *painted, double x, double y)
{
    static const ink inks[2][2] = {{INK_O, INK_X}, {INK_O_FADED, INK_X_FADED}};
    const scene *s = painted;
    const tray *t = s->tray;
    const int nearest = (int)lround((x - socket_at(t, t->first).x) / t->pitch);
    disc coin;
    const bool has_coin = coin_at(s, t->first + clamp(nearest, 0, t->visible - 1), &coin);

    if (t->progress < 1 && t->size > 1 && disc_covers(&s->flying, x, y))
        return disc_ink(&s->flying, x, y);
    if (t->size == 1 && fabs(y - coin.y) < 0.5 &&
        fabs(x - coin.x) < (t->pitch > NARROWEST ? 1.5 : 1))
        return has_coin && canvas.has_colour ? inks[coin.look == DISC_FADED][coin.is_x] : INK_NONE;
    if (disc_covers(&coin, x, y))
        return has_coin ? disc_ink(&coin, x, y) : INK_NONE;
    return slab_covers(t, x, y) ? INK_BOARD : INK_NONE;
}

static void draw_letter(const tray *t, const disc *coin)
{
    static const text_style styles[2][2] = {{TEXT_O, TEXT_X}, {TEXT_O_FADED, TEXT_X_FADED}};

    if (t->pitch > NARROWEST)
        disc_letter(coin);
    else
        canvas_text((int)coin->x, (int)floor(coin->y), styles[coin->look == DISC_FADED][coin->is_x],
                    "%c", coin->is_x ? DJ_TAIL : DJ_HEAD);
}

/* --- The marks around them --- */

/* A line that turns up at both ends, and reaches so far to each side of x. */
static void draw_cup(int x, int y, int reach, text_style style)
{
    canvas_fill((area){x - reach, y, 2 * reach, 1}, style, canvas_symbol("─", "-"));
    canvas_text(x - reach, y, style, "%s", canvas_symbol("└", "\\"));
    canvas_text(x + reach, y, style, "%s", canvas_symbol("┘", "/"));
}

/* Where the slab cannot be painted, cups or underscores show the gaps. */
static void draw_cell(const scene *s, int index)
{
    const tray *t = s->tray;
    const bool has_slab = canvas.has_colour && canvas.has_unicode;
    const text_style usual = has_slab ? TEXT_BOARD : TEXT_PLAIN;
    const int x = middle_x(t, index);
    const int top = t->within.y + t->size;
    const int reach = (t->pitch - 1) / 2;
    const int digits = snprintf(NULL, 0, "%d", index);
    disc coin;
    const bool has_coin = coin_at(s, index, &coin);

    if (has_coin && !(t->progress < 1 && disc_covers(&s->flying, coin.x, coin.y)))
        draw_letter(t, &coin);
    else if (!has_coin && !has_slab && t->size == 1)
        canvas_text(x, top, TEXT_FAINT, "%c", DJ_GAP);
    if (!has_slab && t->size > 1 && 2 * reach > digits)
        draw_cup(x, indices_y(t), reach, TEXT_FAINT);
    canvas_text(x - digits / 2, indices_y(t), index == t->cursor ? TEXT_SELECTED : usual, "%d",
                index);
    if (index == t->cursor)
        canvas_text(x, cursor_y(t), TEXT_ACCENT, "%s", canvas_symbol("▲", "^"));
    canvas_hotspot((area){x - reach, top, t->pitch, cursor_y(t) + 1 - top}, PRESS_CELL + index);
}

/* An arrow under the tray, from a hinted coin to its gap. */
static void draw_hint(const tray *t)
{
    const int from = middle_x(t, t->hint->number[DJI_FROM]);
    const int to = middle_x(t, t->hint->number[DJI_TO]);

    canvas_fill((area){MIN(from, to), cursor_y(t), abs(to - from) + 1, 1}, TEXT_GOOD,
                canvas_symbol("─", "-"));
    canvas_text(to, cursor_y(t), TEXT_GOOD, "%s",
                from < to ? canvas_symbol("►", ">") : canvas_symbol("◄", "<"));
}

/* The whole row in a line: every cell if there is room, and otherwise a thumb on a track. */
static void draw_scroll_bar(const tray *t)
{
    const int length = t->row->length;
    const int columns = MIN(length, t->within.width - 2);
    area spot = {t->within.x + (t->within.width - columns) / 2, cursor_y(t) + 1, 1, 1};

    for (int column = 0; column < columns; column++, spot.x++) {
        const int first = column * length / columns;
        const int end = (column + 1) * length / columns;
        const bool in_view = end > t->first && first < t->first + t->visible;
        const char cell = dj_row_cells(t->row)[first];
        if (columns < length)
            canvas_fill(spot, in_view ? TEXT_ACCENT : TEXT_FAINT,
                        in_view ? canvas_symbol("█", "#") : canvas_symbol("─", "-"));
        else
            canvas_text(spot.x, spot.y, in_view ? cell_style(cell) : TEXT_FAINT, "%c",
                        in_view ? cell : tolower(cell));
        canvas_hotspot(spot, PRESS_OWN + (first + end - 1) / 2);
    }
}

static void draw_scroll_arrow(const tray *t, int x, const char *arrow, int key)
{
    canvas_text(x, t->within.y + t->size * 3 / 2, TEXT_ACCENT, "%s", arrow);
    canvas_hotspot((area){x - (x > t->within.x), t->within.y + t->size, RIM, t->size}, key);
}

void tray_draw(const tray *t)
{
    const scene s = {t, coin_in_flight(t), t->progress < 1 ? -1 : dji_row_find_jam(t->row)};
    const int end = t->first + t->visible;

    picture_paint(t->within, paint, &s);
    if (t->hint != NULL)
        draw_hint(t);
    if (s.jam >= t->first && s.jam + DJI_JAM_CELLS <= end) {
        draw_cup(middle_x(t, s.jam + 1), cursor_y(t), t->pitch, TEXT_BAD);
        canvas_text(middle_x(t, s.jam + 1) - 2, cursor_y(t), TEXT_BAD, " jam ");
    }
    for (int index = t->first; index < end; index++)
        draw_cell(&s, index);
    if (t->progress < 1)
        draw_letter(t, &s.flying);
    if (t->visible < t->row->length)
        draw_scroll_bar(t);
    if (t->first > 0)
        draw_scroll_arrow(t, t->within.x, canvas_symbol("◄", "<"), PRESS_PAGE_UP);
    if (end < t->row->length)
        draw_scroll_arrow(t, t->within.x + t->within.width - 1, canvas_symbol("►", ">"),
                          PRESS_PAGE_DOWN);
}
