/* Trying moves at an exercise, and what is shown of them. */
#include "exercises.h"

#include "game/entry.h"

#include <core/dice.h>
#include <core/span.h>

#include <inttypes.h>
#include <limits.h>
#include <string.h>

static const char try_characters[] = "0123456789abcdefg";

static const dji_exercise *exercise_of(const activity *self)
{
    return &((const exercises *)self)->puzzle.exercise;
}

static bool is_done(const exercises *self)
{
    return self->has_one && dji_exercise_is_done(&self->puzzle.exercise);
}

static bool was_refuted(const exercises *self)
{
    return self->judged > 0 && (self->feedback.answer == DJI_ANSWER_WRONG ||
                                self->feedback.answer == DJI_ANSWER_UNPROVEN);
}

/* --- The board --- */

static void add_moves(dji_record *record, const uint8_t columns[], int count)
{
    for (int i = 0; i < count; i++) /* they are legal, and one line needs little memory */
        dji_record_play(record, move_in(columns[i]), &(dji_refusal){0});
}

static void set_moves(const exercises *self, int steps)
{
    const dji_exercise *const exercise = &self->puzzle.exercise;
    dji_record_cut(self->base.record, 0);
    add_moves(self->base.record, exercise->position.columns, exercise->position.length);
    add_moves(self->base.record, exercise->solution.columns, steps);
}

static void show_position(exercises *self)
{
    set_moves(self, self->puzzle.exercise.step);
    self->shows_reason = false;
    dji_note_change(&self->base, false);
}

/* Goes to just after the last try, with the line of its reason as the moves that follow. */
static void show_reason(exercises *self, bool has_moved)
{
    const dji_moves *const line = &self->feedback.reason.line;
    set_moves(self, self->tried_at - self->puzzle.exercise.position.length);
    add_moves(self->base.record, &(uint8_t){(uint8_t)self->column}, 1);
    add_moves(self->base.record, line->columns + 1, line->length - 1);
    dji_record_seek(self->base.record, (size_t)self->tried_at + 1);
    self->shows_reason = true;
    dji_note_change(&self->base, has_moved);
}

/* --- Progress --- */

static bool read_progress(exercises *self, dji_refusal *why)
{
    const dji_session *const session = self->base.session;
    dji_text text = {0};
    const bool is_read = dji_store_read(session, self->source->key, &text, why) &&
                         (text.length == 0 || self->source->read(self, &text, why) ||
                          dji_refuse_stored(session, self->source->key, why->text, why));
    dji_text_free(&text);
    return is_read;
}

bool dji_change_progress(exercises *self, void (*change)(exercises *self))
{
    const dji_session *const session = self->base.session;
    dji_text text = {0};
    dji_refusal why;
    dji_store_lock(session, self->source->key);
    bool is_kept = read_progress(self, &why);
    change(self);
    self->source->write(self, &text);
    is_kept = is_kept && dji_store_write(session, self->source->key, &text, false, &why);
    dji_store_lock(session, NULL);
    dji_note_kept(&self->base, is_kept, "your progress", &why);
    dji_text_free(&text);
    return is_kept;
}

bool dji_resume_exercises(exercises *self, const dji_fields *link, uint64_t *seed, dji_refusal *why)
{
    const char *const given = dji_field(link, "seed", NULL);
    dji_note_kept(&self->base, read_progress(self, why), "your progress", why);
    *seed = (uint32_t)dji_roll(&self->base.session->host.dice);
    return !given || dji_parse_uint64(given, seed) ||
           dji_refuse(why, "seed must be a number from 0 to %" PRIu64, UINT64_MAX);
}

/* --- The run --- */

static bool read_state(exercises *self, const dji_fields *link, dji_refusal *why)
{
    const char *const tries = dji_field(link, "tries", "");
    /* There must be room for the tries that are still to come. */
    if (tries[strspn(tries, try_characters)] != '\0' || strlen(tries) > sizeof self->tries / 2)
        return dji_refuse(why, "its tries are not columns");
    memcpy(self->tries, tries, strlen(tries));
    return dji_entry_number(dji_field(link, "number", "1"), "number", 1, INT_MAX / 2, &self->number,
                            why) &&
           dji_entry_number(dji_field(link, "solved", "0"), "solved", 0, self->number,
                            &self->solved, why) &&
           dji_entry_switch(dji_field(link, "helped", ""), "helped", &self->was_helped, why) &&
           dji_entry_switch(dji_field(link, "counted", ""), "counted", &self->is_counted, why);
}

void dji_exercise_state(const exercises *self, dji_text *out)
{
    dji_add_field(out, "number", dji_phrase_of("%d", self->number).text);
    dji_add_field(out, "solved", dji_phrase_of("%d", self->solved).text);
    dji_add_field(out, "tries", self->tries);
    dji_add_field(out, "helped", dji_off_on[self->was_helped]);
    dji_add_field(out, "counted", dji_off_on[self->is_counted]);
}

