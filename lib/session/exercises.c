/* Trying moves at an exercise, and what is shown of them. */
#include "exercises.h"

#include <core/dice.h>

#include <inttypes.h>
#include <limits.h>

static const char try_characters[] = "0123456789abcdefg";

static bool is_done(const exercises *self)
{
    return self->has_one && dji_exercise_is_done(&self->task.puzzle.exercise);
}

static bool was_refuted(const exercises *self)
{
    return self->judged > 0 && (self->task.feedback.answer == DJI_ANSWER_WRONG ||
                                self->task.feedback.answer == DJI_ANSWER_UNPROVEN);
}

/* --- The board --- */

static void add_moves(dji_record *record, const uint8_t columns[], int count)
{
    for (int i = 0; i < count; i++) /* they are legal, and one line needs little memory */
        dji_record_play(record, move_in(columns[i]), &(dji_refusal){0});
}

static void set_moves(const exercises *self, int count)
{
    dji_record_cut(self->base.record, 0);
    add_moves(self->base.record, self->task.puzzle.exercise.board.moves, count);
}

/* How many moves lead to the exercise in hand. */
static int start_of(const exercises *self)
{
    return self->task.puzzle.exercise.board.move_count - self->task.puzzle.exercise.step;
}

static void show_position(exercises *self)
{
    set_moves(self, self->task.puzzle.exercise.board.move_count);
    self->shows_reason = false;
    dji_note_change(&self->base, false);
}

/* Goes to just after the last try, with the line of its reason as the moves that follow. */
static void show_reason(exercises *self, bool has_moved)
{
    const dji_moves *const line = &self->task.feedback.reason.line;
    set_moves(self, self->tried_at);
    add_moves(self->base.record, &(uint8_t){(uint8_t)self->task.column}, 1);
    add_moves(self->base.record, line->columns + 1, line->length - 1);
    dji_record_seek(self->base.record, (size_t)self->tried_at + 1);
    self->shows_reason = true;
    dji_note_change(&self->base, has_moved);
}

/* --- Progress --- */

static const char *key_of(const exercises *self)
{
    return self->base.type->kind == DJI_PUZZLES ? "puzzles" : "learning";
}

static bool read_progress(exercises *self, dji_refusal *why)
{
    dji_text text = {0};
    bool is_read = dji_store_read(self->base.session, key_of(self), &text, why);
    if (is_read && text.length > 0)
        is_read = (self->base.type->kind == DJI_PUZZLES
                       ? dji_puzzle_progress_read(text.bytes, text.length, &self->progress, why)
                       : dji_learning_read(text.bytes, text.length, &self->learning, why)) ||
                  dji_refuse_stored(self->base.session, key_of(self), why->text, why);
    dji_text_free(&text);
    return is_read;
}

bool dji_change_progress(exercises *self, void (*change)(exercises *self))
{
    const dji_session *const session = self->base.session;
    dji_text text = {0};
    dji_refusal why;
    dji_store_lock(session, key_of(self));
    bool is_kept = read_progress(self, &why);
    change(self);
    if (self->base.type->kind == DJI_PUZZLES)
        dji_print(&text, "%s", dji_puzzle_progress_write(&self->progress).text);
    else
        dji_learning_write(&self->learning, &text);
    is_kept = is_kept && dji_store_write(session, key_of(self), &text, false, &why);
    dji_store_lock(session, NULL);
    dji_note_kept(&self->base, is_kept, "your progress", &why);
    dji_text_free(&text);
    return is_kept;
}

/* --- The run --- */

static bool read_state(exercises *self, const dji_fields *link, dji_refusal *why)
{
    const char *const tries = dji_field(link, "tries", "");
    /* There must be room for the tries that are still to come. */
    if (tries[strspn(tries, try_characters)] != '\0' || strlen(tries) > sizeof self->tries / 2)
        return dji_refuse(why, "its tries are not columns");
    memcpy(self->tries, tries, strlen(tries));
    const char *const seed = dji_field(link, "seed", NULL);
    if (seed && !dji_parse_uint64(seed, &self->task.seed))
        return dji_refuse(why, "seed must be a number from 0 to %" PRIu64, UINT64_MAX);
    return dji_link_number(link, "number", 1, INT_MAX / 2, &self->number, why) &&
           dji_link_number(link, "solved", 0, self->number, &self->solved, why) &&
           dji_link_switch(link, "helped", &self->was_helped, why) &&
           dji_link_switch(link, "counted", &self->is_counted, why);
}

void dji_exercise_state(const exercises *self, dji_text *out)
{
    dji_print(out, "&number=%d&solved=%d&tries=%s&helped=%s&counted=%s", self->number, self->solved,
              self->tries, dji_off_on[self->was_helped], dji_off_on[self->is_counted]);
}

