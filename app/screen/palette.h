/* Every colour of both games, for terminals with 256 colours, with 8 and with none. */
#ifndef DJ_APP_SCREEN_PALETTE_H
#define DJ_APP_SCREEN_PALETTE_H

#include "screen/picture.h"

#include <wchar.h>

/* Finds out what the terminal can show, and honours NO_COLOR.
 * Pre:  ncurses has started.
 * Post: the functions below and those of canvas.h may be used. */
void palette_open(bool unicode);

/* Whether there are enough colours for shades of one.
 * Post: false without colour. */
bool palette_has_shades(void);

/* Whether the font can be trusted with eighths and quarters of a block, and not only halves.
 * Post: false without Unicode. */
bool palette_has_fine_blocks(void);

/* The first ink that looks the same as this one here.
 * Post: INK_NONE for one that does not show. */
ink palette_visible_ink(ink wanted);

/* Puts one character in a style, or in one ink on another.
 * Pre:  the inks differ, and are visible or INK_NONE.
 * Post: nothing is drawn off the screen. */
void palette_put_styled(int x, int y, wchar_t character, text_style style);
void palette_put_inked(int x, int y, wchar_t character, ink front, ink back);

#endif
