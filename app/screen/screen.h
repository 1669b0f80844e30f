/* The state that the full screen's files share. */
#ifndef DJ_APP_SCREEN_SCREEN_H
#define DJ_APP_SCREEN_SCREEN_H

#include "job.h"
#include "screen/run.h"
#include "transcript.h"

#include <stdint.h>

enum { MAX_OFFERS = 12, FIELD_SIZE = 1024, CONTROL_U = 21 };

#define NEVER INT64_MAX

typedef struct status_line {
    char text[sizeof(dji_refusal) + 2];
    text_style style;
} status_line;

typedef struct offer {
    int key;
    const char *label;
    const char *action;
} offer;

/* What the view has said while drawing this frame. */
typedef struct frame {
    char title[sizeof(dji_refusal)];
    status_line status;
    int status_rows; /* the most that it may take */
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
    const dji_record *game;
    players *players;
    bool found;
    dji_move move;
    dji_refusal why;
} reply;

typedef enum line_start { TYPED_NOTHING, TYPED_NUMBER, TYPED_LETTERS } line_start;

/* The last keys, seen as the start of a line of the line game. */
typedef struct typing {
    line_start start;
    char text[FIELD_SIZE];
    int64_t number_at;       /* when a number was last typed */
    bool stray;              /* the last key meant nothing */
    bool awaits_destination; /* the last line held only the first of a move's two numbers */
    bool stepped;            /* the line's first key has moved in the game, */
    size_t played;           /* which had this many moves before */
} typing;

struct screen {
    dji_record *game;
    players *players; /* these three are NULL unless the view is of a game */
    autosave *keeper;
    const text_presenter *text;
    const screen_view *view;
    void *memory;
    bool animated;
    bool leaving; /* the program */
    bool closing; /* only this view */

    int64_t changed_at;
    game_change last_change;
    status_line message;
    status_line warning; /* outlasts changes, so that a quick reply cannot hide it */
    frame frame;
    typing typing;
    transcript *transcript;

    job job;
    void (*job_done)(screen *on);
    reply reply;
    int64_t timer_at;
    void (*timer_ring)(screen *on);
    size_t play_out_end;

    const panel *panel;
    int panel_row; /* the chosen row, or the first one showing */
    bool typing_number;
    choice choices[MAX_CHOICES];
    int choice_count;
    char answer[FIELD_SIZE]; /* to a question, or the name of the file to save to */
    const char *question;
    char
        reading[2 * sizeof(dji_phrase) + 2]; /* what the help panel shows in place of help, or "" */
    const char *reading_title;
    bool (*take_answer)(screen *on, const char *answer, dji_refusal *why);
};

/* The time, from an arbitrary origin.
 * Post: it never goes back. */
int64_t screen_now(void);

/* Gives a key to the panel, the view or the common keys, and returns whether it meant anything. */
bool screen_press(screen *on, int key);

/* Keeps the game and tells the view, after a change; and makes a move, with all of that. */
void screen_tell_of_change(screen *on, game_change change, bool by_person);
bool screen_make_move(screen *on, dji_move move, bool by_person, dji_refusal *why);

/* Like screen_seek, to take back what the player did not mean, so it counts as no act of theirs. */
void screen_rewind(screen *on, size_t played);

/* Takes each key first, and passes on those that are not the rest of a typed line. */
void typing_take_key(screen *on, int key);

/* Hears from a picker of a number that was typed. Returns false if it only names the destination
 * of the move just made, and so chooses nothing. */
bool typing_take_number(screen *on, int number);

/* Applies a character, Backspace or Ctrl-U to a text, and returns false for any other key. */
bool field_take_key(char text[FIELD_SIZE], int key);

/* The end of a text that fits in `width` cells with a cursor after it. */
const char *field_tail(const char *text, int width);

/* Draws and shows a whole frame.
 * Pre:  the terminal is open.
 * Post: on->frame describes it. */
void frame_draw(screen *on);

/* Clears and frames a box for a panel, and makes a click outside it close the panel.
 * Pre:  the width and height are those wanted inside.
 * Post: returns the inside, which is smaller if the screen is. */
area frame_draw_box(area whole, int width, int height, const char *title);

/* Open the three panels.
 * Pre:  no panel is open.
 * Post: on->panel is set, until the panel clears it. */
void open_help_panel(screen *on);
void open_new_game_panel(screen *on);
void open_save_panel(screen *on);

#endif
