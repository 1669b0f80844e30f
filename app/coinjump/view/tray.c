/* The tray of coins. From the top it has air to hop through, the coins, their indices, the cursor,
 * and under a row that scrolls, a bar that shows the whole. */
#include "view.h"

#include "screen/view.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    RIM = 2, /* columns of tray beyond the cells at each end */
    LARGEST_COIN = 13,
    SCROLLING_COIN = 3,
    NARROWEST = 3, /* a pitch at which coins are only two columns wide */
    REACH = 2
};

static tray_shape shape_of(int size, int length, int width)
{
    /* The smallest coin is a letter. Coins close up by a column, and letters by two, if that shows
     * the whole row and leaves a space between its indices. */
    const int usual = size > 1 ? disc_pitch(size) : 5;
    const int room = width - 2 * RIM;
    const int closest = size == 1 && length <= 100 ? NARROWEST : usual - 1;
    const int whole = room / length; /* the widest pitch that shows every cell */
    const int pitch = whole >= closest && whole < usual ? whole : usual;
    const int visible = length * pitch <= room ? length : room / pitch;

    return (tray_shape){.size = size,
                        .pitch = pitch,
                        .visible = visible,
                        .width = visible * pitch + 2 * RIM - (pitch % 2 == 0),
                        .height = 2 * size + 2 + (size > 1) + (visible < length)};
}

tray_shape tray_fit(int length, int width, int height)
{
    /* Only an odd size has a middle row for a letter. */
    for (int size = LARGEST_COIN; size > 0; size -= 2) {
        const tray_shape whole = shape_of(size, length, width);
        if (whole.visible == length && whole.height <= height)
            return whole;
    }

    const tray_shape large = shape_of(SCROLLING_COIN, length, width);
    return large.height <= height && large.visible > 4 * REACH ? large : shape_of(1, length, width);
}

