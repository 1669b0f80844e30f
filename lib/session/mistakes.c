/* The mistakes of a game, to be played again one by one, from the one with most to teach. */
#include "exercises.h"

typedef struct mistakes {
    exercises base;
    study study;
    dj_player learner; /* DJ_NOBODY for both sides */
    int total;
    dj_ply played; /* the move to be put right, with the better ones left out */
    const char *sign;
} mistakes;

static dji_phrase summary_of(const mistakes *self)
{
    if (self->total == 0)
        return dji_phrase_of("No mistake%s was found in this game.",
                             self->learner ? " of yours" : "");
    return dji_phrase_of("You put right %d of %d mistake%s without help.", self->base.solved,
                         self->total, dji_plural(self->total));
}

static void advance(exercises *run)
{
    mistakes *const self = (mistakes *)run;
    const dji_review *const review = &self->study.review;
    dji_exercise *const exercise = &run->task.puzzle.exercise;
    const int in_hand = dji_review_lesson(review, self->learner, run->number - 1);
    while (dji_review_lesson(review, self->learner, self->total) >= 0)
        self->total++;
    if (in_hand < 0) {
        dji_notify(&run->base, DJI_GOOD, summary_of(self));
        dji_close(&run->base);
        return;
    }
    dji_exercise_of_mistake(review, in_hand, exercise);
    exercise->task = dji_to_you(exercise->task.text, dji_connect4_you(state_of(run->base.under)));
    self->sign = dji_review_sign(review, in_hand);
    self->played = review->plies[in_hand];
    self->played.best = 0;
    dji_begin_exercise(run);
}

static void take(activity *self, const dji_question *question)
{
    if (question->kind == ASK_REVIEW) {
        dji_take_review(&((mistakes *)self)->study, question);
        advance((exercises *)self);
    } else {
        dji_exercise_take(self, question);
    }
}

static void describe(const activity *base, dji_view *view)
{
    const mistakes *const self = (const mistakes *)base;
    dji_exercise_describe(&self->base, view);
    if (!self->base.has_one)
        return;
    view->title = dji_phrase_of("Mistake %d of %d", self->base.number, self->total);
    view->connect4.fault = view->connect4.reason ? NULL : &self->played;
    view->connect4.sign = self->sign;
    if (self->base.number == self->total && !view->connect4.to_move)
        dji_add_card(view, "The end", DJI_GOOD,
                     dji_phrase_of("That was the last. %s", summary_of(self).text).text);
    else
        dji_add_card(view, "So far", DJI_FAINT,
                     dji_phrase_of("%d put right without help.", self->base.solved).text);
}

static void write_link(const activity *self, bool is_state, dji_text *out)
{
    self->under->type->link(self->under, is_state, out);
    if (is_state)
        dji_exercise_state((const exercises *)self, out);
}

bool dji_open_mistakes(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    static const exercises_type type = {
        {DJI_MISTAKES, sizeof(mistakes), .take = take, .describe = describe, .link = write_link},
        .finds = ASK_REVIEW,
        .advance = advance};
    if (!session->top && !dji_open_analysis(session, link, why))
        return false;
    const activity *const under = session->top;
    mistakes *const self = (mistakes *)dji_open_exercises(session, type, link, why);
    if (!self)
        return false;
    dji_find_game(under, &self->study);
    self->learner = learner_of(state_of(under));
    return true;
}
