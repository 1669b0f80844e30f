/* The full-screen front end. */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_RUN_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_RUN_H

#include "autosave.h"
#include "player.h"
#include "screen/view.h"
#include "text_presenter.h"

/* The two ways in which a game shows itself. */
typedef struct presenters {
    const text_presenter *text;
    const screen_view *view;
} presenters;

typedef struct screen_options {
    bool ascii;
    bool no_animation;
} screen_options;

/* Plays a game on the full screen.
 * Pre:  standard input has not been read.
 * Post: false, with nothing done, if the terminal is not capable; otherwise it is as it was found,
 *       and what was played has been printed. */
bool play_on_screen(dji_record *game, players *seated, autosave *keeper, presenters shown,
                    screen_options options);

/* The same for a view that is no game, as screen_visit shows one. It prints nothing. */
bool show_on_screen(const screen_view *view, dji_record *record, void *memory,
                    screen_options options);

#endif
