/* The Coin Jump lesson: a game of the case in hand, and the pupil's table around it. */
#include "coinjump.h"

enum { LONGEST_PUPIL_ID = 32 };

/* Those after the first change the table. */
enum { MOVE_COIN = COIN_VERBS, PREDICT, NEXT, BACK, RULE, PLAY, NUDGE };

typedef struct lesson {
    coinjump base; /* whose record is the table's */
    dji_lesson table;
    char pupil[LONGEST_PUPIL_ID + 1]; /* whose work it is, where several share a store */
    dji_phrase key;
    bool is_afresh;   /* the stored table is yet to be set aside */
    bool has_verdict; /* on the table's rule, unless another has been refused since */
    bool is_verdict_new;
    dji_rule_verdict verdict;
} lesson;

static dji_lesson_stage stage_of(const lesson *self)
{
    const dji_case *const in_hand = &self->table.cases[self->table.at];
    const dj_row_state state = dj_row_result(&dji_coinjump_of(in_hand->game)->row);
    if (in_hand->predictions[0] == 0)
        return DJI_STAGE_PREDICT;
    if (state != DJ_ROW_PLAYING)
        return state == DJ_ROW_STUCK ? DJI_STAGE_STUCK : DJI_STAGE_SOLVED;
    const bool is_untouched = in_hand->game->length == 0 && !self->base.wants_hint;
    return in_hand->solved && is_untouched ? DJI_STAGE_KNOWN : DJI_STAGE_MOVE;
}

static void check_rule(lesson *self)
{
    if (self->has_verdict)
        self->verdict = dji_lesson_check_rule(&self->table);
}

/* --- Keeping. Sessions that share a table add to it. One that starts afresh sets the old table
 * aside under a key of its own, where any session that still has it goes on keeping it. --- */

static dji_phrase key_aside(const lesson *self, int table)
{
    return dji_phrase_of("%s.table-%d", self->key.text, table);
}

/* The first number, from `least` on, under which no table has been set aside. */
static int free_number(const lesson *self, int least)
{
    dji_text text = {0};
    int number = least;
    while (dji_store_read(self->base.base.session, key_aside(self, number).text, &text,
                          &(dji_refusal){0}) &&
           text.length > 0)
        number++;
    dji_text_free(&text);
    return number;
}

/* Reads the stored text, which must be a lesson if it is anything, be it a damaged one. */
static bool read_stored(const lesson *self, dji_text *text, dji_refusal *why)
{
    const dji_session *const session = self->base.base.session;
    return dji_store_read(session, self->key.text, text, why) &&
           (text->length == 0 || dji_is_stored(text->bytes, "lesson") ||
            dji_refuse_stored(session, self->key.text,
                              "it exists and is not a lesson, so choose another name", why));
}

/* Takes up what has been stored since it last looked. */
static bool catch_up(lesson *self, dji_refusal *why)
{
    activity *const base = &self->base.base;
    dji_text text = {0};
    dji_lesson stored = {0};
    bool is_done = read_stored(self, &text, why);
    if (is_done && text.length > 0 && dji_hash(&text) != base->seen) {
        is_done = dji_lesson_read(&stored, text.bytes, text.length, why);
        if (self->is_afresh) {
            const int aside = free_number(self, stored.number);
            is_done =
                dji_store_write(base->session, key_aside(self, aside).text, &text, false, why);
            base->seen = is_done ? dji_hash(&text) : base->seen;
            self->table.number = free_number(self, aside + 1);
        } else if (is_done && stored.number != self->table.number) {
            self->key = key_aside(self, self->table.number);
            is_done = catch_up(self, why);
        } else if (is_done) {
            dji_lesson_merge(&self->table, &stored, !self->is_verdict_new);
            base->seen = dji_hash(&text);
            check_rule(self);
        }
    }
    dji_lesson_free(&stored);
    dji_text_free(&text);
    return is_done;
}

