/* The course and the opening trainer: runs of drills, and the progress that chooses them. */
#include "exercises.h"

#include <inttypes.h>

/* A wrong answer is played out to the end, briskly until this many discs are left. Of a longer line
 * the trainer plays only the reply. */
enum { SHORT_LINE = 2 * DJI_QUICK_WIN, BRISK_MS = 250 };

typedef struct course {
    exercises base;
    bool moves_on; /* the lesson has just been passed */
    int today;
    int noted; /* the trainer's moves that have been counted, which a reload makes again */
} course;

static bool is_trainer(const exercises *run)
{
    return run->task.drill.topic == DJI_TOPICS;
}

/* The trainer asks a missed position for one move, and every line is longer. */
static bool is_line(const exercises *run)
{
    return is_trainer(run) && run->task.drill.moves > 1;
}

/* --- Progress --- */

/* A line is counted at its first miss, or else at its end. */
static void add_exercise(exercises *run)
{
    const dji_drill *const drill = &run->task.drill;
    const bool is_solved = !run->task.puzzle.exercise.helped;
    if (is_trainer(run)) {
        dji_learning_add_line(&run->learning, is_solved ? drill->moves : run->tried_at / 2);
        return;
    }
    dji_learning_add_exercise(&run->learning, drill->topic, is_solved);
    ((course *)run)->moves_on = is_solved && run->learning.solved[drill->topic] == DJI_TO_PASS;
}

static void add_answer(exercises *run)
{
    const dj_board board = board_at(board_of(&run->base), run->tried_at);
    const bool is_right = run->task.feedback.answer != DJI_ANSWER_WRONG && !was_shown(run);
    dji_learning_add_answer(&run->learning, &board, is_right, ((course *)run)->today);
}

/* One that is left halfway, with no miss, says nothing of the learner. */
static void count(exercises *run)
{
    const dji_exercise *const exercise = &run->task.puzzle.exercise;
    if ((exercise->helped || dji_exercise_is_done(exercise)) && (is_line(run) || !is_trainer(run)))
        dji_change_progress(run, add_exercise);
}

/* --- The run --- */

static void choose_opening(course *self, bool may_repeat)
{
    dji_drill *const drill = &self->base.task.drill;
    const dji_miss *const miss =
        may_repeat ? dji_due_miss(&self->base.learning, self->today, drill->seed) : NULL;
    drill->start = miss ? miss->position : (dj_board){0};
    drill->moves = miss ? 1 : dji_next_depth(&self->base.learning);
}

static void turn_to(exercises *run, dji_topic topic)
{
    run->task.drill.topic = topic;
    run->number = 1;
    run->solved = 0;
}

/* After a position that is missed again, or skipped, comes a line. */
static void advance(exercises *run)
{
    course *const self = (course *)run;
    const dji_exercise *const last = &run->task.puzzle.exercise;
    dji_drill_advance(&run->task.drill);
    if (is_trainer(run))
        choose_opening(self, is_line(run) || (dji_exercise_is_done(last) && !last->helped));
    else if (self->moves_on)
        turn_to(run, dji_topic_to_do(&run->learning, run->task.drill.topic));
    self->moves_on = false;
    self->noted = 0;
}

static bool perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    if (verb != LESSON)
        return dji_exercise_perform(base, verb, text, why);
    dji_topic topic = (((exercises *)base)->task.drill.topic + 1) % DJI_TOPICS;
    if (*text && !dji_topic_read(text, &topic, why))
        return false;
    dji_exercise_perform(base, SKIP, "", why);
    turn_to((exercises *)base, topic);
    return true;
}

static void take(activity *base, const dji_question *question)
{
    course *const self = (course *)base;
    exercises *const run = &self->base;
    const dji_feedback *const feedback = &run->task.feedback;
    const int move = run->task.puzzle.exercise.step / 2;
    dji_exercise_take(base, question);
    if (run->judged == 0)
        return;
    if (is_trainer(run) && move >= self->noted) {
        self->noted = move + 1;
        dji_change_progress(run, add_answer);
    }
    if (feedback->answer == DJI_ANSWER_WRONG && !dji_exercise_wants(base)) {
        const int length = feedback->reason.line.length;
        const int shown = is_trainer(run) && length > SHORT_LINE ? 2 : length;
        dji_record_seek(base->record, (size_t)run->tried_at);
        dji_play_out(base, (size_t)run->tried_at + (size_t)shown);
        dji_say(base,
                dji_phrase_of("%s %s", feedback->text.text, base->session->view.news.said.text));
    }
}