void dji_begin_exercise(exercises *self)
{
    self->has_one = true;
    self->task.puzzle.exercise.helped = self->was_helped;
    self->base.record->id = (dji_id){dji_roll(&self->base.session->host.dice), 1};
    show_position(self);
    self->base.serial = self->base.session->view.changes;
}

/* One that is untouched does not count. */
static void count(exercises *self)
{
    const dji_exercise *const exercise = &self->task.puzzle.exercise;
    if (!self->has_one || self->is_counted || (exercise->step == 0 && !exercise->helped))
        return;
    self->is_counted = true;
    self->solved += is_done(self) && !exercise->helped;
    if (self->type.count)
        self->type.count(self);
}

static void go_on(exercises *self)
{
    count(self);
    self->number++;
    self->has_one = self->is_counted = self->was_helped = self->shows_reason = false;
    self->judged = 0;
    memset(self->tries, 0, sizeof self->tries);
    self->base.session->view.steps++;
    dji_note_change(&self->base, false);
    self->type.advance(self);
}

/* --- Actions --- */

static bool can_try(const exercises *self, dji_refusal *why)
{
    const dji_session *const session = self->base.session;
    if (dji_exercise_wants(&self->base) != ASK_NOTHING && session->view.failure.text[0] == '\0')
        return dji_refuse(why, "the last move is still being judged");
    /* The second half of a double tap is no move. */
    if (session->host.is_browser && !self->shows_reason &&
        self->base.record->played < self->base.plays_out_to)
        return dji_refuse(why, "wait for the reply");
    return !is_done(self) || dji_refuse(why, "this one is done");
}

static bool allows(const activity *base, int verb, dji_refusal *why)
{
    const exercises *const self = (const exercises *)base;
    if (!self->has_one && verb != CLOSE)
        return dji_refuse(why, "there is nothing to solve yet");
    switch (verb) {
    case MOVE:
    case HINT:
        return can_try(self, why);
    case RETRY:
        return (self->shows_reason && was_refuted(self)) ||
               dji_refuse(why, "there is no try to take back");
    case LINE:
        return ((was_refuted(self) || is_done(self)) &&
                self->task.feedback.reason.line.length > 1) ||
               dji_refuse(why, "there is no line to play out");
    case ANALYZE:
        return is_done(self) || dji_refuse(why, "that would give the answer away");
    default:
        return true;
    }
}

/* The column counts from 1, or is 0 to be shown the move. */
static void add_try(exercises *self, int column)
{
    self->base.session->view.failure.text[0] = '\0';
    self->judged -= was_refuted(self);
    self->task.feedback.answer = DJI_ANSWER_RIGHT;
    self->task.feedback.text.text[0] = '\0';
    self->tries[self->judged] = try_characters[column];
    self->tries[self->judged + 1] = '\0';
}

bool dji_exercise_perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    exercises *const self = (exercises *)base;
    dji_move move;
    switch (verb) {
    case MOVE:
        if (!dji_read_move(text, 1, &move, why))
            return false;
        if (self->shows_reason || base->plays_out_to > 0)
            show_position(self);
        if (!dji_record_allows(base->record, move, why))
            return false;
        add_try(self, move.number[0]);
        break;
    case HINT:
        add_try(self, 0);
        break;
    case RETRY:
        show_position(self);
        break;
    case SKIP:
        go_on(self);
        break;
    case LINE:
        show_reason(self, false);
        dji_play_out(base, base->record->length);
        break;
    case ANALYZE:
        show_reason(self, false);
        return dji_analyse_at(base, start_of(self), why);
    default:
        count(self);
        dji_close(base);
    }
    return true;
}

static const dji_action actions[] = {
    {LESSON, true, "lesson", "go to the next lesson, or to the one named"},
    {MOVE, true, "move", NULL},
    {HINT, false, "show hint", "show the move"},
    {SKIP, false, "skip next", "go on to the next"},
    {LINE, false, "line", "play out what follows from the last move that was tried"},
    {ANALYZE, false, "analyze analyse", "once it is done, open the analysis board"},
    {CLOSE, false, "close", "stop here"},
    {RETRY, false, "retry", NULL},
    {0}};

/* --- Work and view --- */

question_kind dji_exercise_wants(const activity *base)
{
    const exercises *const self = (const exercises *)base;
    if (!self->has_one)
        return self->type.finds;
    if (is_done(self) || !self->tries[self->judged])
        return ASK_NOTHING;
    return self->type.finds == ASK_DRILL ? ASK_DRILL : ASK_TRY;
}