static void keep(activity *base)
{
    lesson *const self = (lesson *)base;
    dji_text text = {0};
    dji_refusal why;
    if (dji_lesson_note_game(&self->table))
        check_rule(self);
    dji_store_lock(base->session, self->key.text);
    bool is_kept = catch_up(self, &why);
    dji_lesson_write(&self->table, &text);
    is_kept = is_kept && dji_store_write(base->session, self->key.text, &text, false, &why);
    dji_store_lock(base->session, NULL);
    if (is_kept) {
        base->seen = dji_hash(&text);
        self->is_afresh = false;
    }
    dji_note_kept(base, is_kept, "your table", &why);
    dji_text_free(&text);
}

/* --- Actions --- */

static void changed(activity *self)
{
    ((lesson *)self)->is_verdict_new = false;
    dji_coins_changed(self);
}

static bool allows(const activity *base, int verb, dji_refusal *why)
{
    const lesson *const self = (const lesson *)base;
    const dji_lesson *const table = &self->table;
    const dji_lesson_stage stage = stage_of(self);
    switch (verb) {
    case MOVE:
        return true;
    case PREDICT:
        return stage == DJI_STAGE_PREDICT ||
               dji_refuse(why, "you have made your prediction for this case");
    case MOVE_COIN:
    case HINT:
    case SHOW:
        if (verb != MOVE_COIN && !table->hints)
            return dji_refuse(why,
                              "there are no hints in this lesson, but you can undo or restart");
        if (stage == DJI_STAGE_PREDICT)
            return dji_refuse(why, "predict first: type a number of moves");
        return stage != DJI_STAGE_SOLVED || dji_refuse(why, "there is no move to make just now");
    case NEXT:
        return dji_lesson_next(table).tails > 0 || dji_refuse(why, "this is the last case");
    case BACK:
        return table->at > 0 || dji_refuse(why, "this is the first case");
    case PLAY:
        return (self->has_verdict && self->verdict.is_unplayed) ||
               dji_refuse(why, "no rule of yours fails in a case that you have not played");
    case RULE:
        return dji_lesson_allows_rule(table, why);
    case NUDGE:
        return dji_lesson_allows_rule(table, why) &&
               (table->nudges < DJI_NUDGES || dji_refuse(why, "that was the last nudge"));
    default:
        return dji_coins_allow(base, verb, why);
    }
}

/* Once a case is in hand its game is ours, so before a turn we fetch what another session left. */
static bool turn(lesson *self, int verb, dji_refusal *why)
{
    dji_lesson *const table = &self->table;
    const dji_teams teams =
        verb == BACK ? table->cases[table->at - 1].teams : self->verdict.failure;
    if (!self->is_afresh)
        catch_up(self, why);
    if (!dji_lesson_turn_to(table, verb == NEXT ? dji_lesson_next(table) : teams, why))
        return false;
    self->base.base.record = table->cases[table->at].game;
    dji_note_new_record(&self->base.base);
    return true;
}

/* Does one of the lesson's own actions, after which its table is to be kept. */
static bool change_table(lesson *self, int verb, const char *text, dji_refusal *why)
{
    dji_lesson *const table = &self->table;
    int64_t moves = 0;
    switch (verb) {
    case PREDICT:
        if (text[0] == '\0')
            return dji_refuse(why, "type a number first: any guess will do");
        if (!dji_parse_integer(text, 1, DJI_MOST_PREDICTED, &moves))
            return dji_refuse(why, "a prediction is a whole number from 1 to %d, not \"%s\"",
                              DJI_MOST_PREDICTED, dji_echo(text).text);
        table->cases[table->at].predictions[0] = (int)moves;
        return true;
    case RULE:
        self->is_verdict_new = self->has_verdict = dji_lesson_set_rule(table, text, why);
        check_rule(self);
        return self->has_verdict;
    case NUDGE:
        dji_notify(&self->base.base, DJI_STRONG, dji_phrase_of("%s", dji_nudges[table->nudges++]));
        return true;
    default:
        return turn(self, verb, why);
    }
}

