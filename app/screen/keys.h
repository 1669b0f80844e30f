/* The keyboard and the mouse. */
#ifndef DJ_APP_SCREEN_KEYS_H
#define DJ_APP_SCREEN_KEYS_H

#include <stdbool.h>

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

#endif
