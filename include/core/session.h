/* A session: the game, analysis or exercise in hand, under every front end. A front end turns a
 * key, a line or a tap into an action, draws the view, and runs the work that the view waits for.
 *
 *     dji_session_act(session, "4", &why);
 *     while (dji_session_work(session, &solvers, &budget))
 *         continue;
 *     draw(dji_session_view(session));
 *
 * It reads no clock: when there is something to do by itself, such as the computer's move, the view
 * gives a `beat`, after which the front end sends "tick". One thread at a time uses a session. */
#ifndef DJ_CORE_SESSION_H
#define DJ_CORE_SESSION_H

#include <core/connect4_game.h>
#include <core/course.h>
#include <core/lesson.h>
#include <core/puzzle.h>
#include <core/question.h>

/* All that there is to show of a session. A text that is "" and a pointer that is NULL are not
 * shown. Every text is safe to show on a terminal. */

typedef enum dji_kind {
    DJI_CONNECT4,
    DJI_ANALYSIS,
    DJI_MISTAKES,
    DJI_PUZZLES,
    DJI_LEARN,
    DJI_TRAIN,
    DJI_COINJUMP,
    DJI_LESSON,
    DJI_KINDS
} dji_kind;

typedef enum dji_tone { DJI_PLAIN, DJI_FAINT, DJI_STRONG, DJI_GOOD, DJI_WARNING, DJI_BAD } dji_tone;

/* What the last action had to say, or an answer since. It is told once. */
typedef struct dji_news {
    unsigned count;    /* it grows whenever any of these is set */
    dji_phrase said;   /* what happened, for those who do not watch the board */
    dji_phrase notice; /* what nobody could see on the board */
    dji_tone tone;     /* of the notice */
    dji_phrase unkept; /* why something could not be stored, as a refusal would put it */
} dji_news;

/* A few sentences under a heading. The most useful card comes first. */
typedef struct dji_card {
    char title[32];
    dji_phrase text;
    dji_tone tone;
} dji_card;

enum { DJI_MOST_CARDS = 4 };

/* Something that there is to do, open now or not. */
typedef struct dji_action {
    int verb;
    bool takes_text;
    const char *words; /* its own and any synonyms, with spaces between; NULL after the last */
    const char *help;  /* NULL for one that people do not type */
} dji_action;

typedef struct dji_connect4_view {
    dj_player to_move;        /* the side whose move a column would be, or DJ_NOBODY */
    const dj_hint *hint;      /* for the board */
    const dji_reason *reason; /* whose cells to mark */
    int reason_from;          /* how many discs there are where its line starts */
    const dji_reason *better; /* after a mistake: that of the better move, from the same place */
    const dj_ply *fault;      /* the last move, or the one that is to be put right, */
    const char *sign;         /* and its sign in the review */
    const dji_review *review;
    const dji_puzzle_progress *progress;
    const dji_learning *learning; /* in the course and the trainer, */
    dji_topic topic;              /* with the lesson in hand, */
    const char *preface;          /* and what to read before its first board */
    bool shows_threats;           /* whether or not they were asked for */
    const dji_teaching *practice; /* the lesson that a fault belongs to */
    int line_moves;               /* on the analysis board: the discs of the current line, */
    int game_moves;               /* and how many of them are the game's */
    int score[DJ_DRAW + 1];       /* in a game: how those of its run have ended, by today's sides */
} dji_connect4_view;

enum { DJI_SLOWEST_SPEED = -2, DJI_FASTEST_SPEED = 3 };

typedef enum dji_lesson_stage {
    DJI_STAGE_MOVE, /* as always outside the lesson */
    DJI_STAGE_PREDICT,
    DJI_STAGE_STUCK,
    DJI_STAGE_KNOWN, /* the case is in the table, and has not been begun again */
    DJI_STAGE_SOLVED
} dji_lesson_stage;

/* What a search has found of a row: a way to the goal, or back to where there is one. */
typedef struct dji_advice {
    dji_phrase words; /* in whole sentences, but without the move */
    int moves;        /* to the goal, or -1; if there are any, they begin with `move` */
    dji_move move;
    int back; /* how many moves to undo first, at least */
} dji_advice;

#define DJI_QUESTION_WORDS "How many moves will it take to swap %s?"

typedef struct dji_coinjump_view {
    const dji_advice *hint;
    const dji_advice *warning; /* the coach's, of a row that is dead or cannot be judged; */
    bool is_hopeless;          /* or that the start has no solution */
    bool shows_best;           /* the best counts are no longer a secret; */
    dji_tally best;            /* they are -1 until then, and while they are not known */
    const char *comparison;    /* of a solved game with them */
    bool is_showing;           /* "show me" is playing, */
    int speed; /* at 0 as a rule, with each step up or down doubling or halving it, */
    int pace;  /* and with this many milliseconds between its moves, once that is known */

    const dji_lesson *lesson;
    dji_lesson_stage stage;
    const dji_rule_verdict *verdict;
    bool is_verdict_new; /* it is the status */
} dji_coinjump_view;

