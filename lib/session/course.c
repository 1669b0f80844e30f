/* The course and the opening trainer: runs of drills, and the progress that chooses them. */
#include "exercises.h"

#include "game/entry.h"

#include <inttypes.h>

/* A wrong answer is played out to the end, briskly until this many discs are left. Of a longer line
 * the trainer plays only the reply. */
enum { SHORT_LINE = 2 * DJI_QUICK_WIN, BRISK_MS = 250 };

typedef struct course {
    exercises base;
    dji_drill drill;
    dji_learning learning;
    bool moves_on; /* the lesson has just been passed */
    int today;
    int noted; /* the trainer's moves that have been counted, which a reload makes again */
} course;

static bool is_trainer(const course *self)
{
    return self->drill.topic == DJI_TOPICS;
}

/* The trainer asks a missed position for one move, and every line is longer. */
static bool is_line(const course *self)
{
    return is_trainer(self) && self->drill.moves > 1;
}

/* --- Progress --- */

static bool read_progress(exercises *run, const dji_text *text, dji_refusal *why)
{
    return dji_learning_read(text->bytes, text->length, &((course *)run)->learning, why);
}

static void write_progress(const exercises *run, dji_text *out)
{
    dji_learning_write(&((const course *)run)->learning, out);
}

/* A line is counted at its first miss, or else at its end. */
static void add_exercise(exercises *run)
{
    course *const self = (course *)run;
    const bool is_solved = !run->puzzle.exercise.helped;
    if (is_trainer(self)) {
        dji_learning_add_line(&self->learning, is_solved ? self->drill.moves : run->tried_at / 2);
        return;
    }
    dji_learning_add_exercise(&self->learning, self->drill.topic, is_solved);
    self->moves_on = is_solved && self->learning.solved[self->drill.topic] == DJI_TO_PASS;
}

static void add_answer(exercises *run)
{
    course *const self = (course *)run;
    const dj_board board = board_at(board_of(&run->base), run->tried_at);
    const bool is_right = run->feedback.answer != DJI_ANSWER_WRONG && !was_shown(run);
    dji_learning_add_answer(&self->learning, &board, is_right, self->today);
}

/* One that is left halfway, with no miss, says nothing of the learner. */
static void count(exercises *run)
{
    const course *const self = (const course *)run;
    if ((run->puzzle.exercise.helped || dji_exercise_is_done(&run->puzzle.exercise)) &&
        (is_line(self) || !is_trainer(self)))
        dji_change_progress(run, add_exercise);
}

/* --- The run --- */

static void choose_opening(course *self, bool may_repeat)
{
    const dji_miss *const miss =
        may_repeat ? dji_due_miss(&self->learning, self->today, self->drill.seed) : NULL;
    self->drill.start = miss ? miss->position : (dji_opening){"start"};
    self->drill.moves = miss ? 1 : dji_next_depth(&self->learning);
}

static void turn_to(course *self, dji_topic topic)
{
    self->drill.topic = topic;
    self->base.number = 1;
    self->base.solved = 0;
}

/* After a position that is missed again, or skipped, comes a line. */
static void advance(exercises *run)
{
    course *const self = (course *)run;
    const dji_exercise *const last = &run->puzzle.exercise;
    dji_drill_advance(&self->drill);
    if (is_trainer(self))
        choose_opening(self, is_line(self) || (dji_exercise_is_done(last) && !last->helped));
    else if (self->moves_on)
        turn_to(self, dji_topic_to_do(&self->learning, self->drill.topic));
    self->moves_on = false;
    self->noted = 0;
}

static bool change_lesson(activity *base, const char *text, dji_refusal *why)
{
    course *const self = (course *)base;
    dji_topic topic = (self->drill.topic + 1) % DJI_TOPICS;
    if ((*text && !dji_topic_read(text, &topic, why)) || !dji_act(base->session, "skip", why))
        return false;
    turn_to(self, topic);
    return true;
}

static question_kind wants(const activity *base)
{
    const exercises *const run = (const exercises *)base;
    return !run->has_one || dji_exercise_wants(run) ? ASK_DRILL : ASK_NOTHING;
}

static void ask(const activity *base, dji_question *question)
{
    const course *const self = (const course *)base;
    question->exercise.drill = self->drill;
    dji_exercise_ask(&self->base, question);
}

static void take(activity *base, const dji_question *question)
{
    course *const self = (course *)base;
    exercises *const run = &self->base;
    self->drill = question->exercise.drill;
    const int move = run->puzzle.exercise.step / 2;
    dji_exercise_take(run, question);
    if (run->judged == 0)
        return;
    if (is_trainer(self) && move >= self->noted) {
        self->noted = move + 1;
        dji_change_progress(run, add_answer);
    }
    if (run->feedback.answer == DJI_ANSWER_WRONG && !dji_exercise_wants(run)) {
        const int length = run->feedback.reason.line.length;
        const int shown = is_trainer(self) && length > SHORT_LINE ? 2 : length;
        dji_record_seek(base->record, (size_t)run->tried_at);
        dji_play_out(base, (size_t)run->tried_at + (size_t)shown);
        dji_say(base,
                dji_phrase_of("%s %s", run->feedback.text.text, base->session->news.said.text));
    }
}