/* A line that is no command is what the lesson is asking for. */
static int verb_asked_for(const lesson *self)
{
    if (stage_of(self) == DJI_STAGE_SOLVED && dji_lesson_next(&self->table).tails == 0)
        return RULE;
    return stage_of(self) == DJI_STAGE_PREDICT ? PREDICT : MOVE_COIN;
}

static bool perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    lesson *const self = (lesson *)base;
    if (verb == MOVE)
        return allows(base, verb_asked_for(self), why) &&
               perform(base, verb_asked_for(self), text, why);
    if (verb == REFRESH)
        return self->is_afresh || catch_up(self, why);
    if (verb <= MOVE_COIN)
        return dji_coins_perform(base, verb == MOVE_COIN ? MOVE : verb, text, why);
    self->is_verdict_new = false;
    if (!change_table(self, verb, text, why))
        return false;
    keep(base);
    return true;
}

/* --- View --- */

static void describe(const activity *base, dji_view *view)
{
    const lesson *const self = (const lesson *)base;
    const dji_lesson *const table = &self->table;
    const dji_case *const in_hand = &table->cases[table->at];
    dji_coinjump_view *const shown = &view->coinjump;
    dji_coins_describe(base, view);
    view->title = dji_word_teams(in_hand->teams);
    shown->lesson = table;
    shown->stage = stage_of(self);
    shown->verdict = self->has_verdict ? &self->verdict : NULL;
    shown->is_verdict_new = self->is_verdict_new;
    if (!table->hints) {
        shown->shows_best = false;
        shown->best = (dji_tally){-1, -1, -1};
    }

    if (shown->stage == DJI_STAGE_PREDICT) {
        dji_set_headline(view, DJI_STRONG, dji_phrase_of("Predict"));
        view->status = dji_phrase_of(DJI_QUESTION_WORDS, view->title.text);
    } else if (shown->stage == DJI_STAGE_KNOWN) {
        dji_set_headline(view, DJI_PLAIN, dji_phrase_of("This case is in your table"));
    } else if (shown->stage == DJI_STAGE_SOLVED) {
        const int guess = in_hand->predictions[0];
        view->status = guess == (int)base->record->played
                           ? dji_phrase_of("%s, as you predicted.", view->headline.text)
                           : dji_phrase_of("%s. You predicted %d.", view->headline.text, guess);
    }
    if (self->is_verdict_new) {
        view->tone = self->verdict.holds ? DJI_GOOD : DJI_WARNING;
        view->status = self->verdict.words;
    }
    if (dji_lesson_allows_rule(table, &(dji_refusal){0}) && table->rule[0] == '\0')
        dji_add_card(view, "Your guess", DJI_STRONG,
                     "Can you guess a rule for the number of moves?");
}

/* --- Links and files --- */

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const lesson *const self = (const lesson *)base;
    dji_add_field(out, "up-to", dji_phrase_of("%d", self->table.up_to).text);
    dji_add_field(out, "hints", dji_off_on[self->table.hints]);
    if (is_state) {
        dji_add_field(out, "pupil", self->pupil);
        dji_add_field(out, "name", self->table.name);
    }
}

static void write_file(const activity *self, dji_text *out)
{
    dji_lesson_csv(&((const lesson *)self)->table, out);
}

/* An earlier copy has the same cases so far, and no prediction or result that this lacks. */
static dji_owner owner(const activity *self, const char *contents)
{
    if (strncmp(contents, DJI_LESSON_CSV_HEADING, strlen(DJI_LESSON_CSV_HEADING)) != 0)
        return DJI_FOREIGN_FILE;
    dji_text csv = {0};
    write_file(self, &csv);
    dji_span ours = {csv.bytes, csv.bytes + csv.length};
    bool is_own = !csv.failed;
    for (dji_span theirs = dji_span_of(contents); is_own && !dji_span_is_empty(theirs);) {
        dji_span old = dji_span_trim(dji_take_until(&theirs, '\n'));
        const dji_span row = dji_take_until(&ours, '\n');
        while (!dji_span_is_empty(old) && old.end[-1] != ',') /* help may have become less */
            old.end--;
        while (dji_span_length(old) > 1 && old.end[-2] == ',')
            old.end--;
        is_own = dji_span_length(old) <= dji_span_length(row) &&
                 memcmp(old.at, row.at, dji_span_length(old)) == 0;
    }
    dji_text_free(&csv);
    return is_own ? DJI_OWN_FILE : DJI_ANOTHERS_FILE;
}

