/* The full-screen front end. */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_FRONT_END_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_FRONT_END_H

#include "request.h"
#include "screen/view.h"

typedef struct screen_options {
    bool ascii;
    bool no_animation;
} screen_options;

/* Runs a session on the full screen.
 * Pre:  standard input has not been read.
 * Post: false, with nothing done, if the terminal is not capable; otherwise it is as it was found,
 *       and what was played has been printed. */
bool play_on_screen(const sitting *here, const screen_view *drawn, screen_options options);

#endif