static void describe(const activity *base, dji_view *view)
{
    const course *const self = (const course *)base;
    const dji_topic topic = self->drill.topic;
    dji_exercise_describe(&self->base, view);
    if (base->plays_out_to > base->record->played + SHORT_LINE)
        view->beat = BRISK_MS;
    view->connect4.learning = &self->learning;
    view->connect4.topic = topic;
    if (is_line(self)) {
        view->title = dji_phrase_of("Keep the win for %d moves", self->drill.moves);
    } else if (is_trainer(self)) {
        view->title = dji_phrase_of("A position that you missed");
    } else {
        const dji_teaching *const teaching = dji_teaching_of(topic);
        view->title = dji_phrase_of("Lesson %d: %s", topic + 1, teaching->title);
        view->connect4.preface =
            self->base.number == 1 && self->base.judged == 0 ? teaching->text : NULL;
        view->connect4.shows_threats =
            self->base.judged > 0 && !dji_record_is_over(base->record) &&
            (!self->base.shows_reason || self->base.feedback.reason.line.length < 2);
        if (self->moves_on && !view->is_waiting)
            dji_set_headline(view, DJI_GOOD, dji_phrase_of("Lesson passed"));
        dji_add_card(view, "Lesson", DJI_PLAIN, teaching->text);
    }
    dji_add_card(view, "Progress", DJI_FAINT,
                 dji_learning_text(&self->learning, topic, self->today).text);
}

/* --- Links. What is shared is the lesson, and not one exercise of it. --- */

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const course *const self = (const course *)base;
    if (!is_trainer(self))
        dji_add_field(out, "lesson", dji_teaching_of(self->drill.topic)->name);
    if (!is_state)
        return;
    dji_add_field(out, "seed", dji_phrase_of("%" PRIu64, self->drill.seed).text);
    dji_add_field(out, "passed", dji_off_on[self->moves_on]);
    if (is_trainer(self)) {
        dji_add_field(out, "today", dji_phrase_of("%d", self->today).text);
        dji_add_field(out, "from", self->drill.start.text);
        dji_add_field(out, "depth", dji_phrase_of("%d", self->drill.moves).text);
        dji_add_field(out, "noted", dji_phrase_of("%d", self->noted).text);
    }
    dji_exercise_state(&self->base, out);
}

static bool read_opening(course *self, const dji_fields *link, dji_refusal *why)
{
    const char *const from = dji_field(link, "from", NULL);
    self->drill.topic = DJI_TOPICS;
    if (!dji_entry_number(dji_field(link, "today", "0"), "today", 0, DJI_LAST_DAY, &self->today,
                          why))
        return false;
    choose_opening(self, true);
    return !from || (dji_opening_read(from, &self->drill.start, why) &&
                     dji_entry_number(dji_field(link, "depth", "1"), "depth", 1, DJI_DEEPEST,
                                      &self->drill.moves, why) &&
                     dji_entry_number(dji_field(link, "noted", "0"), "noted", 0, DJI_DEEPEST,
                                      &self->noted, why));
}

static bool read_lesson(course *self, const dji_fields *link, dji_refusal *why)
{
    const char *const lesson = dji_field(link, "lesson", NULL);
    self->drill.topic = dji_topic_to_do(&self->learning, self->learning.last);
    return (!lesson || dji_topic_read(lesson, &self->drill.topic, why)) &&
           dji_entry_switch(dji_field(link, "passed", ""), "passed", &self->moves_on, why);
}

bool dji_open_course(dji_session *session, dji_kind kind, const dji_fields *link, dji_refusal *why)
{
    static const exercise_source source = {advance, count, "learning", read_progress,
                                           write_progress};
    static const action lesson_actions[] = {{"lesson", "go to the next lesson, or to the one named",
                                             change_lesson, NULL, true, ASK_NOTHING},
                                            {0}};
#define DRILLS                                                                                     \
    .size = sizeof(course), .actions = dji_exercise_actions, .wants = wants, .ask = ask,           \
    .take = take, .describe = describe, .link = write_link
    static const activity_type learn = {.kind = DJI_LEARN, .more_actions = lesson_actions, DRILLS};
    static const activity_type train = {.kind = DJI_TRAIN, DRILLS};
    course *const self = (course *)dji_open_exercises(session, kind == DJI_LEARN ? &learn : &train,
                                                      &source, link, why);
    return self && dji_resume_exercises(&self->base, link, &self->drill.seed, why) &&
           (kind == DJI_LEARN ? read_lesson : read_opening)(self, link, why);
}