typedef struct dji_view {
    dji_kind kind;
    const dji_action *actions;
    const dji_record *record; /* the position, and the line of play that it is on */

    /* Each takes a new value: when another record is shown, and whenever its position changes. */
    unsigned serial;
    unsigned changes;
    bool has_moved; /* the last change was one move forward */
    unsigned steps; /* grows with each turn to another game, exercise or kind: a step for Back */

    dji_phrase title;    /* where this is: "Move 6", "Mistake 1 of 3" */
    dji_phrase headline; /* how things stand, in a few words and with no full stop */
    dji_phrase status;   /* the same in whole sentences; or with no stop, the work in hand */
    dji_tone tone;       /* of those two */
    dji_card cards[DJI_MOST_CARDS];
    int card_count;
    dji_news news;
    bool is_unkept; /* the last attempt to use the store failed */

    unsigned ticket;    /* names the question that it waits for, or is 0 */
    bool is_waiting;    /* an action is not done yet, so one that was typed ahead should wait */
    dji_phrase failure; /* why a question had no answer; it is not asked again until a change */
    int beat;           /* "tick" is due this many milliseconds after the last change; or 0 */
    bool plays_out;     /* those ticks only go along a line that has been said */
    bool is_closed;     /* there is nothing more to do */

    dji_connect4_view connect4; /* for the kinds before DJI_COINJUMP */
    dji_coinjump_view coinjump; /* for the other two */
} dji_view;

/* --- The session --- */

typedef struct dji_session dji_session;

/* Where texts are kept, each under a key: "connect4.ID" or "coinjump.ID" for a game, "puzzles",
 * "puzzles-counted", "learning", and "lesson" with anything after it. Other sessions may share it.
 */
typedef struct dji_store {
    void *context;

    /* Adds the text of a key to `text`, or nothing if it has none. */
    bool (*read)(void *context, const char *key, dji_text *text, dji_refusal *why);

    /* `is_finished` is for a game that has its result. */
    bool (*write)(void *context, const char *key, const char *text, bool is_finished,
                  dji_refusal *why);

    /* Keeps other sessions from a key between reading and writing it, until it is called with
     * NULL. It may itself be NULL, where they take turns anyway. */
    void (*lock)(void *context, const char *key);

    /* Where the user would find the text of a key that is no game's. May be NULL. */
    dji_phrase (*locate)(void *context, const char *key);

    /* It keeps no games, and is never asked for one. */
    bool drops_games;
} dji_store;

typedef struct dji_host {
    const dji_store *store; /* may be NULL, to keep nothing; it must outlive the session */
    uint64_t dice;          /* for ids and seeds; different each time */

    /* What is opened here has no other home, and may be opened again by a reload. So a game is kept
     * before it is played in, and a puzzle never counts twice. */
    bool is_browser;
} dji_host;

/* Opens what a link names; docs/web.md has its fields. It is not trusted. */
dji_session *dji_session_open(dji_host host, const char *link, dji_refusal *why);

/* Opens a game of either kind. It takes over the record, and frees it on failure. */
dji_session *dji_session_of(dji_host host, dji_record *record, dji_refusal *why);

/* Frees a session, which may be NULL. Nothing is stored by this. */
void dji_session_free(dji_session *session);

/* --- Act --- */

/* Does an action, which is a short text such as "4", "undo" or "rule n*n+2n", and is not trusted.
 * One that needs an answer that is not there yet is done when that comes, unless another action
 * comes first. */
bool dji_session_act(dji_session *session, const char *action, dji_refusal *why);

/* Whether an action is open now, whatever may follow its word. */
bool dji_session_allows(const dji_session *session, const char *action);

/* Reads a move as an action has it: up to `most` numbers, with blanks or commas between. Returns
 * how many there are, or 0. */
int dji_read_move(const char *text, int most, dji_move *move, dji_refusal *why);

/* --- View --- */

/* The pointer lasts as long as the session, and what it shows until the next action or answer. */
const dji_view *dji_session_view(const dji_session *session);

/* The view and the actions that are open, as an object. */
void dji_session_json(const dji_session *session, dji_text *out);

/* The link to share; and a longer one, which brings this very session back after a reload. */
void dji_session_link(const dji_session *session, dji_text *out);
void dji_session_state(const dji_session *session, dji_text *out);

/* What "save" writes to a file: a save, or the lesson's table as CSV. */
void dji_session_export(const dji_session *session, dji_text *out);

/* What writing that over a file would cost. */
typedef enum dji_owner {
    DJI_OWN_FILE,      /* nothing: it is an earlier copy of the same */
    DJI_FULLER_FILE,   /* variations of the same game */
    DJI_ANOTHERS_FILE, /* another game, or another table */
    DJI_FOREIGN_FILE   /* something that is not of that kind at all */
} dji_owner;

dji_owner dji_session_owner(const dji_session *session, const char *contents);

/* --- Work --- */

/* Runs the question that the view waits for and takes its answer, or returns false if there is none
 * or the budget was cancelled. It leaves out a question that only adds detail. */
bool dji_session_work(dji_session *session, dji_solvers *solvers, dji_budget *budget);

/* The same in three steps, of which dji_question_run needs no session, and so may be on another
 * thread or in a worker. The first copies the question of the view's `ticket`, or gives NULL if
 * there is none or no memory; the caller frees it. The second passes over an answer that is no
 * longer wanted. */
dji_question *dji_session_question(const dji_session *session);
void dji_session_answer(dji_session *session, const dji_question *question);

#endif