exercises *dji_open_exercises(dji_session *session, const activity_type *type,
                              const exercise_source *source, const dji_fields *link,
                              dji_refusal *why)
{
    const dj_board standard = {.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};
    const dj_board *const size = type->kind == DJI_MISTAKES ? board_of(session->top) : &standard;
    const dj_board empty = board_at(size, 0);
    dji_record *const record = dji_connect4_new(&empty, (dji_connect4_game){0}, why);
    exercises *const self = (exercises *)dji_push(session, type, record, why);
    if (!self)
        return NULL;
    self->source = source;
    return read_state(self, link, why) ? self : NULL;
}

void dji_begin_exercise(exercises *self)
{
    self->has_one = true;
    self->puzzle.exercise.helped = self->was_helped;
    self->base.record->id = (dji_id){dji_roll(&self->base.session->host.dice), 1};
    show_position(self);
    self->base.serial = self->base.session->changes;
}

/* One that is untouched does not count. */
static void count(exercises *self)
{
    const dji_exercise *const exercise = &self->puzzle.exercise;
    if (!self->has_one || self->is_counted || (exercise->step == 0 && !exercise->helped))
        return;
    self->is_counted = true;
    self->solved += is_done(self) && !exercise->helped;
    if (self->source->count)
        self->source->count(self);
}

static bool has_one(const activity *self, dji_refusal *why)
{
    return ((const exercises *)self)->has_one || dji_refuse(why, "there is nothing to solve yet");
}

static bool go_on(activity *base, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    exercises *const self = (exercises *)base;
    count(self);
    self->number++;
    self->has_one = self->is_counted = self->was_helped = self->shows_reason = false;
    self->judged = 0;
    memset(self->tries, 0, sizeof self->tries);
    dji_note_change(base, false);
    self->source->advance(self);
    return true;
}

static bool leave(activity *self, const char *text, dji_refusal *why)
{
    count((exercises *)self);
    return dji_close(self, text, why);
}

/* --- Tries --- */

static bool can_try(const activity *base, dji_refusal *why)
{
    const exercises *const self = (const exercises *)base;
    if (!has_one(base, why))
        return false;
    if (dji_exercise_wants(self) != ASK_NOTHING && base->failure.text[0] == '\0')
        return dji_refuse(why, "the last move is still being judged");
    /* The second half of a double tap is no move. */
    if (base->session->host.is_browser && !self->shows_reason &&
        base->record->played < base->plays_out_to)
        return dji_refuse(why, "wait for the reply");
    return !is_done(self) || dji_refuse(why, "this one is done");
}

static void add_try(exercises *self, int column)
{
    self->judged -= was_refuted(self);
    self->feedback.answer = DJI_ANSWER_RIGHT;
    self->feedback.text.text[0] = '\0';
    self->tries[self->judged] = try_characters[column];
    self->tries[self->judged + 1] = '\0';
}

static bool try_column(activity *base, const char *text, dji_refusal *why)
{
    dji_move move;
    if (!dji_read_move(text, 1, &move, why))
        return false;
    if (((exercises *)base)->shows_reason || base->plays_out_to > 0 || base->failure.text[0])
        show_position((exercises *)base);
    if (!dji_record_allows(base->record, move, why))
        return false;
    add_try((exercises *)base, move.number[0]);
    return true;
}

static bool show_move(activity *base, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    base->failure.text[0] = '\0';
    add_try((exercises *)base, 0);
    return true;
}

static bool can_retry(const activity *base, dji_refusal *why)
{
    const exercises *const self = (const exercises *)base;
    return (self->shows_reason && was_refuted(self)) ||
           dji_refuse(why, "there is no try to take back");
}

static bool retry(activity *base, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    show_position((exercises *)base);
    return true;
}

static bool has_line(const activity *base, dji_refusal *why)
{
    const exercises *const self = (const exercises *)base;
    return ((was_refuted(self) || is_done(self)) && self->feedback.reason.line.length > 1) ||
           dji_refuse(why, "there is no line to play out");
}

static bool play_line(activity *base, const char *text, dji_refusal *why)
{
    (void)text, (void)why;
    show_reason((exercises *)base, false);
    dji_play_out(base, base->record->length);
    return true;
}

static bool can_analyze(const activity *base, dji_refusal *why)
{
    return is_done((const exercises *)base) || dji_refuse(why, "that would give the answer away");
}

static bool analyze(activity *base, const char *text, dji_refusal *why)
{
    (void)text;
    const dji_phrase seek = dji_phrase_of("seek %d", exercise_of(base)->position.length);
    show_reason((exercises *)base, false);
    return dji_open_analysis(base->session, &(dji_fields){0}, why) &&
           dji_act(base->session, seek.text, why);
}

