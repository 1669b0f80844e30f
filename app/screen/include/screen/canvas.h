/* Text on the full screen. Positions count cells from the top left, and all drawing is clipped.
 * The canvas knows what the terminal can show, so a game names what a thing is, never its colour.
 */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_CANVAS_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_CANVAS_H

#include "cli.h"

#include <stdbool.h>

typedef struct area {
    int x;
    int y;
    int width;
    int height;
} area;

/* Each is legible on light and dark backgrounds, with 256 colours, with 8 and with none. */
typedef enum text_style {
    TEXT_PLAIN,
    TEXT_STRONG,
    TEXT_FAINT,
    TEXT_ACCENT,
    TEXT_GOOD,
    TEXT_WARNING,
    TEXT_BAD,
    TEXT_SELECTED, /* these have a background of their own: pad them with spaces */
    TEXT_X,
    TEXT_O,
    TEXT_X_FADED,
    TEXT_O_FADED,
    TEXT_BOARD
} text_style;

/* Whether there is colour, and whether there is more than ASCII.
 * Pre:  the screen is open, as for all that follows.
 * Post: the answers do not change while it is. */
bool canvas_has_colour(void);
bool canvas_has_unicode(void);

/* Chooses between two ways to draw a thing.
 * Post: returns one of them. */
const char *canvas_symbol(const char *unicode, const char *ascii);

/* The number of cells that a text takes.
 * Pre:  it is UTF-8.
 * Post: nothing is drawn. */
int canvas_width(const char *text);

/* Writes one line, as printf would.
 * Pre:  it is UTF-8; what the terminal cannot show becomes "?".
 * Post: returns the x just after it. */
int canvas_text(int x, int y, text_style style, const char *format, ...) CLI_PRINTF(4, 5);

/* The same, centred in the first row of an area.
 * Pre:  as for canvas_text.
 * Post: nothing is drawn outside the area. */
void canvas_centred(area within, text_style style, const char *format, ...) CLI_PRINTF(3, 4);

/* Writes as much of a line as fits in the first row of an area, and returns the x just after it. */
int canvas_clipped(area within, text_style style, const char *text);

/* Writes a text, breaking it at spaces and newlines, from its line `skip` on.
 * Pre:  as for canvas_text.
 * Post: returns the number of its lines, drawn or not, so an area of no height measures it. */
int canvas_paragraph(area within, int skip, text_style style, const char *text);

/* The same from its first line, with each line centred. */
void canvas_centred_paragraph(area within, text_style style, const char *text);

/* Fills an area with one character, such as " " or "─".
 * Pre: the character is one cell wide. */
void canvas_fill(area within, text_style style, const char *character);

/* Writes a faint heading, and rules the rest of the area's first row.
 * Pre: as for canvas_text. */
void canvas_heading(area within, const char *title);

/* Makes a click in an area count as a key, until the next frame.
 * Pre:  `key` is a character or a key of view.h.
 * Post: where areas overlap, the later one wins. */
void canvas_hotspot(area within, int key);

#endif
