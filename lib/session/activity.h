/* A session is a stack of activities, of which the top one shows: a game, perhaps its analysis over
 * that, and its mistakes over that. Each kind is a list of actions and a few functions. */
#ifndef DJ_LIB_SESSION_ACTIVITY_H
#define DJ_LIB_SESSION_ACTIVITY_H

#include "coinjump/row.h"
#include "connect4/board.h"
#include "game/entry.h"

#include <core/session.h>

/* --- The inside of a question --- */

typedef enum question_kind {
    ASK_NOTHING,
    ASK_MOVE,   /* of the computer */
    ASK_NOTES,  /* on a position, or on the mistake that led to it */
    ASK_PUZZLE, /* to find one */
    ASK_TRY,    /* to judge one at an exercise */
    ASK_DRILL,  /* to begin one, or to judge a try at it */
    ASK_ROW_HINT,
    ASK_ROW_COACH,

    /* These are about a whole game, so their answers last while its position changes. */
    ASK_REVIEW,
    ASK_ROW_START, /* whether it has a solution */
    ASK_ROW_BEST,  /* and how short */
    QUESTION_KINDS
} question_kind;

/* What the coach says of a position. */
typedef struct notes {
    dj_hint hint;        /* unless the game is over */
    bool is_mistake;     /* it is the last move that is explained */
    dji_mistake reasons; /* if not, only `played`, which is then of the position */
} notes;

/* A game and its review, whose `game` points nowhere while it travels. */
typedef struct study {
    dj_board game;
    dji_review review;
    notes notes;
} study;

/* An exercise, what it is found from, and a try at it. */
typedef struct task {
    dji_theme theme;
    int difficulty;
    uint64_t seed;
    uint64_t next_seed;
    dji_drill drill;

    dji_puzzle puzzle; /* of a mistake or a drill, only its exercise */
    int column;        /* or -1 to be shown the move */
    dji_feedback feedback;
} task;

/* The furthest that a hint looks back for the move that was fatal. */
enum { MOST_LOOKED_BACK = 1000 };

typedef struct row_question {
    dj_row row;
    size_t played;
    row_move earlier[MOST_LOOKED_BACK]; /* the moves that led to it, the last first */
    int too_far; /* the distance of the last row whose shortest solution was out of reach, or 0 */

    dji_advice advice;
} row_question;

/* Answers a question of one of the four kinds about rows (advice.c). */
void dji_advise(question_kind kind, row_question *asked, dj_row_solver *solver, dji_budget *budget);

struct dji_question {
    unsigned ticket;
    question_kind kind;
    dj_board board;
    dji_turn_of turn;
    dji_move move;
    union {
        study study;
        task task;
        row_question coins;
    };
    bool has_failed;
    dji_refusal why; /* of a failure or a forfeit */
};

/* --- Activities --- */

/* The verbs that several kinds have; each numbers its own from OWN_VERBS. A text that begins with
 * no action's word is a MOVE. */
enum { MOVE, HINT, UNDO, REDO, RESTART, SEEK, NEW, REFRESH, CLOSE, OWN_VERBS };

typedef struct activity activity;

/* A function that may be NULL says so. */
typedef struct activity_type {
    dji_kind kind;
    size_t size; /* of the struct that begins with an activity */
    const dji_action *actions;

    /* Whether an action is open; and does one that is, with the text that followed its word. */
    bool (*allows)(const activity *self, int verb, dji_refusal *why);
    bool (*perform)(activity *self, int verb, const char *text, dji_refusal *why);

    /* Hears that the position has changed. May be NULL. */
    void (*changed)(activity *self);

    /* Stores what has changed. Only those that are played in have it. */
    void (*keep)(activity *self);

    /* Which question it waits for now; what exactly is asked; and the answer. */
    question_kind (*wants)(const activity *self);
    void (*ask)(const activity *self, dji_question *question);
    void (*take)(activity *self, const dji_question *question);

    /* Fills in what is its own, and on "tick" does what its `beat` promised. */
    void (*describe)(const activity *self, dji_view *view);
    void (*tick)(activity *self);

    /* Adds the fields of its link; with `is_state`, also those that only a reload needs. */
    void (*link)(const activity *self, bool is_state, dji_text *out);

    /* As in <core/session.h>. Where they are NULL it is the record's save. */
    void (*file)(const activity *self, dji_text *out);
    dji_owner (*owner)(const activity *self, const char *contents);

    /* Frees what it owns. Where it is NULL, that is the record. */
    void (*free)(activity *self);
} activity_type;

