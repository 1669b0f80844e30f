/* A game of Coin Jump in play: its moves, hints, the coach and "show me". */
#include "coinjump.h"

#include <sys/param.h>

/* A long solution is shown faster, to take about SHOW_MS, within limits. */
enum { SHOW_MS = 30000, SLOWEST_BEAT_MS = 700, FASTEST_BEAT_MS = 120, READING_MS = 1400 };

/* The most moves that a link holds: servers refuse much longer addresses. */
enum { MOST_LINKED = 1000 };

static dji_coinjump_game *state_of(const activity *self)
{
    return dji_coinjump_of(self->record);
}

/* --- Actions --- */

static bool play(activity *self, dji_move move, dji_refusal *why)
{
    if (!dji_game_play(self, move, why))
        return false;
    dji_say(self, dji_phrase_of("%s.", dji_word_coin_move(move).text));
    return true;
}

static bool move_coin(activity *self, const char *text, dji_refusal *why)
{
    dji_move move;
    const int numbers = dji_read_move(text, DJI_MOVE_NUMBERS, &move, why);
    return numbers > 0 &&
           (numbers == DJI_MOVE_NUMBERS ||
            dji_coinjump_pick(state_of(self), move.number[DJI_FROM], &move, why)) &&
           play(self, move, why);
}

/* It first takes back any moves that stand in its way. */
void dji_coins_tick(activity *base)
{
    coinjump *const self = (coinjump *)base;
    const dji_advice *const hint = &self->answers[ASK_ROW_HINT];
    dji_move move = hint->move;
    move.is_shown = true;
    self->is_stepping = true;
    if (hint->back == 0)
        self->is_showing &= play(base, move, &(dji_refusal){0});
    else
        dji_game_seek(base, base->record->played - (size_t)hint->back);
    self->is_stepping = false;
}

void dji_coins_changed(activity *base)
{
    coinjump *const self = (coinjump *)base;
    self->is_showing &= self->is_stepping && state_of(base)->row.distance > 0;
    self->wants_hint = self->is_showing;
    if (base->answered == 0)
        self->too_far = 0;
}

/* `tails`, `heads` and `gaps` together stand for a row. */
static bool add_counted_row(dji_fields *fields, dji_refusal *why)
{
    static const char *const names[] = {"tails", "heads", "gaps"};
    int counts[3] = {0};
    for (int i = 0; i < 3; i++)
        if (!dji_entry_number(dji_field(fields, names[i], ""), names[i], 1, DJI_MOST_OF_A_KIND,
                              &counts[i], why))
            return false;
    const dj_row row = dji_row_from_counts(counts[0], counts[1], counts[2], DJ_JUMP_ANY, why);
    dji_fields_add(fields, "row", dj_row_cells(&row));
    return row.length > 0;
}

static bool start_new(activity *self, const char *text, dji_refusal *why)
{
    dji_fields fields = dji_fields_of(text);
    const bool is_done =
        (!dji_field(&fields, "tails", NULL) || add_counted_row(&fields, why)) &&
        dji_game_replace(self, dji_set_up(&dji_coinjump_rules, &fields, self->record, why), false);
    dji_text_free(&fields);
    return is_done;
}

bool dji_coins_allow(const activity *base, int verb, dji_refusal *why)
{
    if (verb == MOVE || verb == HINT || verb == SHOW)
        return state_of(base)->row.distance > 0 || dji_refuse(why, "the puzzle is solved");
    if (verb == STOP)
        return ((const coinjump *)base)->is_showing || dji_refuse(why, "nothing is being shown");
    return dji_history_allows(base, verb, why);
}

bool dji_coins_perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    coinjump *const self = (coinjump *)base;
    switch (verb) {
    case MOVE:
        return move_coin(base, text, why);
    case SHOW:
        dji_note_change(base, false); /* its first beat counts from now */
        self->is_showing = true;
        self->shown_length = 0;
        return dji_coins_perform(base, HINT, text, why);
    case HINT:
        state_of(base)->hinted = self->wants_hint = true;
        base->type->keep(base);
        return true;
    case COACH:
        state_of(base)->coach = !state_of(base)->coach;
        base->type->keep(base);
        return true;
    case STOP:
        self->is_showing = self->wants_hint = false;
        return true;
    case SPEED:
        return dji_entry_number(text, "the speed", DJI_SLOWEST_SPEED, DJI_FASTEST_SPEED,
                                &self->speed, why);
    case NEW:
        return start_new(base, text, why);
    case REFRESH:
        return dji_game_refresh(base, why);
    default:
        return dji_history_perform(base, verb, text, why);
    }
}

