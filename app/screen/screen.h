/* The state that the full screen's files share. */
#ifndef DJ_APP_SCREEN_SCREEN_H
#define DJ_APP_SCREEN_SCREEN_H

#include "screen/view.h"

#include <core/question.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* --- A session's question on a thread of its own, so that the screen stays alive --- */

/* All zeros is a job that is not running. */
typedef struct job {
    dji_question *question; /* NULL unless it is running */
    unsigned ticket;
    dji_solvers *solvers;
    atomic_bool cancel;
    pthread_t thread;
    int pipe[2]; /* the thread closes its end as it finishes, which wakes poll */
} job;

/* Starts a question, and takes it over; or returns false if there is no thread to be had.
 * Pre: the job is not running, and stays where it is until it has stopped. */
bool job_start(job *self, dji_question *question, unsigned ticket, dji_solvers *solvers);

/* The descriptor that becomes ready when the question ends, or -1 if the job is not running. */
int job_descriptor(const job *self);

/* The question, for the caller to free, if it has ended or does so within some milliseconds; or
 * NULL.
 */
dji_question *job_collect(job *self, int milliseconds);

/* Asks any question to stop, waits until it has, and frees it. */
void job_cancel(job *self);

/* --- The screen --- */

enum { MAX_OFFERS = 12, FIELD_SIZE = 1024, CONTROL_U = 21, MOST_TYPED_AHEAD = 256 };

#define NEVER INT64_MAX

typedef struct status_line {
    char text[sizeof(dji_refusal) + 2];
    text_style style;
} status_line;

typedef struct offer {
    int key;
    char label[16];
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
    void (*draw)(area whole);
    void (*take_key)(int key);
} panel;

typedef enum line_start { TYPED_NOTHING, TYPED_NUMBER, TYPED_LETTERS } line_start;

/* The last keys, seen as the start of a line of the line game. */
typedef struct typing {
    line_start start;
    char text[FIELD_SIZE];
    int64_t number_at;        /* when a number was last typed */
    const char *first_action; /* what the line's first key has done, or "" */
    bool stray;               /* the last key meant nothing */
    bool awaits_destination;  /* the last line held only the first of a move's two numbers */
    bool stepped;             /* the line's first key has moved in the game, */
    size_t played;            /* which had this many moves before */
    bool began_with_number;

    /* Of the numbers that were typed with nothing between them. */
    bool was_number;      /* the key before the one in hand ended one */
    int in_one_breath;    /* how many came in quick succession, */
    char first_digit;     /* and of the last but one, how it began */
    size_t played_before; /* and how many moves there were before it */
} typing;

typedef struct screen {
    const sitting *sitting;
    const dji_view *view; /* the session's */
    const screen_view *drawn;
    bool animated;
    bool leaving;

    /* How far it has followed the view. */
    unsigned serial;
    unsigned changes;
    unsigned news;
    int64_t changed_at;
    int64_t calm_at;

    status_line message;
    status_line warning; /* outlasts changes, so that a quick reply cannot hide it */
    frame frame;
    typing typing;
    int typed_ahead[MOST_TYPED_AHEAD]; /* keys that wait for an action to be done */
    int typed_ahead_count;
    const char *last_action; /* of the last key with a binding, if it was done */
    job job;
    dji_text transcript; /* a line for each game, since the screen takes its pictures with it */

    const panel *panel;
    int panel_row; /* the chosen row, or the first one showing */
    bool typing_number;
    choice choices[MAX_CHOICES];
    int choice_count;
    char answer[FIELD_SIZE];
    const char *question;
    const char *answer_action; /* NULL if the answer is a file to save to */
    bool needs_consent;        /* to replace that file, which one more Enter gives */
    bool shows_cards;          /* in the help panel, in place of help */
} screen;

/* A process has one terminal, and so one screen. */
extern screen ui;

/* The time, from an arbitrary origin.
 * Post: it never goes back. */
int64_t screen_now(void);

/* Gives a key to the panel, the game, its bindings or the common keys, and returns whether it meant
 * anything. */
bool screen_press(int key);

/* Catches up with the view, after an action or an answer. */
void screen_follow(void);

/* Adds the game that shows to the transcript, unless it is there. */
void screen_note_game(void);

/* Saves to a file, and says how that went. */
bool screen_save(const char *name, bool has_consent);

/* Takes each key first, and passes on those that are not the rest of a typed line. */
void typing_take_key(int key);

/* Hears from a picker of a number that was typed. Returns false if it only names the destination
 * of the move just made, and so chooses nothing. */
bool typing_take_number(int number);

/* Applies a character, Backspace or Ctrl-U to a text, and returns false for any other key. */
bool field_take_key(char text[FIELD_SIZE], int key);

/* The end of a text that fits in `width` cells with a cursor after it. */
const char *field_tail(const char *text, int width);

/* Draws and shows a whole frame.
 * Pre:  the terminal is open.
 * Post: ui.frame describes it. */
void frame_draw(void);

/* Clears and frames a box for a panel, and makes a click outside it close the panel.
 * Pre:  the width and height are those wanted inside.
 * Post: returns the inside, which is smaller if the screen is. */
area frame_draw_box(area whole, int width, int height, const char *title);

/* Open the three panels.
 * Pre:  no panel is open.
 * Post: ui.panel is set, until the panel clears it. */
void open_help_panel(void);
void open_new_game_panel(void);
void open_save_panel(void);

#endif
