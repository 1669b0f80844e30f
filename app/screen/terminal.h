/* The terminal under the full screen: taking it and giving it back, and its signals.
 * A process has one, as ncurses has it, so these files keep their state in static variables. */
#ifndef DJ_APP_SCREEN_TERMINAL_H
#define DJ_APP_SCREEN_TERMINAL_H

#include "screen/canvas.h"

#include <wchar.h>

/* Takes over the terminal.
 * Pre:  no other thread runs.
 * Post: false, with nothing changed, if there is none that can move its cursor. Where a player
 *       would expect one, *fault says what is wrong with TERM; otherwise it is NULL. */
bool terminal_open(bool ascii, const char **fault);

/* Gives the terminal back as it was.
 * Pre:  it is open, and no other thread runs.
 * Post: returns the signal that asked the process to end, for the caller to raise, or 0. */
int terminal_close(void);

/* Starts a blank frame, and shows it once it has been drawn.
 * Pre:  the terminal is open.
 * Post: terminal_begin_frame returns the whole screen. */
area terminal_begin_frame(void);
void terminal_show_frame(void);

/* Sleeps until a key, a signal, something to read on `other`, or the end of a time. After Ctrl-Z
 * that is when the player brings the game back.
 * Pre:  `other` and `milliseconds` may be negative, for none. `other` is below FD_SETSIZE.
 * Post: false if the terminal has gone or a signal asks the process to end. */
bool terminal_wait(int other, int milliseconds);

/* --- The keyboard and the mouse --- */

/* Comes in place of a key when the window has a new size. */
enum { RESIZED = -1 };

/* Asks the terminal for each key as it is pressed, and for clicks.
 * Pre:  ncurses has started.
 * Post: endwin undoes it. */
void keys_open(void);

/* Takes the next event that is waiting, as a key of view.h. A click is the key of its hotspot.
 * Pre:  keys_open has been called.
 * Post: false if there is none. An event that means nothing is PRESS_NOTHING. */
bool keys_next(int *key);

/* --- What a click means in each part of the frame, as canvas_hotspot has set it --- */

/* Forgets every hotspot; the second frees their memory too.
 * Post: no click means anything. */
void hotspots_clear(void);
void hotspots_free(void);

/* --- Every colour of both games, for terminals with 256 colours, with 8 and with none --- */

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
