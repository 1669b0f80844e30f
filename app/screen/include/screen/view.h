/* How a game draws a session's view on the full screen, and turns keys and clicks into actions.
 *
 * The screen has the title row, the status row and the row of keys; help, saving and the new-game
 * dialogue; the session's work and its ticks; resizing and signals. A game has the body between the
 * title and the status, and draws all of it afresh in each frame. */
#ifndef DJ_APP_SCREEN_INCLUDE_SCREEN_VIEW_H
#define DJ_APP_SCREEN_INCLUDE_SCREEN_VIEW_H

#include "request.h"
#include "screen/canvas.h"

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

/* A key that stands for an action. Of several rows for one key, the first that is open counts. */
typedef struct binding {
    int key;
    const char *action;
} binding;

/* What differs between the kinds of session. */
typedef struct screen_keys {
    const binding *bindings; /* ended by a row with no key */
    const char *about;       /* a paragraph of help; NULL for the rules' summary */
    const char *help;        /* a line of "KEYS\tWHAT THEY DO\n" for each */
} screen_keys;

#define GAME_KEYS_HELP                                                                             \
    "u  r\tundo, redo\n"                                                                           \
    "R\trestart this game\n"                                                                       \
    "n\tset up a new game\n"                                                                       \
    "s\tsave to a file, to open with --load\n"                                                     \
    "q\tquit; --resume brings the game back\n"

typedef struct screen_view {
    screen_keys keys[DJI_KINDS];

    /* The smallest body in which it can draw: only the width and height count. */
    area (*least_body)(const dji_view *view);

    /* Draws the body, and calls screen_offer. The title and the status start as the view's. */
    void (*draw)(const dji_view *view, area body);

    /* Sees each key before the bindings do, and returns whether it has dealt with it. */
    bool (*take_key)(const dji_view *view, int key);

    /* Hears of each change to the position; `is_new` if that is of another record. */
    void (*changed)(const dji_view *view, bool is_new);

    /* Fills the new-game dialogue from the present game, and returns the number of rows; and turns
     * what was chosen into the fields of the action "new". */
    int (*offer_choices)(const dji_record *game, choice choices[MAX_CHOICES]);
    dji_phrase (*fields_chosen)(const choice choices[]);
} screen_view;

/* Does an action, which is formatted as printf would. On false the status row says why. */
bool screen_act(const char *format, ...) CLI_PRINTF(1, 2);
bool screen_allows(const char *action);

/* --- Only from `draw`. --- */

/* Replace what stands beside the game's name, and what the status says. screen_say hides that. */
void screen_title(const char *format, ...) CLI_PRINTF(1, 2);
void screen_status(text_style style, const char *format, ...) CLI_PRINTF(2, 3);

/* Adds to the status. */
void screen_advise(const char *advice);

/* A status takes up to two rows, growing upward over the body. A view that has left more room
 * than that says so. */
void screen_allow_status_rows(int rows);

/* Adds to the row of keys, as ('u', "u", "undo"). A click there presses the key.
 * Pre:  the most useful come first, and `action` is static.
 * Post: those that fit are shown, and after them always help and quit. */
void screen_offer(int key, const char *label, const char *action);

/* The same for a key with a binding, if its action is open. */
void screen_offer_bound(int key, const char *action);

/* How far an animation of the last move has come, if it lasts this long.
 * Post: from 0 to 1, and below 1 another frame follows. It is 1 with --no-animation, and when the
 *       last change was not a move. */
double screen_progress(int milliseconds);

/* --- At any time. --- */

/* Shows a message in the status row.
 * Pre:  text that came from outside has been made safe to show.
 * Post: it stays until the next key or change. */
void screen_say(text_style style, const char *format, ...) CLI_PRINTF(2, 3);

/* Opens a panel that scrolls: the help, or the view's cards if they find no room elsewhere. */
typedef enum explanation { EXPLAIN_KEYS, EXPLAIN_CARDS } explanation;
void screen_explain(explanation what);

/* Asks for a line of text just above the status, which leaves the game in view. Enter gives it to
 * an action; if that refuses, the status says why and the line stays. Esc cancels.
 * Pre: both texts are static. */
void screen_ask(const char *text, const char *action);

/* Whether a game's end has been in view for a while with no key, so that the next is meant for it
 * and was not typed ahead or held down. */
bool screen_is_calm(void);

/* Whether the session is at work or the computer is about to move, and a sign of life for that.
 * Pre:  screen_spinner is called from `draw`.
 * Post: the spinner is one cell wide, and asks for the frames that turn it. */
bool screen_is_busy(void);
const char *screen_spinner(void);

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
 * Post: on PICK_CHOSEN it has done the action "move" with that number, or said why not. */
pick picker_take_key(picker *cursor, int key);

/* --- The full-screen front end --- */

/* Runs a session on the full screen.
 * Pre:  standard input has not been read.
 * Post: false, with nothing done, if the terminal is not capable; otherwise it is as it was found,
 *       and the caller must call interrupt_release. */
bool play_on_screen(const sitting *here, const screen_view *drawn, bool ascii, bool animated);

/* Afterwards, prints a line for each game that was played there. */
void screen_print_transcript(void);

#endif