struct activity {
    const activity_type *type;
    dji_session *session;
    activity *under;
    dji_record *record;
    unsigned serial;
    unsigned answered; /* bit k: it has the answer to the question of kind k */
    size_t plays_out_to;

    /* How it stands with the store. */
    uint64_t seen;  /* the hash of its stored text, when that was last read or written; or 0 */
    bool is_begun;  /* a game is worth keeping before it is finished */
    bool is_a_fact; /* it is finished, and has been kept or had a home already */
};

struct dji_session {
    dji_host host;
    activity *top;
    dji_view view;    /* its counts, its news and its failure last from one action to the next */
    bool is_news_old; /* it stands until there is more, which then takes its place */
};

/* --- The stack --- */

/* Puts a new activity, all zeros, on top. It takes over the record, and frees it on failure.
 * Pre: if the record is NULL the reason is already in *why, which gives NULL; unless the type has a
 *      `free` of its own, and so sees to its record itself. */
activity *dji_push(dji_session *session, const activity_type *type, dji_record *record,
                   dji_refusal *why);

/* Frees the top one and shows what is under it; or if there is none, closes the session. */
void dji_close(activity *self);

/* The two halves of dji_session_act, for use while a session is being opened or acted on. */
bool dji_act(dji_session *session, const char *text, dji_refusal *why);
void dji_refresh_view(dji_session *session);

/* --- Links (links.c) --- */

/* The `view` of a link, for each kind. */
extern const char *const dji_kind_names[DJI_KINDS];

/* Opens what a link names, on top; through one of these, for its kind. */
bool dji_open(dji_session *session, const char *link, dji_refusal *why);
typedef bool opener(dji_session *session, const dji_fields *link, dji_refusal *why);
opener dji_open_connect4, dji_open_analysis, dji_open_mistakes, dji_open_puzzles, dji_open_learn,
    dji_open_train, dji_open_coinjump, dji_open_lesson;

/* Each reads a field, if the link has it. */
bool dji_link_number(const dji_fields *link, const char *name, int least, int most, int *number,
                     dji_refusal *why);
bool dji_link_switch(const dji_fields *link, const char *name, bool *is_on, dji_refusal *why);

/* Adds to an analysis board's state that of the exercises under it. */
void dji_link_under(const activity *under, dji_text *out);

/* --- Telling of things --- */

/* Follows every change to the position, and for the second to the record as a whole. Each drops the
 * answers that no longer hold. */
void dji_note_change(activity *self, bool has_moved);
void dji_note_new_record(activity *self);

/* Makes the undone moves again, one at each tick, until `end` are played; and says them. */
void dji_play_out(activity *self, size_t end);

static inline bool dji_has_answer(const activity *self, question_kind kind)
{
    return (self->answered >> kind & 1U) != 0;
}

/* The news, for a part of it to be set; and the same for two of the parts. */
dji_news *dji_add_news(dji_session *session);
void dji_say(activity *self, dji_phrase said);
void dji_notify(activity *self, dji_tone tone, dji_phrase notice);

/* The status is the headline as a sentence, unless it is set afterwards. */
void dji_set_headline(dji_view *view, dji_tone tone, dji_phrase headline);
void dji_add_card(dji_view *view, const char *title, dji_tone tone, const char *text);

/* --- The store (keeping.c). Without one, nothing is read and writing succeeds. --- */

bool dji_store_read(const dji_session *session, const char *key, dji_text *text, dji_refusal *why);
bool dji_store_write(const dji_session *session, const char *key, const dji_text *text,
                     bool is_finished, dji_refusal *why);
void dji_store_lock(const dji_session *session, const char *key);

/* Refuses a stored text, saying where it is. */
bool dji_refuse_stored(const dji_session *session, const char *key, const char *cause,
                       dji_refusal *why);

/* Tells of a failure, unless the last attempt failed too. `what` is such as "this game". */
void dji_note_kept(activity *self, bool is_kept, const char *what, const dji_refusal *why);

#endif