/* --- Work --- */

static bool is_wanted(const coinjump *self, question_kind kind)
{
    const dji_coinjump_game *const state = state_of(&self->base);
    switch (kind) {
    case ASK_ROW_HINT:
        return self->wants_hint;
    case ASK_ROW_COACH:
        return state->coach && self->base.record->played > 0;
    case ASK_ROW_BEST: /* it is the answer, so it waits until the end or until help is asked */
        return state->hinted || state->row.distance == 0;
    default:
        return kind == ASK_ROW_START;
    }
}

question_kind dji_coins_want(const activity *base)
{
    for (question_kind kind = ASK_ROW_HINT; kind <= ASK_ROW_BEST; kind++)
        if (is_wanted((const coinjump *)base, kind) && !dji_has_answer(base, kind))
            return kind;
    return ASK_NOTHING;
}

void dji_coins_ask(const activity *base, dji_question *question)
{
    row_question *const asked = &question->coins;
    asked->row = question->kind >= ASK_ROW_START ? state_of(base)->start : state_of(base)->row;
    asked->too_far = ((const coinjump *)base)->too_far;
    asked->played = base->record->played;
    for (size_t i = 0; i < asked->played && i < MOST_LOOKED_BACK; i++) {
        const dji_move move = dji_record_move(base->record, asked->played - 1 - i);
        asked->earlier[i] = (row_move){move.number[DJI_FROM], move.number[DJI_TO]};
    }
}

void dji_coins_take(activity *base, const dji_question *question)
{
    coinjump *const self = (coinjump *)base;
    const dji_advice *const found = &question->coins.advice;
    self->too_far = question->coins.too_far;
    self->answers[question->kind] = *found;
    if (question->kind != ASK_ROW_HINT)
        return;
    self->is_showing &= found->moves > 0 || found->back > 0;
    if (self->shown_length == 0 && found->moves > 0)
        self->shown_length = found->moves;
}

/* --- View --- */

/* The answer to a question, if it is wanted, has come and says something. */
static const dji_advice *answer_to(const coinjump *self, question_kind kind)
{
    const dji_advice *const answer = &self->answers[kind];
    const bool is_there = is_wanted(self, kind) && dji_has_answer(&self->base, kind);
    return is_there && answer->words.text[0] != '\0' ? answer : NULL;
}

static void tell(dji_view *view, dji_tone tone, dji_phrase status)
{
    view->tone = tone;
    view->status = status;
}

/* Each step of speed doubles or halves it. */
static int show_beat(const coinjump *self)
{
    const int beat = MIN(MAX(SHOW_MS / self->shown_length, FASTEST_BEAT_MS), SLOWEST_BEAT_MS);
    return self->speed < 0 ? beat << -self->speed : beat >> self->speed;
}

static void describe_showing(const coinjump *self, const dji_advice *hint, dji_view *view)
{
    view->headline = dji_phrase_of("Showing the way");
    if (hint && hint->back > 0) {
        view->beat = READING_MS;
        tell(view, DJI_WARNING,
             dji_phrase_of("The goal is unreachable from here: going back %s.",
                           dji_word_count(hint->back, "move").text));
        return;
    }
    view->coinjump.pace = self->shown_length > 0 ? show_beat(self) : 0;
    view->beat = hint ? view->coinjump.pace : 0;
    view->status = dji_phrase_of("Showing the way, at speed %s%d.", self->speed < 0 ? "1/" : "",
                                 1 << abs(self->speed));
}

static void describe_solved(const dji_record *record, const dji_advice *best, dji_view *view)
{
    const bool is_shown = dji_coinjump_help(record) == DJI_HELP_SHOWN;
    dji_set_headline(view, is_shown ? DJI_PLAIN : DJI_GOOD,
                     dji_phrase_of("%s in %s", is_shown ? "Shown" : "Solved",
                                   dji_word_count((int)record->played, "move").text));
    if (is_shown || !best)
        return;
    view->coinjump.comparison =
        best->moves == (int)record->played ? "That is the shortest possible." : best->words.text;
    dji_phrase_add(&view->status, " %s", view->coinjump.comparison);
}

static dji_phrase word_jam(const dj_row *row, int jam)
{
    const bool is_of_tail = dj_row_cells(row)[jam + 1] == DJ_HEAD;
    const char wall = is_of_tail ? DJ_HEAD : DJ_TAIL;
    return dji_phrase_of("No moves left. The %c at %d cannot jump both the %c at %d and the %c at "
                         "%d.",
                         is_of_tail ? DJ_TAIL : DJ_HEAD, is_of_tail ? jam : jam + 2, wall, jam + 1,
                         wall, is_of_tail ? jam + 2 : jam);
}

