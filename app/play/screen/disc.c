/* The look of a disc or a coin. A large one has a cross or a ring pressed into it, and a small one
 * bears its letter. Where neither would tell the sides apart, X is solid and O is hollow. */
#include "play/picture.h"

#include "palette.h"

#include <math.h>

enum { LEAST_EMBOSSED_SIZE = 4 };

/* As parts of the radius. */
static const double hole_radius = 0.55;
static const double ring_inner_radius = 0.33;
static const double ring_outer_radius = 0.60;
static const double cross_length = 0.62;
static const double cross_thickness = 0.19;

int disc_pitch(int size)
{
    return CELL_ASPECT * size + 1;
}

/* In rows. */
static double radius(const disc *piece)
{
    return piece->size * 0.42;
}

static bool is_embossed(const disc *piece)
{
    return piece->size >= LEAST_EMBOSSED_SIZE && palette_has_shades() && canvas_has_unicode();
}

/* A letter needs a middle row to stand in, and a colour of its own. */
static bool is_lettered(const disc *piece)
{
    return piece->size == 1 || (!is_embossed(piece) && piece->size % 2 == 1 &&
                                canvas_has_colour() && canvas_has_unicode());
}

static bool is_hollow(const disc *piece)
{
    return !piece->is_x && !is_embossed(piece) && !is_lettered(piece);
}

/* A point as seen from a disc's middle, in radii. */
typedef struct offset {
    double across;
    double down;
} offset;

static offset offset_from(const disc *piece, double x, double y)
{
    const double scale = 1 / radius(piece);
    return (offset){(x - piece->x) * scale / CELL_ASPECT, (y - piece->y) * scale};
}

static bool is_within(offset point, double distance)
{
    return point.across * point.across + point.down * point.down <= distance * distance;
}

static bool is_on_mark(const disc *piece, offset point)
{
    if (piece->is_x)
        return is_within(point, cross_length) &&
               fabs(fabs(point.across) - fabs(point.down)) <= cross_thickness;
    return is_within(point, ring_outer_radius) && !is_within(point, ring_inner_radius);
}

bool disc_covers(const disc *piece, double x, double y)
{
    return is_within(offset_from(piece, x, y), 1);
}

ink disc_ink(const disc *piece, double x, double y)
{
    const offset point = offset_from(piece, x, y);
    if (piece->size == 1 || !is_within(point, 1) ||
        (is_hollow(piece) && is_within(point, hole_radius)))
        return INK_NONE;
    if (is_embossed(piece) && is_on_mark(piece, point)) {
        if (piece->look == DISC_MARKED || piece->look == DISC_WINNING)
            return INK_BRIGHT;
        return piece->is_x ? INK_X_MARK : INK_O_MARK;
    }
    if (piece->look == DISC_FADED)
        return piece->is_x ? INK_X_FADED : INK_O_FADED;
    return piece->is_x ? INK_X : INK_O;
}

void disc_letter(const disc *piece)
{
    static const char *const sides[] = {
        [DISC_PLAIN] = "  ", [DISC_MARKED] = "()", [DISC_WINNING] = "**", [DISC_FADED] = "  "};
    const bool singled_out = piece->look == DISC_MARKED || piece->look == DISC_WINNING;
    if (is_embossed(piece) || (!is_lettered(piece) && !singled_out))
        return;

    const bool faded = piece->look == DISC_FADED;
    const text_style x_style = faded ? TEXT_X_FADED : TEXT_X;
    const text_style o_style = faded ? TEXT_O_FADED : TEXT_O;
    const text_style style = piece->is_x ? x_style : o_style;
    const char letter = piece->is_x ? 'X' : 'O';
    const int x = (int)floor(piece->x);
    const int y = (int)floor(piece->y);
    if (piece->size == 1 || singled_out)
        canvas_text(x - 1, y, style, "%c%c%c", sides[piece->look][0], letter,
                    sides[piece->look][1]);
    else
        canvas_text(x, y, style, "%c", letter);
}

static ink paint_disc(const void *piece, double x, double y)
{
    return disc_ink(piece, x, y);
}

void disc_draw(const disc *piece)
{
    const int pitch = disc_pitch(piece->size);
    const area around = {(int)floor(piece->x - pitch / 2.0),
                         (int)floor(piece->y - piece->size / 2.0), pitch + 1, piece->size + 1};
    picture_paint(around, paint_disc, piece);
    disc_letter(piece);
}
