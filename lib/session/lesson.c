/* The Coin Jump lesson: a game of the case in hand, and the pupil's table around it. */
#include "coinjump.h"

enum { LONGEST_PUPIL_ID = 32 };

enum { MOVE_COIN = COIN_VERBS, PREDICT, NEXT, BACK, RULE, PLAY, NUDGE };

typedef struct lesson {
    coinjump base; /* whose record is the table's */
    dji_lesson table;
    char pupil[LONGEST_PUPIL_ID + 1]; /* in a browser, whose work it is */
    dji_phrase key;
    uint64_t seen;    /* the hash of the stored text, when it was last read or written */
    bool is_afresh;   /* the stored table is yet to be set aside */
    bool has_verdict; /* on the table's rule, unless another has been refused since */
    bool is_verdict_new;
    dji_rule_verdict verdict;
} lesson;

static dji_lesson *table_of(activity *self)
{
    return &((lesson *)self)->table;
}

static const dji_lesson *table_in(const activity *self)
{
    return &((const lesson *)self)->table;
}

static dji_lesson_stage stage_of(const activity *self)
{
    const dj_row_state state = dj_row_result(dji_coinjump_of(self->record)->row);
    if (dji_lesson_awaits_prediction(table_in(self)))
        return DJI_STAGE_PREDICT;
    if (state != DJ_ROW_PLAYING)
        return state == DJ_ROW_STUCK ? DJI_STAGE_STUCK : DJI_STAGE_SOLVED;
    const bool is_untouched = self->record->length == 0 && !((const coinjump *)self)->wants_hint;
    return dji_lesson_case(table_in(self))->solved && is_untouched ? DJI_STAGE_KNOWN
                                                                   : DJI_STAGE_MOVE;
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
static int free_number(const lesson *self, const dji_session *session, int least)
{
    dji_text text = {0};
    int number = least > 1 ? least : 1;
    while (dji_store_read(session, key_aside(self, number).text, &text, &(dji_refusal){0}) &&
           text.length > 0)
        number++;
    dji_text_free(&text);
    return number;
}

/* Reads the stored text, which must be a lesson if it is anything, be it a damaged one. */
static bool read_stored(const lesson *self, const dji_session *session, dji_text *text,
                        dji_refusal *why)
{
    return dji_store_read(session, self->key.text, text, why) &&
           (text->length == 0 || dji_is_stored(text->bytes, "lesson") ||
            dji_refuse_stored(session, self->key.text,
                              "it exists and is not a lesson, so choose another name", why));
}

/* Leaves the stored text in `text`. */
static bool catch_up(lesson *self, dji_text *text, dji_refusal *why)
{
    const dji_session *const session = self->base.base.session;
    if (!read_stored(self, session, text, why))
        return false;
    if (text->length == 0 || dji_hash(text) == self->seen)
        return true;
    dji_lesson stored = {.settings = self->table.settings};
    bool is_done = dji_lesson_read(&stored, text->bytes, text->length, why);
    if (self->is_afresh) {
        const int aside = free_number(self, session, stored.number);
        is_done = dji_store_write(session, key_aside(self, aside).text, text, false, why);
        self->seen = is_done ? dji_hash(text) : self->seen;
        self->table.number = free_number(self, session, aside + 1);
    } else if (is_done && stored.number != self->table.number) {
        self->key = key_aside(self, self->table.number);
        is_done = catch_up(self, text, why);
    } else if (is_done) {
        dji_lesson_merge(&self->table, &stored, !self->is_verdict_new);
        self->seen = dji_hash(text);
        check_rule(self);
    }
    dji_lesson_free(&stored);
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
    bool is_kept = catch_up(self, &text, &why);
    dji_text_clear(&text);
    dji_lesson_write(&self->table, &text);
    is_kept = is_kept && dji_store_write(base->session, self->key.text, &text, false, &why);
    dji_store_lock(base->session, NULL);
    if (is_kept) {
        self->seen = dji_hash(&text);
        self->is_afresh = false;
    }
    dji_note_kept(base, is_kept, "your table", &why);
    dji_text_free(&text);
}

static bool refresh(activity *self, dji_refusal *why)
{
    dji_text stored = {0};
    const bool is_done = ((lesson *)self)->is_afresh || catch_up((lesson *)self, &stored, why);
    dji_text_free(&stored);
    return is_done;
}

/* --- Actions --- */

static void changed(activity *self)
{
    ((lesson *)self)->is_verdict_new = false;
    dji_coins_changed(self);
}

/* Once a case is in hand its game is ours, so before a turn we fetch what another session left. */
static dji_lesson *latest_table(activity *self)
{
    refresh(self, &(dji_refusal){0});
    return table_of(self);
}

static bool show_case(activity *self, bool has_turned)
{
    if (!has_turned)
        return false;
    self->record = dji_lesson_case(table_of(self))->game;
    dji_note_new_record(self);
    keep(self);
    return true;
}

static bool predict(activity *self, const char *text, dji_refusal *why)
{
    if (!dji_lesson_predict(table_of(self), text, why))
        return false;
    ((lesson *)self)->is_verdict_new = false;
    keep(self);
    return true;
}

static bool give_rule(activity *base, const char *text, dji_refusal *why)
{
    lesson *const self = (lesson *)base;
    self->is_verdict_new = self->has_verdict = dji_lesson_set_rule(&self->table, text, why);
    if (!self->has_verdict)
        return false;
    check_rule(self);
    keep(base);
    return true;
}

static bool allows(const activity *base, int verb, dji_refusal *why)
{
    const lesson *const self = (const lesson *)base;
    const dji_lesson *const table = &self->table;
    switch (verb) {
    case MOVE:
        return true;
    case PREDICT:
        return stage_of(base) == DJI_STAGE_PREDICT ||
               dji_refuse(why, "you have made your prediction for this case");
    case MOVE_COIN:
        if (stage_of(base) == DJI_STAGE_PREDICT)
            return dji_refuse(why, "predict first: type a number of moves");
        return stage_of(base) != DJI_STAGE_SOLVED ||
               dji_refuse(why, "there is no move to make just now");
    case HINT:
    case SHOW:
        return table->settings.hints
                   ? allows(base, MOVE_COIN, why)
                   : dji_refuse(why,
                                "there are no hints in this lesson, but you can undo or restart");
    case NEXT:
        return dji_lesson_has_next(table) || dji_refuse(why, "this is the last case");
    case BACK:
        return table->at > 0 || dji_refuse(why, "this is the first case");
    case PLAY:
        return (self->has_verdict && !self->verdict.holds && self->verdict.is_unplayed) ||
               dji_refuse(why, "no rule of yours fails in a case that you have not played");
    case RULE:
        return dji_lesson_allows_rule(table, why);
    case NUDGE:
        return dji_lesson_allows_rule(table, why) &&
               (dji_lesson_nudge(table->nudges) || dji_refuse(why, "that was the last nudge"));
    default:
        return dji_coins_allow(base, verb, why);
    }
}

static bool perform(activity *base, int verb, const char *text, dji_refusal *why)
{
    lesson *const self = (lesson *)base;
    const dji_teams failure = self->verdict.failure;
    switch (verb) {
    case MOVE: /* a line that is no command is what the lesson is asking for */
        if (stage_of(base) == DJI_STAGE_PREDICT)
            return predict(base, text, why);
        if (stage_of(base) == DJI_STAGE_SOLVED && !dji_lesson_has_next(&self->table))
            return give_rule(base, text, why);
        return allows(base, MOVE_COIN, why) && dji_coins_perform(base, MOVE, text, why);
    case MOVE_COIN:
        return dji_coins_perform(base, MOVE, text, why);
    case PREDICT:
        return predict(base, text, why);
    case NEXT:
        return show_case(base, dji_lesson_next(latest_table(base), why));
    case BACK:
        latest_table(base);
        return show_case(base, dji_lesson_turn_to(
                                   &self->table, self->table.cases[self->table.at - 1].teams, why));
    case PLAY:
        return show_case(base, dji_lesson_turn_to(latest_table(base), failure, why));
    case RULE:
        return give_rule(base, text, why);
    case NUDGE:
        self->is_verdict_new = false;
        dji_notify(base, DJI_STRONG, dji_phrase_of("%s", dji_lesson_nudge(self->table.nudges++)));
        keep(base);
        return true;
    case REFRESH:
        return refresh(base, why);
    default:
        return dji_coins_perform(base, verb, text, why);
    }
}

/* --- View --- */

static void describe(const activity *base, dji_view *view)
{
    const lesson *const self = (const lesson *)base;
    const dji_lesson *const table = &self->table;
    const dji_lesson_stage stage = stage_of(base);
    dji_coins_describe(base, view);
    view->title = dji_word_teams(dji_lesson_case(table)->teams);
    view->coinjump.lesson = table;
    view->coinjump.stage = stage;
    view->coinjump.verdict = self->has_verdict ? &self->verdict : NULL;
    if (!table->settings.hints) {
        view->coinjump.shows_best = false;
        view->coinjump.best = NULL;
    }

    if (stage == DJI_STAGE_PREDICT) {
        view->tone = DJI_STRONG;
        view->headline = dji_phrase_of("Predict");
        view->status = dji_word_lesson_question(table);
    } else if (stage == DJI_STAGE_SOLVED) {
        view->status = dji_word_lesson_result(table);
    } else if (stage == DJI_STAGE_KNOWN) {
        dji_set_headline(view, DJI_PLAIN, dji_phrase_of("This case is in your table"));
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
    dji_add_field(out, "up-to", dji_phrase_of("%d", self->table.settings.up_to).text);
    dji_add_field(out, "hints", dji_off_on[self->table.settings.hints]);
    if (is_state) {
        dji_add_field(out, "pupil", self->pupil);
        dji_add_field(out, "name", self->table.name);
    }
}

static void write_file(const activity *self, dji_text *out)
{
    dji_lesson_csv(table_in(self), out);
}

/* An earlier copy has the same cases so far, and no prediction or result that this lacks. */
static dji_owner owner(const activity *self, const char *contents)
{
    if (strncmp(contents, DJI_LESSON_CSV_HEADING, strlen(DJI_LESSON_CSV_HEADING)) != 0)
        return DJI_FOREIGN_FILE;
    dji_text csv = {0};
    dji_lesson_csv(table_in(self), &csv);
    dji_span ours = {csv.bytes, csv.bytes + csv.length};
    bool is_own = !csv.failed;
    for (dji_span theirs = {contents, contents + strlen(contents)};
         is_own && !dji_span_is_empty(theirs);) {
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
    dji_lesson_free(table_of(self));
}

static const action actions[] = {{MOVE, true, "answer", NULL},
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
    dji_lesson_settings *const settings = &self->table.settings;
    const char *const pupil = dji_field(fields, "pupil", "");
    if (strlen(pupil) > LONGEST_PUPIL_ID || pupil[strspn(pupil, "0123456789abcdef")] != '\0')
        return dji_refuse(why, "\"%s\" is not the id of a pupil", dji_echo(pupil).text);
    memcpy(self->pupil, pupil, strlen(pupil));
    self->key = dji_phrase_of("lesson%s%s", *pupil ? "." : "", pupil);
    settings->up_to = DJI_LESSON_USUAL_UP_TO;
    return dji_link_number(fields, "up-to", DJI_LESSON_LEAST_UP_TO, DJI_LESSON_MOST_UP_TO,
                           &settings->up_to, why) &&
           dji_link_switch(fields, "hints", &settings->hints, why) &&
           dji_link_switch(fields, "afresh", &self->is_afresh, why) &&
           dji_read_name(dji_field(fields, "name", ""), self->table.name, why);
}

static bool read_table(lesson *self, const dji_session *session, dji_refusal *why)
{
    dji_text text = {0};
    dji_refusal cause;
    bool is_read = read_stored(self, session, &text, why);
    self->table.number = free_number(self, session, 1);
    if (is_read && text.length > 0 && !self->is_afresh) {
        is_read = dji_lesson_read(&self->table, text.bytes, text.length, &cause) ||
                  dji_refuse_stored(
                      session, self->key.text,
                      dji_phrase_of("%s (starting afresh sets it aside)", cause.text).text, why);
        self->seen = dji_hash(&text);
    }
    dji_text_free(&text);
    const dji_teams first = {1, 1};
    return is_read &&
           dji_lesson_turn_to(
               &self->table, self->table.count ? dji_lesson_case(&self->table)->teams : first, why);
}

bool dji_open_lesson(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    lesson opened = {0};
    lesson *const self = read_link(&opened, fields, why) && read_table(&opened, session, why)
                             ? (lesson *)dji_push(session, &type, NULL, why)
                             : NULL;
    if (!self) {
        dji_lesson_free(&opened.table);
        return false;
    }
    opened.base.base = self->base.base;
    opened.base.base.record = dji_lesson_case(&opened.table)->game;
    opened.has_verdict = opened.table.rule[0] != '\0';
    *self = opened;
    check_rule(self);
    return true;
}
