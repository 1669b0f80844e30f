/* How a game draws itself on the full screen and takes keys and clicks.
 *
 * The screen has the title row, the status row and the row of keys; help, saving and the new-game
 * dialogue; the keys u, r, R, n, s, ? and q; the computer's moves; resizing, signals and --resume.
 * A view has the body between the title and the status, and draws all of it afresh in each frame.
 */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_VIEW_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_VIEW_H

#include "screen/canvas.h"

#include <core/budget.h>
#include <core/record.h>

typedef struct screen screen;
typedef struct screen_view screen_view;

/* A key is a Unicode character or one of these. */
enum {
    PRESS_NOTHING = 0,
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_LEFT = 0x110000,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKSPACE,
    PRESS_SAVE,            /* Ctrl-S */
    PRESS_CELL = 0x120000, /* plus a cell's number: for the hotspots that a picker takes */
    PRESS_OWN = 0x130000   /* and above: for a view's other hotspots */
};

typedef enum game_change {
    CHANGE_NEW_GAME, /* the first, and any that replaces it */
    CHANGE_MOVE,
    CHANGE_SEEK, /* undo, redo or screen_seek */
    CHANGE_RESTART
} game_change;

enum { MAX_CHOICES = 6 };

/* A row of the new-game dialogue: a number, or one of several names. */
typedef struct choice {
    const char *label;
    int value;
    int least;
    int most;
    const char *const *names; /* indexed by value; NULL shows the number */
    const char *const *notes; /* likewise, a few words about each; may be NULL */
} choice;

typedef struct help_page {
    const char *about; /* a paragraph, which the screen wraps; NULL for the rules' summary */
    const char *keys;  /* a line of "KEYS\tWHAT THEY DO\n" for each of the view's own */
    bool is_whole;     /* the view gives the screen's keys other meanings, and lists them all */
} help_page;

struct screen_view {
    size_t memory; /* how many bytes screen_memory gives the view, zeroed at the start */
    void *context; /* for screen_context: anything that outlasts the screen */

    /* The help for what is showing now. */
    const help_page *(*help)(const screen *on);

    /* The smallest body in which it can draw this game: only the width and height count. */
    area (*least_body)(const dji_record *game);

    /* Draws the body, and calls screen_title, screen_status and screen_offer. */
    void (*draw)(screen *on, area body);

    /* Sees each key before the screen does, and returns whether it has dealt with it. */
    bool (*take_key)(screen *on, int key);

    /* Hears of each change to the game, after any job and timer have been cancelled. */
    void (*changed)(screen *on, game_change change);

    /* Fills the new-game dialogue from the present game, and returns the number of rows. */
    int (*offer_choices)(const dji_record *game, choice choices[MAX_CHOICES]);

    /* Makes the state of the game that was chosen, or returns NULL with the reason. */
    void *(*create_chosen)(const dji_record *game, const choice choices[], dji_refusal *why);
};

/* The game, and the view's own memory. Both pointers last as long as the screen. */
const dji_record *screen_game(const screen *on);
void *screen_memory(const screen *on);
void *screen_context(const screen *on);

/* --- Changing the game. Each cancels the job and the timer, keeps the game for --resume, and calls
 * the view's `changed`. --- */

/* Makes a person's move. Any numbers may be given.
 * Post: on false nothing has changed, and the status row says why. */
bool screen_play(screen *on, dji_move move);

/* Moves the cursor of the history.
 * Pre: `played` is at most the record's length. */
void screen_seek(screen *on, size_t played);

/* Replaces the game by a new one.
 * Pre:  `state` is of the same rules, and at its first move.
 * Post: the screen owns it, and the old state has been destroyed. */
void screen_new_game(screen *on, void *state);

/* For a view that changes its record by itself: the first comes before that, and the second after.
 */
void screen_stop_work(screen *on);
void screen_note_change(screen *on, game_change change);

/* Makes undone moves again, one at a time, until `end` are played or something else changes.
 * Pre: `end` is at most the record's length. */
void screen_play_out(screen *on, size_t end);

/* --- Views that are no game, such as an analysis board. --- */

/* Shows another view, of a record of its own, until it calls screen_close or the player quits.
 * Nothing of that record is kept, the computer does not move in it, and of the screen's keys only
 * s, ? and q work. `memory` is what screen_memory gives it.
 * Post: the view that was showing has been told of a CHANGE_SEEK. */
