/* What a click means in each part of the frame that is showing. canvas_hotspot adds to it. */
#ifndef DROPJUMP_PLAY_HOTSPOTS_H
#define DROPJUMP_PLAY_HOTSPOTS_H

/* Forgets every hotspot; the second frees their memory too.
 * Pre:  none.
 * Post: no click means anything. */
void hotspots_clear(void);
void hotspots_free(void);

/* The key that a click stands for.
 * Pre:  none.
 * Post: PRESS_NOTHING outside every hotspot. */
int hotspots_key_at(int x, int y);

#endif
