/* A run of exercises. Where they come from, and what a result counts towards, is up to its kind. */
#ifndef DJ_LIB_SESSION_EXERCISES_H
#define DJ_LIB_SESSION_EXERCISES_H

#include "connect4.h"

typedef struct exercises exercises;

typedef struct exercise_source {
    /* Turns to the next exercise, or begins to look for it; or closes the run. */
    void (*advance)(exercises *self);

    /* Hears once of each exercise that was tried, as soon as its result is certain. May be NULL. */
    void (*count)(exercises *self);
} exercise_source;

struct exercises {
    activity base;
    const exercise_source *source;
    int number; /* of the one in hand, from 1 */
    int solved; /* without help */

    bool has_one;
    dji_puzzle puzzle; /* of a mistake, only its exercise */
    bool is_counted;
    bool was_helped; /* before a reload */

    /* The right moves so far and the last try, each as a column from 1 in a character, or 0 for
     * one that is to be shown. Those from `judged` on wait for the solver. */
    char tries[DJ_MAX_CELLS];
    size_t judged;

    dji_feedback feedback; /* on the last that was judged, */
    int tried_at;          /* which was made after this many moves, */
    int column;            /* in this column */
    bool shows_reason;     /* the board has that move, and not the exercise's position */
};

extern const action dji_exercise_actions[];

/* Puts a run on top, with nothing in hand yet, and with what a state says of where it was. */
exercises *dji_open_exercises(dji_session *session, const activity_type *type,
                              const exercise_source *source, const dj_board *size,
                              const dji_fields *link, dji_refusal *why);

/* Takes `puzzle` in hand. */
void dji_begin_exercise(exercises *self);

/* Each kind calls these from its own, for all that is not about finding an exercise. */
question_kind dji_exercise_wants(const exercises *self);
void dji_exercise_ask(const exercises *self, dji_question *question);
void dji_exercise_take(exercises *self, const dji_question *question);
void dji_exercise_describe(const exercises *self, dji_view *view);
void dji_exercise_state(const exercises *self, dji_text *out);

#endif