static int clamp(int value, int least, int most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

int tray_scroll(tray_shape shape, int length, int first, int cursor)
{
    if (first < 0)
        first = cursor + 1 - shape.visible / 2;
    first = clamp(first, cursor + REACH + 1 - shape.visible, cursor - REACH);
    return clamp(first, 0, length - shape.visible);
}

/* A tray in its place on the screen. */
typedef struct tray {
    tray_shape shape;
    area within;
    const tray_scene *scene;
    int coins_y;   /* the coins' top row */
    int indices_y; /* the row under them */
    bool in_flight;
    disc flying;
    int jam; /* as dji_row_find_jam gives it, once the last coin has landed */
} tray;

static bool slab_shows(void)
{
    return canvas_has_colour() && canvas_has_unicode();
}

static bool is_move(dji_move move)
{
    return move.number[DJI_FROM] != move.number[DJI_TO];
}

static int cell_x(const tray *t, int index)
{
    return t->within.x + RIM + (index - t->scene->first) * t->shape.pitch;
}

static int middle_x(const tray *t, int index)
{
    return cell_x(t, index) + (t->shape.pitch - 1) / 2;
}

/* A disc the size and place of a cell. */
static disc socket_at(const tray *t, int index)
{
    return (disc){.x = middle_x(t, index) + 0.5,
                  .y = t->coins_y + t->shape.size / 2.0,
                  .size = t->shape.size};
}

/* Finds the coin that rests in a cell. If there is none, *coin is still the cell's outline. */
static bool coin_at(const tray *t, int index, disc *coin)
{
    const tray_scene *scene = t->scene;
    const char *cells = dj_row_cells(scene->row);

    *coin = socket_at(t, index);
    coin->is_x = cells[index] == DJ_TAIL;
    if (dj_row_distance(scene->row) == 0 && !t->in_flight)
        coin->look = DISC_WINNING;
    else if (t->jam >= 0)
        coin->look = index >= t->jam && index < t->jam + DJI_JAM_CELLS ? DISC_MARKED : DISC_FADED;
    else if (index == scene->cursor)
        coin->look = DISC_MARKED;
    return cells[index] != DJ_GAP && !(t->in_flight && index == scene->moving.number[DJI_TO]);
}

/* A slide eases along the tray; a jump also rises on a parabola, just clear of the coin between. */
static disc coin_in_flight(const tray *t)
{
    const int from = t->scene->moving.number[DJI_FROM];
    const int to = t->scene->moving.number[DJI_TO];
    const double time = t->scene->progress;
    disc coin = socket_at(t, from);

    coin.is_x = from < to;
    coin.x += (to - from) * t->shape.pitch * time * time * (3 - 2 * time);
    if (dji_is_jump(t->scene->moving))
        coin.y -= t->shape.size * 4 * time * (1 - time);
    return coin;
}

/* The tray is a slab with rounded corners, around the coins and their indices. */
static bool slab_covers(const tray *t, double x, double y)
{
    const bool is_small = t->shape.size == 1;
    const double radius = is_small ? 0.01 : 1;
    const double left = t->within.x + 1 + radius * CELL_ASPECT;
    const double right = t->within.x + t->within.width - 1 - radius * CELL_ASPECT;
    const double top = t->coins_y - 0.5 + radius;
    const double bottom = t->indices_y + (is_small ? 1 : 1.5) - radius;
    const double across = (x - fmin(fmax(x, left), right)) / CELL_ASPECT;
    const double down = y - fmin(fmax(y, top), bottom);

    return across * across + down * down <= radius * radius;
}

static ink plain_ink(const disc *coin)
{
    if (coin->look == DISC_FADED)
        return coin->is_x ? INK_X_FADED : INK_O_FADED;
    return coin->is_x ? INK_X : INK_O;
}

static void draw_letter(const tray *t, const disc *coin)
{
    static const text_style styles[2][2] = {{TEXT_O, TEXT_X}, {TEXT_O_FADED, TEXT_X_FADED}};

    if (t->shape.pitch > NARROWEST)
        disc_letter(coin);
    else
        canvas_text((int)coin->x, (int)floor(coin->y), styles[coin->look == DISC_FADED][coin->is_x],
                    "%c", coin->is_x ? DJ_TAIL : DJ_HEAD);
}

static ink paint_tray(const void *scene, double x, double y)
{
    const tray *t = scene;
    const int first = t->scene->first;
    const int nearest = first + (int)lround((x - socket_at(t, first).x) / t->shape.pitch);
    disc coin;
    const bool has_coin = coin_at(t, clamp(nearest, first, first + t->shape.visible - 1), &coin);

    if (t->in_flight && t->shape.size > 1 && disc_covers(&t->flying, x, y))
        return disc_ink(&t->flying, x, y);
    if (t->shape.size == 1 && fabs(y - coin.y) < 0.5 &&
        fabs(x - coin.x) < (t->shape.pitch == NARROWEST ? 1 : 1.5))
        return has_coin && canvas_has_colour() ? plain_ink(&coin) : INK_NONE;
    if (disc_covers(&coin, x, y))
        return has_coin ? disc_ink(&coin, x, y) : INK_NONE;
    return slab_covers(t, x, y) ? INK_BOARD : INK_NONE;
}

/* Where the slab cannot be painted, each cell has a cup of lines, so that the gaps show. */
static void draw_index(const tray *t, int index)
{
    const area under = {cell_x(t, index), t->indices_y, (t->shape.pitch - 1) | 1, 1};
    const int digits = snprintf(NULL, 0, "%d", index);
    const int x = middle_x(t, index) - digits / 2;
    const text_style usual = slab_shows() ? TEXT_BOARD : TEXT_PLAIN;

    if (!slab_shows() && under.width > digits + 1 && t->shape.size > 1) {
        canvas_fill(under, TEXT_FAINT, canvas_symbol("─", "-"));
        canvas_text(under.x, under.y, TEXT_FAINT, "%s", canvas_symbol("└", "\\"));
        canvas_text(under.x + under.width - 1, under.y, TEXT_FAINT, "%s", canvas_symbol("┘", "/"));
    }
    canvas_text(x, under.y, index == t->scene->cursor ? TEXT_SELECTED : usual, "%d", index);
}

static int cursor_y(const tray *t)
{
    return t->indices_y + 1 + (t->shape.size > 1);
}

/* An arrow under the tray, from a hinted coin to its gap. */
static void draw_hint(const tray *t)
{
    const int from = middle_x(t, t->scene->hint.number[DJI_FROM]);
    const int to = middle_x(t, t->scene->hint.number[DJI_TO]);
    const int y = cursor_y(t);

    canvas_fill((area){from < to ? from : to, y, abs(to - from) + 1, 1}, TEXT_GOOD,
                canvas_symbol("─", "-"));
    canvas_text(to, y, TEXT_GOOD, "%s",
                from < to ? canvas_symbol("►", ">") : canvas_symbol("◄", "<"));
}

/* A bracket under the coins that are jammed. */
static void draw_jam(const tray *t)
{
    const int left = middle_x(t, t->jam);
    const area under = {left, cursor_y(t), (DJI_JAM_CELLS - 1) * t->shape.pitch + 1, 1};

    canvas_fill(under, TEXT_BAD, canvas_symbol("─", "-"));
    canvas_text(left, under.y, TEXT_BAD, "%s", canvas_symbol("└", "\\"));
    canvas_text(left + under.width - 1, under.y, TEXT_BAD, "%s", canvas_symbol("┘", "/"));
    canvas_centred(under, TEXT_BAD, " jam ");
}

/* The whole row in a line: every cell if there is room, and otherwise a thumb on a track. */
static void draw_scroll_bar(const tray *t, area line)
{
    const int length = dj_row_length(t->scene->row);
    const int columns = length < line.width ? length : line.width;
    const int left = line.x + (line.width - columns) / 2;

    for (int column = 0; column < columns; column++) {
        const int first = column * length / columns;
        const int end = (column + 1) * length / columns;
        const bool in_view = end > t->scene->first && first < t->scene->first + t->shape.visible;
        const char cell = dj_row_cells(t->scene->row)[first];
        if (columns < length)
            canvas_text(left + column, line.y, in_view ? TEXT_ACCENT : TEXT_FAINT, "%s",
                        in_view ? canvas_symbol("█", "#") : canvas_symbol("─", "-"));
        else if (cell == DJ_GAP || !in_view)
            canvas_text(left + column, line.y, TEXT_FAINT, "%c", tolower(cell));
        else
            canvas_text(left + column, line.y, cell == DJ_TAIL ? TEXT_X : TEXT_O, "%c", cell);
        canvas_hotspot((area){left + column, line.y, 1, 1}, PRESS_OWN + (first + end - 1) / 2);
    }
}

static void draw_scrolling(const tray *t)
{
    const area *all = &t->within;
    const int y = t->coins_y + t->shape.size / 2;
    const int right = all->x + all->width - 1;

    draw_scroll_bar(t, (area){all->x + 1, cursor_y(t) + 1, all->width - 2, 1});
    if (t->scene->first > 0) {
        canvas_text(all->x, y, TEXT_ACCENT, "%s", canvas_symbol("◄", "<"));
        canvas_hotspot((area){all->x, t->coins_y, RIM, t->shape.size}, PRESS_PAGE_UP);
    }
    if (t->scene->first + t->shape.visible < dj_row_length(t->scene->row)) {
        canvas_text(right, y, TEXT_ACCENT, "%s", canvas_symbol("►", ">"));
        canvas_hotspot((area){right + 1 - RIM, t->coins_y, RIM, t->shape.size}, PRESS_PAGE_DOWN);
    }
}

static void draw_cell(const tray *t, int index)
{
    const area whole = {cell_x(t, index), t->coins_y, t->shape.pitch, cursor_y(t) + 1 - t->coins_y};
    disc coin;
    const bool has_coin = coin_at(t, index, &coin);

    if (has_coin && !(t->in_flight && disc_covers(&t->flying, coin.x, coin.y)))
        draw_letter(t, &coin);
    else if (!has_coin && t->shape.size == 1 && !slab_shows())
        canvas_text(middle_x(t, index), t->coins_y, TEXT_FAINT, "%c", DJ_GAP);
    draw_index(t, index);
    if (index == t->scene->cursor)
        canvas_text(middle_x(t, index), cursor_y(t), TEXT_ACCENT, "%s", canvas_symbol("▲", "^"));
    canvas_hotspot(whole, PRESS_CELL + index);
}

void tray_draw(tray_shape shape, area within, const tray_scene *scene)
{
    tray t = {.shape = shape,
              .within = within,
              .scene = scene,
              .coins_y = within.y + shape.size,
              .indices_y = within.y + 2 * shape.size,
              .in_flight = is_move(scene->moving) && scene->progress < 1};

    t.flying = coin_in_flight(&t);
    t.jam = t.in_flight ? -1 : dji_row_find_jam(scene->row);
    picture_paint(within, paint_tray, &t);
    if (is_move(scene->hint))
        draw_hint(&t);
    if (t.jam >= scene->first && t.jam + DJI_JAM_CELLS <= scene->first + shape.visible)
        draw_jam(&t);
    for (int index = scene->first; index < scene->first + shape.visible; index++)
        draw_cell(&t, index);
    if (t.in_flight)
        draw_letter(&t, &t.flying);
    if (shape.visible < dj_row_length(scene->row))
        draw_scrolling(&t);
}
