/* Draws the row on the full screen: coins in a tray, as large as the window allows. */
#ifndef DJ_APP_COINJUMP_VIEW_TRAY_H
#define DJ_APP_COINJUMP_VIEW_TRAY_H

#include "screen/canvas.h"

#include <core/coinjump_game.h>

/* The least room in which a tray can be drawn. */
enum { TRAY_LEAST_WIDTH = 30, TRAY_LEAST_HEIGHT = 5 };

/* How a row fits some room. */
typedef struct tray_shape {
    int size;    /* of a coin, in rows */
    int pitch;   /* columns from one cell to the next */
    int visible; /* cells; if fewer than the row has, it scrolls */
    int width;
    int height; /* with the air that a coin hops through, the cursor and any scroll bar */
} tray_shape;

/* What to draw. A move whose two numbers are equal stands for none. */
typedef struct tray_scene {
    const dj_row *row;
    int first;  /* the leftmost cell in view */
    int cursor; /* or -1 */
    dji_move hint;
    dji_move moving; /* the move that the row has just had */
    double progress; /* how far it has come, from 0 to 1 */
} tray_scene;

/* Chooses the largest coins that show a whole row, or failing that, coins to scroll.
 * Pre:  the room is at least the least.
 * Post: the shape fits the room. */
tray_shape tray_fit(int length, int width, int height);

/* Scrolls as little as will show the cursor, and all that its coin can reach.
 * Pre:  the cursor is on the row. A negative `first` puts it in the middle.
 * Post: returns the new first cell in view. */
int tray_scroll(tray_shape shape, int length, int first, int cursor);

/* Draws the tray, with a hotspot on each cell: PRESS_CELL plus its index.
 * Pre:  `within` has the shape's width and height.
 * Post: a click on the scroll bar is PRESS_OWN plus the index of a cell to go to. */
void tray_draw(tray_shape shape, area within, const tray_scene *scene);

#endif
