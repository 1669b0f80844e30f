/* A session in lines of plain text: its words, and what a player can type at it. The full screen
 * takes the same lines. */
#ifndef DJ_APP_LINE_REQUEST_H
#define DJ_APP_LINE_REQUEST_H

#include <core/session.h>

typedef struct sitting sitting;

/* A command that only prints, for the kinds from `first` to `last`. */
typedef struct line_report {
    const char *word;
    const char *help;
    void (*print)(const dji_view *view);
    dji_kind first, last;
} line_report;

typedef enum line_change { LINE_SAME, LINE_CHANGED, LINE_NEW } line_change;

/* How a game puts a view into words, on standard output. */
typedef struct line_view {
    const char *help[DJI_KINDS]; /* lines that come before the list of commands */
    const line_report *reports;  /* ended by a row with no word */

    /* Comes once for each record, before any work on it. */
    void (*print_opening)(const dji_view *view, bool is_first);

    /* Comes after each action, once its work is done. It may take back what it has shown. */
    void (*print_view)(dji_session *session, line_change change);

    /* Ends in ": ", or returns false if there is nothing more to ask. `origin` is the first number
     * of a move that has two, if that has been typed, or else -1. */
    bool (*print_prompt)(const dji_view *view, int origin, bool at_terminal);

    /* Gives the line that an answer to that prompt stands for; or NULL, if it ends the dialogue. */
    const char *(*translate)(const sitting *here, const char *line);

    /* What the full screen leaves behind: of its last view, and a line for each game. */
    void (*print_remains)(const dji_view *view);
    void (*note_game)(const dji_record *game, dji_text *out);
} line_view;

struct sitting {
    dji_session *session;
    dji_solvers *solvers;
    const line_view *lines;
};

typedef enum request_kind {
    REQUEST_ACTION, /* for the session; or an empty line */
    REQUEST_QUIT,
    REQUEST_HELP,
    REQUEST_SAVE,
    REQUEST_REPLACE, /* "save!" */
    REQUEST_REPORT
} request_kind;

typedef struct request {
    request_kind kind;
    const char *text; /* the action, or the file's name; it points into the line */
    const line_report *report;
} request;

/* Understands a line where so many numbers are wanted, any of which may be the -1 that leaves.
 * Post: the line, which is not trusted, has been cut up. */
bool request_read(const sitting *here, char *line, int wanted, request *asked, dji_refusal *why);

/* The session's actions that people type, and then the reports. After the last, `words` is NULL. */
dji_action listed_command(const sitting *here, int index);

/* --- The line-by-line front end: for pipes, plain terminals and screen readers --- */

/* Runs a session on standard input and standard output.
 * Pre:  standard input has not been read.
 * Post: returns the exit status. It stops at a failed write, which cli_finish will report. */
int play_line_by_line(const sitting *here);

#endif
