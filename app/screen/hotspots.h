/* What a click means in each part of the frame that is showing. canvas_hotspot adds to it. */
#ifndef DJ_APP_SCREEN_HOTSPOTS_H
#define DJ_APP_SCREEN_HOTSPOTS_H

/* Forgets every hotspot; the second frees their memory too.
 * Post: no click means anything. */
void hotspots_clear(void);
void hotspots_free(void);

/* The key that a click stands for.
 * Post: PRESS_NOTHING outside every hotspot. */
int hotspots_key_at(int x, int y);

#endif
