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

    /* Where its progress is stored, if it has any; and as what text. */
    const char *key;
    bool (*read)(exercises *self, const dji_text *text, dji_refusal *why);
    void (*write)(const exercises *self, dji_text *out);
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

/* Puts a run on top, with nothing in hand yet, and with what a state says of where it was. Mistakes
 * have their game's size, and the rest the standard one. */
exercises *dji_open_exercises(dji_session *session, const activity_type *type,
                              const exercise_source *source, const dji_fields *link,
                              dji_refusal *why);

/* For a run without end: reads its progress, and the link's seed or else a fresh one. */
bool dji_resume_exercises(exercises *self, const dji_fields *link, uint64_t *seed,
                          dji_refusal *why);

/* Reads the progress again, since another session may have added to it; changes it; and returns
 * whether it is stored. A text that cannot be read is left as it is, for it may be mended. */
bool dji_change_progress(exercises *self, void (*change)(exercises *self));

/* Whether the last try that was judged was a request to be shown the move. */
static inline bool was_shown(const exercises *self)
{
    return self->tries[self->judged - 1] == '0';
}

/* Takes `puzzle` in hand. */
void dji_begin_exercise(exercises *self);

/* Each kind calls these from its own, for all but what a new exercise is found from. */
question_kind dji_exercise_wants(const exercises *self);
void dji_exercise_ask(const exercises *self, dji_question *question);
void dji_exercise_take(exercises *self, const dji_question *question);
void dji_exercise_describe(const exercises *self, dji_view *view);
void dji_exercise_state(const exercises *self, dji_text *out);

#endif
