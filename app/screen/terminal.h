/* The terminal under the full screen: taking it and giving it back, its keys and its colours.
 * A process has one, as ncurses has it, so these files keep their state in static variables. */
#ifndef DJ_APP_SCREEN_TERMINAL_H
#define DJ_APP_SCREEN_TERMINAL_H

#include "screen/canvas.h"

#include <wchar.h>

/* Takes over the terminal, and calls interrupt_catch.
 * Pre:  no other thread runs.
 * Post: false, with nothing changed, if there is none that can move its cursor. Where a player
 *       would expect one, a note has said what is wrong with TERM. */
bool terminal_open(bool ascii);

/* Gives the terminal back as it was. interrupt_release is left to the caller. */
void terminal_close(void);

/* Sleeps until a key, a signal, something to read on `other`, or the end of a time. After Ctrl-Z
 * that is when the player brings the game back. Either number may be negative, for none.
 * Post: false if the terminal has gone or a signal asks the process to end. */
bool terminal_wait(int other, int milliseconds);

/* In milliseconds, from an arbitrary origin. */
int64_t terminal_now(void);

/* --- The keyboard and the mouse --- */

/* These two come in place of a key, and ask for a frame. That of a click finds what is there. */
enum { REDRAW = -1, CLICKED = -2, CONTROL_U = 21 };

/* Asks the terminal for each key as it is pressed, and for clicks. endwin undoes it. */
void keys_open(void);

/* Takes the next event that is waiting, as a key of view.h, or returns false if there is none. One
 * that means nothing is PRESS_NOTHING, and so are the repeats of a held key that is not a step. */
bool keys_next(int *key, bool space_steps);

/* What the last click means, by the hotspots of the frame that has been drawn since. */
int keys_clicked(void);

/* --- Every colour of both games, for terminals with 256 colours, with 8 and with none --- */

/* Fills in `canvas`, and honours NO_COLOR. */
void palette_open(bool unicode);

/* For each ink, the first that looks the same here; INK_NONE if it does not show. */
extern ink visible_inks[INK_COUNT];

/* Puts one character in a style, or in one ink on another. Nothing is drawn off the screen.
 * Pre: the inks differ, and are visible or INK_NONE. */
void palette_put_styled(int x, int y, wchar_t character, text_style style);
void palette_put_inked(int x, int y, wchar_t character, ink front, ink back);

#endif
