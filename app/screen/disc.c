/* The look of a disc or a coin. A large one has a cross or a ring pressed into it, and a small one
 * bears its letter. Where neither would tell the sides apart, X is solid and O is hollow. */
#include "screen/canvas.h"

#include <assert.h>
#include <math.h>

enum { LEAST_EMBOSSED_SIZE = 4 };

/* As parts of the radius. */
static const double hole_radius = 0.55;
static const double ring_inner_radius = 0.36;
static const double ring_outer_radius = 0.62;
static const double cross_length = 0.76;
static const double cross_thickness = 0.19;

int disc_pitch(int size)
{
    assert(size > 0);
    return CELL_ASPECT * size + 1;
}

/* In rows. These were chosen by eye, as the roundest that leave a gap between two discs. */
static double radius(const disc *piece)
{
    if (!canvas.has_fine_blocks)
        return piece->size / 2.0 - 0.35;
    if (piece->size == 3)
        return 1.236;
    return piece->size == 4 ? 1.8 : 0.425 * piece->size;
}

static bool is_embossed(const disc *piece)
{
    return piece->size >= LEAST_EMBOSSED_SIZE && canvas.has_256_colours && canvas.has_unicode;
}

/* A letter needs a middle row to stand in, and a colour of its own. */
static bool is_lettered(const disc *piece)
{
    return !is_embossed(piece) && piece->size % 2 == 1 && canvas.has_colour;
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
    /* Four cells are too few for a circle that does not start at the edge of one. */
    const double middle = piece->size == 2 ? piece->x - 0.5 : piece->x;
    const double scale = 1 / radius(piece);
    return (offset){(x - middle) * scale / CELL_ASPECT, (y - piece->y) * scale};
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

/* The rows above and below the letter, in ASCII. */
static void draw_outline(const disc *piece, int x, int y)
{
    canvas_text(x - 2, y - 1, TEXT_PLAIN, "%s", piece->is_x ? " \\ / " : " .-. ");
    canvas_text(x - 2, y, TEXT_PLAIN, "%s", piece->is_x ? "     " : "(   )");
    canvas_text(x - 2, y + 1, TEXT_PLAIN, "%s", piece->is_x ? " / \\ " : " '-' ");
}

void disc_letter(const disc *piece)
{
    static const char *const sides[] = {
        [DISC_PLAIN] = "  ", [DISC_MARKED] = "[]", [DISC_WINNING] = "**", [DISC_FADED] = "  "};
    static const text_style styles[2][2] = {{TEXT_O, TEXT_X}, {TEXT_O_FADED, TEXT_X_FADED}};
    const bool singled_out = piece->look == DISC_MARKED || piece->look == DISC_WINNING;
    const bool painted = piece->size > 1 && canvas.has_unicode;
    const text_style style = styles[piece->look == DISC_FADED][piece->is_x];
    const char letter = piece->is_x ? 'X' : 'O';
    const int x = (int)floor(piece->x);
    const int y = (int)floor(piece->y);

    if (!painted && piece->size >= 3)
        draw_outline(piece, x, y);
    if (painted && singled_out && piece->size == 2) {
        canvas_text(x - 1, y - 1, style, "%s", piece->is_x ? "\\/" : "/\\");
        canvas_text(x - 1, y, style, "%s", piece->is_x ? "/\\" : "\\/");
    } else if (!painted || (singled_out && !is_embossed(piece))) {
        canvas_text(x - 1, y, style, "%c%c%c", sides[piece->look][0], letter,
                    sides[piece->look][1]);
    } else if (is_lettered(piece)) {
        canvas_text(x, y, style, "%c", letter);
    }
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