static void ask(const activity *base, dji_question *question)
{
    const exercises *const self = (const exercises *)base;
    question->board = *board_of(base);
    question->task = self->task;
    if (question->kind == ASK_REVIEW)
        dji_find_game(base->under, &question->study);
    else if (self->has_one)
        question->task.column =
            (int)(strchr(try_characters, self->tries[self->judged]) - try_characters) - 1;
    else
        question->task.puzzle = (dji_puzzle){0};
}

void dji_exercise_take(activity *base, const dji_question *question)
{
    exercises *const self = (exercises *)base;
    const dji_exercise *const exercise = &self->task.puzzle.exercise;
    const int step = exercise->step;
    self->task = question->task;
    if (!self->has_one) {
        dji_begin_exercise(self);
        return;
    }
    self->tried_at = start_of(self) + step;
    if (self->task.column < 0)
        self->task.column = exercise->solution.columns[step];
    self->judged++;
    self->was_helped = exercise->helped;
    if (exercise->helped || is_done(self))
        count(self);

    if (self->task.feedback.answer == DJI_ANSWER_RIGHT) {
        show_position(self);
        dji_record_seek(base->record, (size_t)self->tried_at);
        dji_play_out(base, base->record->length);
    } else {
        show_reason(self, true);
    }
    dji_say(base, self->task.feedback.text);
}

static void describe_result(const exercises *self, dji_view *view)
{
    const char *joint = " Theme: ";
    if (!self->task.puzzle.exercise.helped)
        dji_set_headline(view, DJI_GOOD, dji_phrase_of("Solved"));
    else
        dji_set_headline(view, DJI_WARNING,
                         dji_phrase_of("%s", strchr(self->tries, '0')
                                                 ? "The answer was shown"
                                                 : "Found, after a wrong try"));
    for (int theme = 0; theme < DJI_THEME_ANY; theme++) {
        if (self->task.puzzle.themes >> theme & 1) {
            dji_phrase_add(&view->status, "%s%s%s", joint, dji_theme_names[theme],
                           self->task.puzzle.themes >> (theme + 1) ? "" : ".");
            joint = ", ";
        }
    }
}

void dji_exercise_describe(const exercises *self, dji_view *view)
{
    const dj_player side = dji_mover_of(start_of(self));
    view->is_waiting = view->ticket != 0;
    if (!self->has_one) {
        view->headline = view->status = dji_phrase_of("%s", view->is_closed ? "" : "Looking");
        return;
    }
    view->connect4.to_move = is_done(self) ? DJ_NOBODY : side;
    view->connect4.reason = self->shows_reason ? &self->task.feedback.reason : NULL;
    view->connect4.reason_from = self->tried_at;
    if (self->judged > 0) {
        const dji_tone tone = was_shown(self) ? DJI_WARNING : DJI_GOOD;
        dji_add_card(view, dji_phrase_of("Column %d", self->task.column + 1).text,
                     was_refuted(self) ? DJI_BAD : tone, self->task.feedback.text.text);
    }
    dji_add_card(view, "Task", DJI_STRONG, self->task.puzzle.exercise.task.text);

    if (view->is_waiting) {
        view->headline = view->status = dji_phrase_of("Checking");
    } else if (is_done(self)) {
        describe_result(self, view);
    } else if (self->shows_reason) {
        dji_set_headline(view, DJI_BAD,
                         dji_phrase_of("%s", self->task.feedback.answer == DJI_ANSWER_WRONG
                                                 ? "Not that one"
                                                 : "That is not proven"));
        dji_phrase_add(&view->status, " Choose another column.");
    } else {
        view->headline = dji_phrase_of("You are %c", dji_player_letter(side));
        view->status = dji_phrase_of("%s: choose a column.", view->headline.text);
    }
}

/* --- Opening --- */

exercises *dji_open_exercises(dji_session *session, exercises_type type, const dji_fields *link,
                              dji_refusal *why)
{
    const bool is_of_game = type.base.kind == DJI_MISTAKES;
    const dj_board empty =
        is_of_game ? board_at(board_of(session->top), 0)
                   : (dj_board){.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};
    dji_record *const record = dji_connect4_new(&empty, (dji_connect4_game){0}, why);
    exercises *const self = (exercises *)dji_push(session, &type.base, record, why);
    if (!self)
        return NULL;
    type.base.actions = type.base.kind == DJI_LEARN ? actions : actions + 1;
    type.base.allows = allows;
    type.base.perform = type.base.perform ? type.base.perform : dji_exercise_perform;
    type.base.wants = dji_exercise_wants;
    type.base.ask = ask;
    self->type = type;
    self->base.type = &self->type.base;
    self->number = 1;
    self->task.seed = (uint32_t)dji_roll(&session->host.dice);
    self->progress = dji_puzzle_progress_new();
    if (!is_of_game)
        dji_note_kept(&self->base, read_progress(self, why), "your progress", why);
    return read_state(self, link, why) ? self : NULL;
}
