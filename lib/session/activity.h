/* A session is a stack of activities, of which the top one shows: a game, perhaps its analysis over
 * that, and its mistakes over that. Each kind of activity is a table of actions and a few
 * functions.
 */
#ifndef DJ_LIB_SESSION_ACTIVITY_H
#define DJ_LIB_SESSION_ACTIVITY_H

#include "coinjump/row.h"
#include "connect4/board.h"

#include <core/coinjump_advice.h>
#include <core/course.h>
#include <core/fields.h>
#include <core/puzzle.h>
#include <core/question.h>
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

/* The furthest that a hint looks back for the move that was fatal. */
enum { MOST_LOOKED_BACK = 1000 };

typedef struct row_question {
    dj_row row;
    size_t played;
    row_move earlier[MOST_LOOKED_BACK]; /* the moves that led to it, the last first */
    int too_far; /* the distance of the last row whose shortest solution was out of reach, or 0 */

    dji_row_hint hint;
    dj_status status; /* of a search from the start */
    int shortest;
} row_question;

struct dji_question {
    unsigned ticket;
    question_kind kind;
    dj_board board;

    union {
        struct {
            dji_turn_of turn;
            dji_move move;
        } reply;
        struct {
            dj_board game;
            dji_review review; /* whose `game` points nowhere while it travels */
            notes notes;
        } study;
        struct {
            dji_theme theme;
            int difficulty;
            uint64_t seed;
            dji_puzzle puzzle;
            dji_drill drill;
            int column; /* or -1 to be shown the move */
            dji_feedback feedback;
        } exercise;
        row_question coins;
    };

    bool has_failed;
    dji_refusal why; /* of a failure or a forfeit */
};

/* --- Activities --- */

typedef struct activity activity;

typedef struct action {
    const char *words; /* as in dji_action_name */
    const char *help;

    /* `text` is what followed the word. On false nothing has changed. */
    bool (*perform)(activity *self, const char *text, dji_refusal *why);
    bool (*allows)(const activity *self, dji_refusal *why); /* NULL if it always does */
    bool takes_text;
    question_kind needs; /* an answer that it waits for */
} action;

/* A function that may be NULL says so. */
typedef struct activity_type {
    dji_kind kind;
    size_t size; /* of the struct that begins with an activity */

    /* Ended by one with no words. A text that begins with no word of theirs goes to the first. */
    const action *actions;
    const action *more_actions; /* for a kind that shares those with others; may be NULL */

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
    dji_phrase failure;
};

struct dji_session {
    dji_host host;
    activity *top;
    const action *deferred;
    unsigned counter; /* from which `serial` and `changes` are drawn */
    unsigned changes;
    bool has_moved;
    bool is_closed;
    bool has_warned; /* that the store fails */
    dji_news news;
    bool is_news_old; /* it stands until there is more, which then takes its place */
    dji_view view;
};

/* --- The stack --- */

/* Puts a new activity, all zeros, on top. It takes over the record, and frees it on failure.
 * Pre: if the record is NULL the reason is already in *why, which gives NULL; unless the type has a
 *      `free` of its own, and so sees to its record itself. */
activity *dji_push(dji_session *session, const activity_type *type, dji_record *record,
                   dji_refusal *why);

/* Frees the top one and shows what is under it; or if there is none, closes the session. */
bool dji_close(activity *self, const char *text, dji_refusal *why);

/* Each opens one kind of activity on top. The fields are those of a link, and may be empty. */
bool dji_open_connect4(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_coinjump(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_analysis(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_mistakes(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_puzzles(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_lesson(dji_session *session, const dji_fields *link, dji_refusal *why);
bool dji_open_course(dji_session *session, dji_kind kind, const dji_fields *link, dji_refusal *why);

/* Adds to an analysis board's state that of the exercises under it. */
void dji_link_under(const activity *under, dji_text *out);

/* The `view` of a link, for each kind. */
extern const char *const dji_kind_names[DJI_KINDS];

/* The two halves of dji_session_act, for use while a session is being opened or acted on. */
bool dji_act(dji_session *session, const char *text, dji_refusal *why);
void dji_refresh_view(dji_session *session);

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

/* --- The store. Without one, nothing is read and writing succeeds. --- */

bool dji_store_read(const dji_session *session, const char *key, dji_text *text, dji_refusal *why);
bool dji_store_write(const dji_session *session, const char *key, const dji_text *text,
                     bool is_finished, dji_refusal *why);
void dji_store_lock(const dji_session *session, const char *key);

/* Refuses a stored text, saying where it is. */
bool dji_refuse_stored(const dji_session *session, const char *key, const char *cause,
                       dji_refusal *why);

static inline void dji_keep(activity *self)
{
    self->type->keep(self);
}

/* Tells of a failure, unless the last attempt failed too. `what` is such as "this game". */
void dji_note_kept(activity *self, bool is_kept, const char *what, const dji_refusal *why);

#endif