void screen_visit(screen *on, const screen_view *view, dji_record *record, void *memory);
void screen_close(screen *on);

/* --- While drawing. --- */

/* Describes the game beside its title, and says what is happening or wanted.
 * Pre:  called from `draw`.
 * Post: a message from screen_say hides the status. */
void screen_title(screen *on, const char *format, ...) CLI_PRINTF(2, 3);
void screen_status(screen *on, text_style style, const char *format, ...) CLI_PRINTF(3, 4);

/* A status takes up to two rows, growing upward over the body. A view that has left more room
 * than that says so, from `draw`. */
void screen_allow_status_rows(screen *on, int rows);

/* Adds to the row of keys, as (on, 'u', "u", "undo"). A click there presses the key.
 * Pre:  called from `draw`, the most useful first; the texts are static.
 * Post: those that fit are shown, and after them always help and quit. */
void screen_offer(screen *on, int key, const char *label, const char *action);

/* How far an animation of the last move has come, if it lasts this long.
 * Pre:  called from `draw`.
 * Post: from 0 to 1, and below 1 another frame follows. It is 1 with --no-animation, and when the
 *       last change was not a move. */
double screen_progress(screen *on, int milliseconds);

/* --- At any time. --- */

/* Shows a message in the status row.
 * Pre:  text that came from outside has been made safe to show.
 * Post: it stays until the next key or change. */
void screen_say(screen *on, text_style style, const char *format, ...) CLI_PRINTF(3, 4);

/* The same for the reason that something was not done.
 * Pre:  the reason is not empty.
 * Post: as for screen_say. */
void screen_say_refusal(screen *on, const dji_refusal *why);

/* Opens a panel that scrolls, for two paragraphs that found no room elsewhere. The second may be
 * "".
 * Pre: the title is static. */
void screen_show_text(screen *on, const char *title, const char *first, const char *second);

/* Asks for a line of text just above the status, which leaves the game in view. Enter gives it to
 * `take`; if that refuses, the status says why and the line stays. Esc cancels.
 * Pre: the question is static. */
void screen_ask(screen *on, const char *question,
                bool (*take)(screen *on, const char *answer, dji_refusal *why));

/* Calls `ring` once, after a time; NULL cancels.
 * Post: it replaces any earlier timer. */
void screen_set_timer(screen *on, int milliseconds, void (*ring)(screen *on));

/* Runs slow work on another thread, and then `done` on this one. The work may read the position,
 * and should return soon after its budget is cancelled; until `done`, leave alone what it writes.
 * Pre:  it is not the computer's turn.
 * Post: it replaces any earlier job. A job that is cancelled never calls `done`. */
void screen_start_job(screen *on, void (*work)(void *context, dji_budget *budget), void *context,
                      void (*done)(screen *on));

/* Gives the job some milliseconds to end, and if it does calls its `done`. */
void screen_await_job(screen *on, int milliseconds);

/* Cancels the job, if there is one.
 * Pre:  it is not the computer's turn.
 * Post: its work has returned. */
void screen_cancel_job(screen *on);

/* Whether a job is running or the computer is about to move, and a sign of life to show meanwhile.
 * Pre:  screen_spinner is called from `draw`.
 * Post: the spinner is one cell wide, and asks for the frames that turn it. */
bool screen_is_busy(const screen *on);
const char *screen_spinner(screen *on);

/* --- Choosing one of a row of numbered cells. --- */

typedef struct picker {
    int first;
    int last;
    int at;    /* the cursor */
    int typed; /* the start of a number that may go on, or 0 */
} picker;

typedef enum pick { PICK_IGNORED, PICK_MOVED, PICK_CHOSEN } pick;

/* Takes the arrows, h, l, Home, End, Enter, Space, digits and PRESS_CELL. A typed number is chosen
 * as soon as no further digit could follow it, and otherwise by Enter, Space or a comma.
 * Pre:  first <= at <= last.
 * Post: on PICK_CHOSEN *chosen is set; if typed it may be out of range, for the rules to refuse. */
pick picker_take_key(screen *on, picker *cursor, int key, int *chosen);

#endif
