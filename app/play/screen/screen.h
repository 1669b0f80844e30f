/* The full-screen front end, and the state that its files share. */
#ifndef DROPJUMP_PLAY_SCREEN_H
#define DROPJUMP_PLAY_SCREEN_H

#include "play/play.h"
#include "play/view.h"

#include "../autosave.h"
#include "job.h"

#include <stdint.h>

enum { MAX_OFFERS = 12, FILE_NAME_SIZE = 1024 };

#define NEVER INT64_MAX

typedef struct status_line {
    char text[REFUSAL_SIZE + 2];
    text_style style;
} status_line;

typedef struct offer {
    int key;
    const char *label;
    const char *action;
} offer;

/* What the view has said while drawing this frame. */
typedef struct frame {
    char title[REFUSAL_SIZE];
    status_line status;
    offer offers[MAX_OFFERS];
    int offer_count;
    bool too_small;
    int64_t next_at; /* when another is wanted; all times are in milliseconds */
} frame;

/* A box over the game, which takes the keys while it is open. */
typedef struct panel {
    void (*draw)(screen *on, area whole);
    void (*take_key)(screen *on, int key);
} panel;

typedef enum reply_stage { REPLY_NONE, REPLY_THINKING, REPLY_READY, REPLY_FAILED } reply_stage;

/* The computer's next move. While it thinks, its thread owns all but the stage. */
typedef struct reply {
    reply_stage stage;
    const game_record *game;
    bool found;
    game_move move;
    refusal why;
} reply;

struct screen {
    game_record *game;
    autosave *keeper;
    void *memory;
    bool animated;
    bool leaving;

    int64_t changed_at;
    game_change last_change;
    status_line message;
    status_line warning; /* outlasts changes, so that a quick reply cannot hide it */
    frame frame;

    job job;
    void (*job_done)(screen *on);
    reply reply;
    int64_t timer_at;
    void (*timer_ring)(screen *on);

    const panel *panel;
    int panel_row; /* the chosen row, or the first one showing */
    bool typing_number;
    choice choices[MAX_CHOICES];
    int choice_count;
    char file_name[FILE_NAME_SIZE];
};

/* Plays a game on the full screen.
 * Pre:  its kind has a view, and standard input has not been read.
 * Post: false, with nothing done, if the terminal is not capable; otherwise it is as it was found.
 */
bool play_on_screen(game_record *game, autosave *keeper, const play_options *options);

/* The time, from an arbitrary origin.
 * Pre:  none.
 * Post: it never goes back. */
int64_t screen_now(void);

/* Draws and shows a whole frame.
 * Pre:  the terminal is open.
 * Post: on->frame describes it. */
void frame_draw(screen *on);

/* Clears and frames a box for a panel, and makes a click outside it close the panel.
 * Pre:  the width and height are those wanted inside.
 * Post: returns the inside, which is smaller if the screen is. */
area frame_draw_box(area whole, int width, int height, const char *title);

/* Open the three panels.
 * Pre:  none is open.
 * Post: on->panel is set, until the panel clears it. */
void open_help_panel(screen *on);
void open_new_game_panel(screen *on);
void open_save_panel(screen *on);

#endif
