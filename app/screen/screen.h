/* What the full screen's files share. All times are in milliseconds. */
#ifndef DJ_APP_SCREEN_SCREEN_H
#define DJ_APP_SCREEN_SCREEN_H

#include "screen/view.h"
#include "terminal.h"

enum { FIELD_SIZE = 1024 };

#define NEVER INT64_MAX

typedef struct status_line {
    dji_phrase words;
    text_style style;
} status_line;

/* A box over the game, which takes the keys while it is open. */
typedef struct panel {
    void (*draw)(area whole);
    void (*take_key)(int key);
} panel;

/* A process has one terminal, and so one screen. */
extern struct screen {
    const sitting *sitting;
    const dji_view *view; /* the session's */
    const screen_view *drawn;
    const panel *panel; /* or NULL */
    bool animated;
    bool too_small;
    bool leaving;
    int64_t changed_at;
    int64_t calm_at;
    status_line message;
    status_line warning;     /* outlasts changes, so that a quick reply cannot hide it */
    const char *last_action; /* of the last key with a binding, if it was done */
} ui;

/* Catches up with the view, after an action or an answer. */
void screen_follow(void);

/* Takes each key first, and passes on those that are not the rest of a typed line. */
void typing_take_key(int key);

/* Gives a key to the panel, the game, its bindings or the common keys, and returns whether it meant
 * anything. */
bool screen_press(int key);

/* Says why something was not done. */
void screen_refuse(const dji_refusal *why);

/* Draws and shows a whole frame, and returns when the next is wanted. */
int64_t frame_draw(void);

void open_new_game_panel(void);
void open_save_panel(void);

/* Saves to a file, and says how that went. If it needs consent, it opens the panel to ask. */
bool screen_save(const char *name, bool has_consent);

/* Applies a character, Backspace or Ctrl-U to a text, and returns false for any other key. */
bool field_take_key(char text[FIELD_SIZE], int key);

/* The end of a text that fits in `width` cells with a cursor after it. */
const char *field_tail(const char *text, int width);

#endif