const action dji_exercise_actions[] = {
    {"move", NULL, try_column, can_try, true, ASK_NOTHING},
    {"show hint", "show the move", show_move, can_try, false, ASK_NOTHING},
    {"skip next", "go on to the next", go_on, has_one, false, ASK_NOTHING},
    {"line", "play out what follows from the last move that was tried", play_line, has_line, false,
     ASK_NOTHING},
    {"analyze analyse", "once it is done, open the analysis board", analyze, can_analyze, false,
     ASK_NOTHING},
    {"close", "stop here", leave, NULL, false, ASK_NOTHING},
    {"retry", NULL, retry, can_retry, false, ASK_NOTHING},
    {0}};

/* --- Work and view --- */

question_kind dji_exercise_wants(const exercises *self)
{
    return self->has_one && !is_done(self) && self->tries[self->judged] ? ASK_TRY : ASK_NOTHING;
}

void dji_exercise_ask(const exercises *self, dji_question *question)
{
    question->board = *board_of(&self->base);
    if (!self->has_one)
        return;
    question->exercise.puzzle = self->puzzle;
    question->exercise.column =
        (int)(strchr(try_characters, self->tries[self->judged]) - try_characters) - 1;
}

void dji_exercise_take(exercises *self, const dji_question *question)
{
    dji_exercise *const exercise = &self->puzzle.exercise;
    if (!self->has_one) {
        self->puzzle = question->exercise.puzzle;
        dji_begin_exercise(self);
        return;
    }
    const int asked = question->exercise.column;
    self->tried_at = exercise->position.length + exercise->step;
    self->column = asked < 0 ? exercise->solution.columns[exercise->step] : asked;
    self->feedback = question->exercise.feedback;
    self->judged++;
    *exercise = question->exercise.puzzle.exercise;
    self->was_helped = exercise->helped;
    if (exercise->helped || is_done(self))
        count(self);

    if (self->feedback.answer == DJI_ANSWER_RIGHT) {
        show_position(self);
        dji_record_seek(self->base.record, (size_t)self->tried_at);
        dji_play_out(&self->base, self->base.record->length);
    } else {
        show_reason(self, true);
    }
    dji_say(&self->base, self->feedback.text);
}

static void describe_result(const exercises *self, dji_view *view)
{
    const char *joint = " Theme: ";
    if (!self->puzzle.exercise.helped)
        dji_set_headline(view, DJI_GOOD, dji_phrase_of("Solved"));
    else
        dji_set_headline(view, DJI_WARNING,
                         dji_phrase_of("%s", strchr(self->tries, '0')
                                                 ? "The answer was shown"
                                                 : "Found, after a wrong try"));
    for (int theme = 0; theme < DJI_THEME_ANY; theme++) {
        if (self->puzzle.themes >> theme & 1) {
            dji_phrase_add(&view->status, "%s%s%s", joint, dji_theme_names[theme],
                           self->puzzle.themes >> (theme + 1) ? "" : ".");
            joint = ", ";
        }
    }
}

void dji_exercise_describe(const exercises *self, dji_view *view)
{
    const dj_player side = dji_mover_of(self->puzzle.exercise.position.length);
    view->is_waiting = view->ticket != 0;
    if (!self->has_one) {
        view->headline = view->status = dji_phrase_of("%s", view->is_closed ? "" : "Looking");
        return;
    }
    view->connect4.to_move = is_done(self) ? DJ_NOBODY : side;
    view->connect4.reason = self->shows_reason ? &self->feedback.reason : NULL;
    view->connect4.reason_from = self->tried_at;
    if (self->judged > 0) {
        const dji_tone tone = was_shown(self) ? DJI_WARNING : DJI_GOOD;
        dji_add_card(view, dji_phrase_of("Column %d", self->column + 1).text,
                     was_refuted(self) ? DJI_BAD : tone, self->feedback.text.text);
    }
    dji_add_card(view, "Task", DJI_STRONG, self->puzzle.exercise.task.text);

    if (view->is_waiting) {
        view->headline = view->status = dji_phrase_of("Checking");
    } else if (is_done(self)) {
        describe_result(self, view);
    } else if (self->shows_reason) {
        dji_set_headline(view, DJI_BAD,
                         dji_phrase_of("%s", self->feedback.answer == DJI_ANSWER_WRONG
                                                 ? "Not that one"
                                                 : "That is not proven"));
        dji_phrase_add(&view->status, " Choose another column.");
    } else {
        view->headline = dji_phrase_of("You are %c", dji_player_letter(side));
        view->status = dji_phrase_of("%s: choose a column.", view->headline.text);
    }
}