void dji_coins_describe(const activity *base, dji_view *view)
{
    const coinjump *const self = (const coinjump *)base;
    const dji_coinjump_game *const state = state_of(base);
    const size_t played = base->record->played;
    const int jam = dji_row_find_jam(&state->row);
    const dji_advice *const hint = answer_to(self, ASK_ROW_HINT);
    const dji_advice *const best = answer_to(self, ASK_ROW_BEST);
    const dji_advice *const no_hope = answer_to(self, ASK_ROW_START);
    const dji_advice *const warning = no_hope ? no_hope : answer_to(self, ASK_ROW_COACH);

    view->coinjump = (dji_coinjump_view){.hint = hint,
                                         .warning = warning,
                                         .is_hopeless = no_hope != NULL,
                                         .shows_best = is_wanted(self, ASK_ROW_BEST),
                                         .best = {-1, -1, -1},
                                         .is_showing = self->is_showing,
                                         .speed = self->speed};
    if (best && best->moves >= 0)
        view->coinjump.best = dji_tally_of(best->moves, state->start.distance);
    view->title =
        dji_phrase_of("Move %zu", played + (!dji_record_is_over(base->record) || played == 0));
    view->headline = jam >= 0 ? (dji_phrase){"No moves left"} : (dji_phrase){"Pick a coin"};

    if (state->row.distance == 0)
        describe_solved(base->record, best, view);
    else if (self->is_showing)
        describe_showing(self, hint, view);
    else if (hint && hint->moves > 0)
        tell(view, DJI_GOOD,
             dji_phrase_of("Hint: %s. %s", dji_word_coin_move(hint->move).text, hint->words.text));
    else if (hint)
        tell(view, DJI_WARNING, hint->words);
    else if (self->wants_hint)
        view->status = dji_phrase_of("Working out a hint");
    else if (jam >= 0 && played > 0)
        tell(view, DJI_BAD, word_jam(&state->row, jam));
    else if (warning)
        tell(view, DJI_WARNING,
             dji_phrase_of("%s%s", jam >= 0 ? "No moves left. " : "", warning->words.text));
    else
        view->status = (dji_phrase){"Pick a coin: X moves right, O moves left."};
}

/* --- Links --- */

/* The moves are not last, since a chat would take a closing mark for punctuation. */
static void write_link(const activity *self, bool is_state, dji_text *out)
{
    const size_t played = self->record->played;
    const bool has_moves = played > 0 && played <= MOST_LINKED;
    if (is_state) {
        dji_link_save(self->record, "kept", out);
        return;
    }
    if (has_moves) {
        dji_add_field(out, "moves", "");
        dji_coinjump_write_cells(self->record, 0, played, out);
        dji_add_field(out, "id", dji_id_text(self->record->id).text);
    }
    dji_link_settings(self->record, "row hinted", out);
    dji_add_field(out, "row",
                  dj_row_cells(has_moves ? &state_of(self)->start : &state_of(self)->row));
}

static bool read_link(dji_session *session, dji_record *record, const dji_fields *fields,
                      dji_refusal *why)
{
    (void)session;
    return dji_coinjump_play_cells(record, dji_field(fields, "moves", ""), why);
}

bool dji_open_coinjump(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    return dji_game_open_link(session, &dji_coinjump_rules, read_link, fields, why);
}

static const dji_action actions[] = {
    {MOVE, true, "move", NULL},
    {HINT, false, "hint", "suggest a move, or how many to undo"},
    HISTORY_ACTIONS,
    {SHOW, false, "show", "show me the solution"},
    {COACH, false, "coach", "turn the coach on or off: it warns of a dead end at once"},
    {STOP, false, "stop", NULL},
    {SPEED, true, "speed", NULL},
    {NEW, true, "new", NULL},
    {REFRESH, false, "refresh", NULL},
    {0}};

const activity_type dji_coinjump = {.kind = DJI_COINJUMP,
                                    .size = sizeof(coinjump),
                                    .actions = actions,
                                    .allows = dji_coins_allow,
                                    .perform = dji_coins_perform,
                                    .changed = dji_coins_changed,
                                    .keep = dji_game_keep,
                                    .wants = dji_coins_want,
                                    .ask = dji_coins_ask,
                                    .take = dji_coins_take,
                                    .describe = dji_coins_describe,
                                    .tick = dji_coins_tick,
                                    .link = write_link};
