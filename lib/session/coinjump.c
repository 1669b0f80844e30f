/* A game of Coin Jump in play: its moves, hints, the coach and "show me". */
#include "coinjump.h"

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
    dji_move move = self->hint.move;
    move.is_shown = true;
    self->is_stepping = true;
    if (dji_row_hint_has_move(self->hint))
        self->is_showing &= play(base, move, &(dji_refusal){0});
    else
        dji_game_seek(base, base->record->played - (size_t)self->hint.moves);
    self->is_stepping = false;
}

void dji_coins_changed(activity *base)
{
    coinjump *const self = (coinjump *)base;
    self->is_showing &= self->is_stepping && state_of(base)->row->distance > 0;
    self->wants_hint = self->is_showing;
    if (base->answered == 0)
        self->too_far = 0;
}

static bool read_count(const dji_fields *fields, const char *name, int *count, dji_refusal *why)
{
    return dji_entry_number(dji_field(fields, name, ""), name, 1, DJI_MOST_OF_A_KIND, count, why);
}

/* `tails`, `heads` and `gaps` together stand for a row. */
static bool add_counted_row(dji_fields *fields, dji_refusal *why)
{
    int tails = 0;
    int heads = 0;
    int gaps = 0;
    if (!read_count(fields, "tails", &tails, why) || !read_count(fields, "heads", &heads, why) ||
        !read_count(fields, "gaps", &gaps, why))
        return false;
    dj_row *const row = dji_row_from_counts(tails, heads, gaps, DJ_JUMP_ANY, why);
    if (row)
        dji_fields_add(fields, "row", dj_row_cells(row));
    dj_row_free(row);
    return row != NULL;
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
        return state_of(base)->row->distance > 0 || dji_refuse(why, "the puzzle is solved");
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

question_kind dji_coins_want(const activity *base)
{
    const dji_coinjump_game *const state = state_of(base);
    if (((const coinjump *)base)->wants_hint && !dji_has_answer(base, ASK_ROW_HINT))
        return ASK_ROW_HINT;
    if (state->coach && base->record->played > 0 && !dji_has_answer(base, ASK_ROW_COACH))
        return ASK_ROW_COACH;
    if (!dji_has_answer(base, ASK_ROW_START))
        return ASK_ROW_START;
    return dji_coinjump_shows_best(state) && !dji_has_answer(base, ASK_ROW_BEST) ? ASK_ROW_BEST
                                                                                 : ASK_NOTHING;
}

void dji_coins_ask(const activity *base, dji_question *question)
{
    row_question *const asked = &question->coins;
    asked->row = question->kind >= ASK_ROW_START ? *state_of(base)->start : *state_of(base)->row;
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
    const row_question *const found = &question->coins;
    self->too_far = found->too_far;
    if (question->kind == ASK_ROW_HINT) {
        self->hint = found->hint;
        self->is_showing &= self->hint.prospect != DJI_PROSPECT_UNKNOWN &&
                            self->hint.prospect != DJI_PROSPECT_HOPELESS;
        if (self->shown_length == 0 && dji_row_hint_has_move(self->hint))
            self->shown_length = self->hint.moves;
    } else if (question->kind == ASK_ROW_COACH) {
        self->warning = found->hint;
    } else if (question->kind == ASK_ROW_START) {
        self->start_status = found->status;
    } else {
        self->best_status = found->status;
        if (found->status == DJ_OK)
            self->best = dji_tally_of(found->shortest, found->row.distance);
    }
}

/* --- View --- */

/* Each step of speed doubles or halves it. */
static int show_beat(const coinjump *self)
{
    int beat = SHOW_MS / self->shown_length;
    beat = beat > FASTEST_BEAT_MS ? beat : FASTEST_BEAT_MS;
    beat = beat < SLOWEST_BEAT_MS ? beat : SLOWEST_BEAT_MS;
    return self->speed < 0 ? beat << -self->speed : beat >> self->speed;
}

static void describe_showing(const coinjump *self, dji_view *view)
{
    const dji_row_hint *const hint = view->coinjump.hint;
    view->headline = dji_phrase_of("Showing the way");
    if (hint && !dji_row_hint_has_move(*hint)) {
        view->beat = READING_MS;
        view->tone = DJI_WARNING;
        view->status = dji_phrase_of("The goal is unreachable from here: going back %s.",
                                     dji_word_count(hint->moves, "move").text);
        return;
    }
    view->coinjump.pace = self->shown_length > 0 ? show_beat(self) : 0;
    view->beat = hint ? view->coinjump.pace : 0;
    view->status = dji_phrase_of("Showing the way, at speed %s%d.", self->speed < 0 ? "1/" : "",
                                 1 << abs(self->speed));
}

static void describe_hint(dji_view *view)
{
    const dji_row_hint *const hint = view->coinjump.hint;
    if (!hint) {
        view->status = dji_phrase_of("Working out a hint");
    } else if (dji_row_hint_has_move(*hint)) {
        view->tone = DJI_GOOD;
        view->status = dji_phrase_of("Hint: %s. %s", dji_word_coin_move(hint->move).text,
                                     dji_word_row_hint(*hint).text);
    } else {
        view->tone = DJI_WARNING;
        view->status = dji_word_row_hint(*hint);
    }
}

static void describe_solved(const coinjump *self, dji_view *view)
{
    const dji_record *const record = self->base.record;
    const bool is_shown = dji_coinjump_help(record) == DJI_HELP_SHOWN;
    dji_set_headline(view, is_shown ? DJI_PLAIN : DJI_GOOD, dji_word_solved(record));
    if (!is_shown && dji_has_answer(&self->base, ASK_ROW_BEST))
        view->status = dji_phrase_of(
            "%s %s", view->status.text,
            dji_word_comparison(dji_tally_played(record), self->best_status, self->best).text);
}

static void describe_position(const activity *base, dji_view *view)
{
    const dj_row *const row = state_of(base)->row;
    const bool is_stuck = dji_record_is_over(base->record);
    view->headline = dji_phrase_of("%s", is_stuck ? "No moves left" : "Pick a coin");
    view->tone = DJI_WARNING;
    if (is_stuck && base->record->played > 0) {
        view->tone = DJI_BAD;
        view->status = dji_phrase_of("No moves left. %s", dji_word_jam(row).text);
    } else if (view->coinjump.is_hopeless) {
        view->status = dji_phrase_of("%s" DJI_NO_SOLUTION_WORDS, is_stuck ? "No moves left. " : "");
    } else if (view->coinjump.warning) {
        view->status = dji_word_warning(*view->coinjump.warning);
    } else {
        view->tone = DJI_PLAIN;
        view->status = dji_phrase_of("Pick a coin: X moves right, O moves left.");
    }
}

void dji_coins_describe(const activity *base, dji_view *view)
{
    const coinjump *const self = (const coinjump *)base;
    const dji_coinjump_game *const state = state_of(base);
    const size_t played = base->record->played;
    const bool warns = state->coach && dji_has_answer(base, ASK_ROW_COACH) &&
                       self->warning.prospect != DJI_PROSPECT_OPEN &&
                       self->warning.prospect != DJI_PROSPECT_HOPELESS;
    view->title =
        dji_phrase_of("Move %zu", played + (!dji_record_is_over(base->record) || played == 0));
    view->coinjump = (dji_coinjump_view){
        .hint = self->wants_hint && dji_has_answer(base, ASK_ROW_HINT) ? &self->hint : NULL,
        .warning = warns ? &self->warning : NULL,
        .is_hopeless = dji_has_answer(base, ASK_ROW_START) && self->start_status == DJ_UNSOLVABLE,
        .shows_best = dji_coinjump_shows_best(state),
        .best = dji_has_answer(base, ASK_ROW_BEST) && self->best_status == DJ_OK &&
                        dji_coinjump_shows_best(state)
                    ? &self->best
                    : NULL,
        .is_showing = self->is_showing,
        .speed = self->speed};
    if (state->row->distance == 0) {
        describe_solved(self, view);
        return;
    }
    describe_position(base, view);
    if (self->wants_hint)
        view->tone = DJI_PLAIN;
    if (self->is_showing)
        describe_showing(self, view);
    else if (self->wants_hint)
        describe_hint(view);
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
                  dj_row_cells(has_moves ? state_of(self)->start : state_of(self)->row));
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

static const action actions[] = {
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
