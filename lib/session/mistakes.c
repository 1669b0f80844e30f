/* The mistakes of a game, to be played again one by one, from the one with most to teach. */
#include "exercises.h"

typedef struct mistakes {
    exercises base;
    tree_line game;
    dj_player learner; /* DJ_NOBODY for both sides */
    dji_review review;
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
    const int in_hand = dji_review_lesson(&self->review, self->learner, run->number - 1);
    while (dji_review_lesson(&self->review, self->learner, self->total) >= 0)
        self->total++;
    if (in_hand < 0) {
        dji_notify(&run->base, DJI_GOOD, summary_of(self));
        dji_close(&run->base, "", &(dji_refusal){0});
        return;
    }
    dji_exercise_of_mistake(&self->review, in_hand, &run->puzzle.exercise);
    run->puzzle.exercise.task =
        dji_to_you(run->puzzle.exercise.task.text, dji_connect4_you(state_of(run->base.under)));
    self->sign = dji_review_sign(&self->review, in_hand);
    self->played = self->review.plies[in_hand];
    self->played.best = 0;
    dji_begin_exercise(run);
}

static question_kind wants(const activity *self)
{
    return dji_has_answer(self, ASK_REVIEW) ? dji_exercise_wants((const exercises *)self)
                                            : ASK_REVIEW;
}

static void ask(const activity *self, dji_question *question)
{
    if (question->kind == ASK_REVIEW)
        question->board = ((const mistakes *)self)->game.board;
    else
        dji_exercise_ask((const exercises *)self, question);
}

static void take(activity *base, const dji_question *question)
{
    mistakes *const self = (mistakes *)base;
    if (question->kind == ASK_REVIEW) {
        dji_take_review(&self->review, &self->game, question);
        advance(&self->base);
    } else {
        dji_exercise_take(&self->base, question);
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

bool dji_open_mistakes(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    static const exercise_source source = {.advance = advance};
    static const activity_type type = {.kind = DJI_MISTAKES,
                                       .size = sizeof(mistakes),
                                       .actions = dji_exercise_actions,
                                       .wants = wants,
                                       .ask = ask,
                                       .take = take,
                                       .describe = describe,
                                       .link = write_link};
    const activity *const under = session->top;
    mistakes *const self = (mistakes *)dji_open_exercises(session, &type, &source, fields, why);
    if (!self)
        return false;
    self->game = dji_whole_game(under);
    self->learner = learner_of(state_of(under));
    return true;
}

bool dji_learn(activity *self, const char *text, dji_refusal *why)
{
    (void)text;
    return dji_open_mistakes(self->session, &(dji_fields){0}, why);
}