static void free_table(activity *self)
{
    dji_lesson_free(&((lesson *)self)->table);
}

static const dji_action actions[] = {
    {MOVE, true, "answer", NULL},
    {PREDICT, true, "predict", NULL},
    {MOVE_COIN, true, "move", NULL},
    {HINT, false, "hint", "get a hint, if your teacher allows"},
    HISTORY_ACTIONS,
    {NEXT, false, "next", "go to the next case"},
    {BACK, false, "back", "go to the case before"},
    {RULE, true, "rule", "have your rule checked, as in rule 3n+1"},
    {PLAY, false, "play", "play the case where your rule fails"},
    {NUDGE, false, "nudge", "get a nudge towards the rule"},
    {SHOW, false, "show", NULL},
    {STOP, false, "stop", NULL},
    {SPEED, true, "speed", NULL},
    {REFRESH, false, "refresh", NULL},
    {0}};

static const activity_type type = {.kind = DJI_LESSON,
                                   .size = sizeof(lesson),
                                   .actions = actions,
                                   .allows = allows,
                                   .perform = perform,
                                   .changed = changed,
                                   .keep = keep,
                                   .wants = dji_coins_want,
                                   .ask = dji_coins_ask,
                                   .take = dji_coins_take,
                                   .describe = describe,
                                   .tick = dji_coins_tick,
                                   .link = write_link,
                                   .file = write_file,
                                   .owner = owner,
                                   .free = free_table};

static bool read_link(lesson *self, const dji_fields *fields, dji_refusal *why)
{
    dji_lesson *const table = &self->table;
    const char *const pupil = dji_field(fields, "pupil", "");
    if (strlen(pupil) > LONGEST_PUPIL_ID || pupil[strspn(pupil, "0123456789abcdef")] != '\0')
        return dji_refuse(why, "\"%s\" is not the id of a pupil", dji_echo(pupil).text);
    memcpy(self->pupil, pupil, strlen(pupil));
    self->key = dji_phrase_of("lesson%s%s", *pupil ? "." : "", pupil);
    table->up_to = DJI_LESSON_USUAL_UP_TO;
    return dji_link_number(fields, "up-to", DJI_LESSON_LEAST_UP_TO, DJI_LESSON_MOST_UP_TO,
                           &table->up_to, why) &&
           dji_link_switch(fields, "hints", &table->hints, why) &&
           dji_link_switch(fields, "afresh", &self->is_afresh, why) &&
           dji_read_name(dji_field(fields, "name", ""), table->name, why);
}

static bool read_table(lesson *self, dji_refusal *why)
{
    dji_text text = {0};
    dji_refusal cause;
    bool is_read = read_stored(self, &text, why);
    self->table.number = free_number(self, 1);
    self->table.cases[0].teams = (dji_teams){1, 1};
    if (is_read && text.length > 0 && !self->is_afresh) {
        is_read = dji_lesson_read(&self->table, text.bytes, text.length, &cause) ||
                  dji_refuse_stored(
                      self->base.base.session, self->key.text,
                      dji_phrase_of("%s (starting afresh sets it aside)", cause.text).text, why);
        self->base.base.seen = dji_hash(&text);
    }
    dji_text_free(&text);
    return is_read &&
           dji_lesson_turn_to(&self->table, self->table.cases[self->table.at].teams, why);
}

/* A lesson is the bottom of its session, which a failure here frees. */
bool dji_open_lesson(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    lesson *const self = (lesson *)dji_push(session, &type, NULL, why);
    if (!self || !read_link(self, fields, why) || !read_table(self, why))
        return false;
    self->base.base.record = self->table.cases[self->table.at].game;
    self->has_verdict = self->table.rule[0] != '\0';
    check_rule(self);
    return true;
}
