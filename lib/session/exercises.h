/* A run of exercises. Where they come from, and what a result counts towards, is up to its kind. */
#ifndef DJ_LIB_SESSION_EXERCISES_H
#define DJ_LIB_SESSION_EXERCISES_H

#include "connect4.h"

typedef struct exercises exercises;

typedef struct exercises_type {
    activity_type base;  /* of its functions, a kind gives `take`, `describe` and `link` at least */
    question_kind finds; /* the question that gives an exercise */

    /* Turns to the next exercise, or says what that is to be found from; or closes the run. */
    void (*advance)(exercises *self);

    /* Hears once of each exercise that was tried, as soon as its result is certain. May be NULL. */
    void (*count)(exercises *self);
} exercises_type;

struct exercises {
    activity base;
    exercises_type type;
    int number; /* of the one in hand, from 1 */
    int solved; /* without help */

    task task;
    bool has_one;
    bool is_counted;
    bool was_helped; /* before a reload */

    /* The right moves so far and the last try, each as a column from 1 in a character, or 0 for
     * one that is to be shown. Those from `judged` on wait for the solver. */
    char tries[DJ_MAX_CELLS];
    size_t judged;
    int tried_at;      /* the task's feedback is on a move that was made after this many */
    bool shows_reason; /* the board has that move, and not the exercise's position */

    /* What is stored: the first for puzzles, and the second for the course and the trainer. */
    dji_puzzle_progress progress;
    dji_learning learning;
};

/* The common part of an activity_type's functions. Only the course has the last action. */
enum { SKIP = OWN_VERBS, LINE, ANALYZE, RETRY, LESSON };
bool dji_exercise_perform(activity *base, int verb, const char *text, dji_refusal *why);
question_kind dji_exercise_wants(const activity *base);
void dji_exercise_take(activity *base, const dji_question *question);
void dji_exercise_describe(const exercises *self, dji_view *view);
void dji_exercise_state(const exercises *self, dji_text *out);

/* Puts a run on top, with nothing in hand yet, and with what a state says of where it was. Mistakes
 * have their game's size. The rest have the standard one, their stored progress, and in the task
 * the link's seed or else a fresh one. */
exercises *dji_open_exercises(dji_session *session, exercises_type type, const dji_fields *link,
                              dji_refusal *why);

/* Takes the task's exercise in hand. */
void dji_begin_exercise(exercises *self);

/* Reads the progress again, since another session may have added to it; changes it; and returns
 * whether it is stored. A text that cannot be read is left as it is, for it may be mended. */
bool dji_change_progress(exercises *self, void (*change)(exercises *self));

/* Whether the last try that was judged was a request to be shown the move. */
static inline bool was_shown(const exercises *self)
{
    return self->tries[self->judged - 1] == '0';
}

#endif