static void describe(const activity *base, dji_view *view)
{
    const course *const self = (const course *)base;
    const exercises *const run = &self->base;
    const dji_topic topic = run->task.drill.topic;
    dji_exercise_describe(run, view);
    if (base->plays_out_to > base->record->played + SHORT_LINE)
        view->beat = BRISK_MS;
    view->connect4.learning = &run->learning;
    view->connect4.topic = topic;
    if (is_line(run)) {
        view->title = dji_phrase_of("Keep the win for %d moves", run->task.drill.moves);
    } else if (is_trainer(run)) {
        view->title = dji_phrase_of("A position that you missed");
    } else {
        const dji_teaching *const teaching = dji_teaching_of(topic);
        view->title = dji_phrase_of("Lesson %d: %s", topic + 1, teaching->title);
        view->connect4.preface = run->number == 1 && run->judged == 0 ? teaching->text : NULL;
        view->connect4.shows_threats =
            run->judged > 0 && !dji_record_is_over(base->record) &&
            (!run->shows_reason || run->task.feedback.reason.line.length < 2);
        if (self->moves_on && !view->is_waiting)
            dji_set_headline(view, DJI_GOOD, dji_phrase_of("Lesson passed"));
        dji_add_card(view, "Lesson", DJI_PLAIN, teaching->text);
    }
    dji_add_card(view, "Progress", DJI_FAINT,
                 dji_learning_text(&run->learning, topic, self->today).text);
}

/* --- Links. What is shared is the lesson, and not one exercise of it. --- */

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const course *const self = (const course *)base;
    const dji_drill *const drill = &self->base.task.drill;
    if (!is_trainer(&self->base))
        dji_print(out, "&lesson=%s", dji_teaching_of(drill->topic)->name);
    else if (is_state)
        dji_print(out, "&today=%d&from=%s&depth=%d&noted=%d", self->today,
                  dji_moves_text(&drill->start).text, drill->moves, self->noted);
    if (!is_state)
        return;
    dji_print(out, "&seed=%" PRIu64 "&passed=%s", drill->seed, dji_off_on[self->moves_on]);
    dji_exercise_state(&self->base, out);
}

static exercises_type drills(dji_kind kind)
{
    return (exercises_type){{kind, sizeof(course), .perform = perform, .take = take,
                             .describe = describe, .link = write_link},
                            .finds = ASK_DRILL,
                            .advance = advance,
                            .count = count};
}

bool dji_open_learn(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    exercises *const run = dji_open_exercises(session, drills(DJI_LEARN), link, why);
    if (!run)
        return false;
    const char *const lesson = dji_field(link, "lesson", NULL);
    run->task.drill = (dji_drill){.topic = dji_topic_to_do(&run->learning, run->learning.last),
                                  .seed = run->task.seed};
    return (!lesson || dji_topic_read(lesson, &run->task.drill.topic, why)) &&
           dji_link_switch(link, "passed", &((course *)run)->moves_on, why);
}

bool dji_open_train(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    course *const self = (course *)dji_open_exercises(session, drills(DJI_TRAIN), link, why);
    if (!self || !dji_link_number(link, "today", 0, DJI_LAST_DAY, &self->today, why))
        return false;
    const char *const from = dji_field(link, "from", NULL);
    dji_drill *const drill = &self->base.task.drill;
    *drill = (dji_drill){.topic = DJI_TOPICS, .seed = self->base.task.seed};
    choose_opening(self, true);
    return (!from || dji_opening_read(from, &drill->start, why)) &&
           dji_link_number(link, "depth", 1, DJI_DEEPEST, &drill->moves, why) &&
           dji_link_number(link, "noted", 0, DJI_DEEPEST, &self->noted, why);
}
