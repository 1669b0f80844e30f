/* Round things on a grid of characters: pictures, and the discs and coins in them. A position is in
 * cells, with fractions: the middle of the top left cell is (0.5, 0.5). */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_PICTURE_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_PICTURE_H

#include "screen/canvas.h"

#include <stddef.h>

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
 * Pre:  the screen is open.
 * Post: a cell that is all INK_NONE keeps what it held. In ASCII nothing is painted. */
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

/* How many columns apart discs of one size stand.
 * Pre:  `size` is positive.
 * Post: the number is odd, so that a label can be centred. */
int disc_pitch(int size);

/* Whether a point is inside a disc's outline.
 * Post: only its position and size were read. */
bool disc_covers(const disc *piece, double x, double y);

/* What a disc shows at a point, for a painter that puts it in a larger scene.
 * Post: INK_NONE outside it. A disc of size 1 is all letter, and shows nothing. */
ink disc_ink(const disc *piece, double x, double y);

/* Adds the letter that a disc needs where it is too small, or colours too few, to paint it. In
 * ASCII that is all there is of a disc, and it grows no larger than size 3.
 * Pre: the disc has been painted. */
void disc_letter(const disc *piece);

/* Paints and letters a disc on the bare background.
 * Pre:  the screen is open.
 * Post: it covers what was drawn before it, so draw a moving disc last. */
void disc_draw(const disc *piece);

#endif
