/* Text on the full screen. Positions count cells from the top left, and all drawing is clipped.
 * A text is UTF-8, and what the terminal cannot show of it becomes "?". The canvas knows what that
 * is, so a game names what a thing is, never its colour. The screen must be open. */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_CANVAS_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_CANVAS_H

#include "cli.h"

#include <core/session.h>

typedef struct area {
    int x;
    int y;
    int width;
    int height;
} area;

/* Each is legible on light and dark backgrounds, with 256 colours, with 8 and with none. A tone
 * of the session is a style too. */
typedef enum text_style {
    TEXT_PLAIN = DJI_PLAIN,
    TEXT_FAINT = DJI_FAINT,
    TEXT_STRONG = DJI_STRONG,
    TEXT_GOOD = DJI_GOOD,
    TEXT_WARNING = DJI_WARNING,
    TEXT_BAD = DJI_BAD,
    TEXT_ACCENT,
    TEXT_SELECTED, /* these have a background of their own: pad them with spaces */
    TEXT_X,
    TEXT_O,
    TEXT_X_FADED,
    TEXT_O_FADED,
    TEXT_BOARD
} text_style;

/* What the terminal can show. It does not change. */
extern struct canvas {
    bool has_colour, has_256_colours;
    bool has_unicode;
    bool has_fine_blocks; /* its font can be trusted with eighths and quarters, not only halves */
} canvas;

/* Chooses between two ways to draw a thing. */
const char *canvas_symbol(const char *unicode, const char *ascii);

/* The number of cells that a text takes. */
int canvas_width(const char *text);

/* Writes one line, as printf would, and returns the x just after it. */
int canvas_text(int x, int y, text_style style, const char *format, ...) CLI_PRINTF(4, 5);

/* Each writes as much of a line as fits in the first row of an area: in its middle; or from its
 * left, and returns the x just after it. */
void canvas_centred(area within, text_style style, const char *format, ...) CLI_PRINTF(3, 4);
int canvas_clipped(area within, text_style style, const char *text);

/* Writes a text, breaking it at spaces and newlines, from its line `skip` on, which may be
 * negative. Returns the number of its lines, drawn or not, so an area of no height measures it. */
int canvas_paragraph(area within, int skip, text_style style, const char *text);

/* The same from its first line, with each line centred. */
void canvas_centred_paragraph(area within, text_style style, const char *text);

/* Fills an area with a character that is one cell wide, such as " " or "─". */
void canvas_fill(area within, text_style style, const char *character);

/* Draws lines along the sides and the bottom of an area, and perhaps along its top. */
void canvas_border(area around, bool has_top);

/* Makes a click in an area count as a key of view.h. Where areas overlap, the later one wins. */
void canvas_hotspot(area within, int key);

/* --- Round things: pictures, and the discs and coins in them. Here a position has fractions: the
 * middle of the top left cell is (0.5, 0.5). --- */

/* A cell is about twice as tall as it is wide. */
#define CELL_ASPECT 2

typedef enum ink {
    INK_NONE,  /* the terminal's background */
    INK_BOARD, /* shows only where there is colour */
    INK_X,
    INK_O,
    INK_X_MARK,
    INK_O_MARK,
    INK_X_FADED,
    INK_O_FADED,
    INK_BRIGHT,
    INK_COUNT
} ink;

/* Says what a picture shows at one point. */
typedef ink (*painter)(const void *scene, double x, double y);

/* Paints a picture, giving each cell the block character and the two colours that fit it best.
 * A cell that is all INK_NONE keeps what it held. In ASCII nothing is painted. */
void picture_paint(area within, painter paint, const void *scene);

typedef enum disc_look {
    DISC_PLAIN,
    DISC_MARKED,  /* the last to move, or the one picked */
    DISC_WINNING, /* part of what won the game */
    DISC_FADED    /* out of play, or only a suggestion */
} disc_look;

/* X and O differ in shape as well as in colour, at every size. */
typedef struct disc {
    double x; /* its middle */
    double y;
    int size; /* it fits, with a margin, in `size` rows and disc_pitch(size) columns; 3 and up look
                 best, and an odd size has a middle row for its letter */
    bool is_x;
    disc_look look;
} disc;

/* How many columns apart discs of a size stand: an odd number, so that a label can be centred. */
int disc_pitch(int size);

/* Whether a point is inside a disc's outline, by its position and size alone. */
bool disc_covers(const disc *piece, double x, double y);

/* What a disc shows at a point, for a painter that puts it in a larger scene.
 * Post: INK_NONE outside it. A disc of size 1 is all letter, and shows nothing. */
ink disc_ink(const disc *piece, double x, double y);

/* Adds the letter that a disc needs where it is too small, or colours too few, to paint it. In
 * ASCII that is all there is of a disc, and it grows no larger than size 3.
 * Pre: the disc has been painted. */
void disc_letter(const disc *piece);

/* Paints and letters a disc on the bare background, over what was drawn there before. */
void disc_draw(const disc *piece);

#endif
