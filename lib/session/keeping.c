/* Keeps things in the host's store, which there need not be. */
#include "game.h"

#include <core/dice.h>

bool dji_store_read(const dji_session *session, const char *key, dji_text *text, dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    dji_text_clear(text);
    return !store || (store->read(store->context, key, text, why) &&
                      (!text->failed || dji_refuse(why, DJI_NO_MEMORY)));
}

bool dji_store_write(const dji_session *session, const char *key, const dji_text *text,
                     bool is_finished, dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    if (text->failed)
        return dji_refuse(why, DJI_NO_MEMORY);
    return !store || store->write(store->context, key, dji_string_of(text), is_finished, why);
}

void dji_store_lock(const dji_session *session, const char *key)
{
    const dji_store *const store = session->host.store;
    if (store && store->lock)
        store->lock(store->context, key);
}

bool dji_refuse_stored(const dji_session *session, const char *key, const char *cause,
                       dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    const dji_phrase place =
        store->locate ? store->locate(store->context, key) : dji_phrase_of("%s", key);
    *why = dji_phrase_of("%s: %s", place.text, cause);
    return false;
}

void dji_note_kept(activity *self, bool is_kept, const char *what, const dji_refusal *why)
{
    dji_session *const session = self->session;
    if (!is_kept && !session->view.is_unkept)
        dji_add_news(session)->unkept = dji_phrase_of("%s cannot be kept (%s)", what, why->text);
    session->view.is_unkept = !is_kept;
}

/* --- Games. Two sessions may hold one, so a game is written only over its own last text, or over
 * one that it covers. Otherwise it takes another id. --- */

static bool keeps_games(const dji_session *session)
{
    return session->host.store && !session->host.store->drops_games;
}

static dji_phrase key_of(const dji_rules *rules, dji_id id)
{
    return dji_phrase_of("%s.%s", rules->name, dji_id_text(id).text);
}

/* What the store has under an id. */
typedef struct stored {
    bool is_known;      /* the store could be read */
    uint64_t hash;      /* 0 if there is nothing */
    dji_record *record; /* NULL also if it is damaged or of a newer version, or was not wanted */
} stored;

/* A text with the hash `known` is not worth replaying. */
static stored look_up(const dji_session *session, const dji_rules *rules, dji_id id, uint64_t known,
                      dji_refusal *why)
{
    dji_text text = {0};
    stored found = {.is_known = keeps_games(session) &&
                                dji_store_read(session, key_of(rules, id).text, &text, why)};
    if (found.is_known && text.length > 0)
        found.hash = dji_hash(&text);
    if (found.hash != 0 && found.hash != known)
        found.record = dji_save_read(rules, text.bytes, text.length, why);
    dji_text_free(&text);
    return found;
}

static stored look_up_own(const activity *self, dji_refusal *why)
{
    return look_up(self->session, self->record->rules, self->record->id, self->seen, why);
}

dji_record *dji_game_stored(const dji_session *session, const dji_rules *rules, dji_id id)
{
    return look_up(session, rules, id, 0, &(dji_refusal){0}).record;
}

bool dji_game_covers(const dji_record *record, const dji_record *other)
{
    const dji_rules *const rules = record->rules;
    for (int i = 0; rules->settings[i].name; i++)
        if (rules->settings[i].is_fixed &&
            strcmp(rules->value_of(record->state, i, &(dji_phrase){0}),
                   rules->value_of(other->state, i, &(dji_phrase){0})) != 0)
            return false;
    for (size_t i = 0; i < other->length; i++)
        if (i == record->length ||
            !dji_move_equals(dji_record_move(record, i), dji_record_move(other, i)))
            return false;
    return dji_record_has_variations_of(record, other);
}

static dji_id new_run(dji_session *session)
{
    return (dji_id){dji_roll(&session->host.dice), 1};
}

static void take_next_id(activity *self)
{
    if (++self->record->id.number > DJI_LONGEST_RUN)
        self->record->id = new_run(self->session);
    self->seen = 0;
    self->is_a_fact = false;
}

void dji_game_renumber(activity *self)
{
    stored found;
    do {
        take_next_id(self);
        found = look_up_own(self, &(dji_refusal){0});
        dji_record_free(found.record);
    } while (found.hash != 0);
}

/* A later id is some other game's, which may only begin like this one; so there it must be the very
 * same. But a friend's links keep their id, while their game goes on under the one it got here. */
static bool find_room(activity *self, bool is_from_link, dji_refusal *why)
{
    for (bool may_extend = true;; may_extend = is_from_link, take_next_id(self)) {
        const stored found = look_up_own(self, why);
        const bool is_covered = found.record && dji_game_covers(self->record, found.record) &&
                                (may_extend || found.record->length == self->record->length);
        dji_record_free(found.record);
        if (found.hash == 0 || found.hash == self->seen || is_covered)
            return found.is_known;
    }
}

/* A finished game is stored at its end, wherever its player is looking. */
static void keep(activity *self, bool is_from_link)
{
    const bool is_finished = dji_record_is_finished(self->record);
    if (!keeps_games(self->session) || (is_finished ? self->is_a_fact : !self->is_begun))
        return;
    dji_text text = {0};
    dji_refusal why;
    dji_store_lock(self->session, key_of(self->record->rules, self->record->id).text);
    bool is_kept = find_room(self, is_from_link, &why);
    dji_record shown = *self->record;
    shown.played = is_finished ? shown.length : shown.played;
    dji_save_write(&shown, &text);
    is_kept = is_kept && dji_store_write(self->session, key_of(shown.rules, shown.id).text, &text,
                                         is_finished, &why);
    dji_store_lock(self->session, NULL);
    self->seen = is_kept ? dji_hash(&text) : self->seen;
    self->is_a_fact = is_kept && is_finished;
    dji_note_kept(self, is_kept, "this game", &why);
    dji_text_free(&text);
}

void dji_game_keep(activity *self)
{
    keep(self, false);
}

static void take_up(activity *self, stored found)
{
    dji_record_free(self->record);
    self->record = found.record;
    self->seen = found.hash;
    self->is_begun = true;
    self->is_a_fact = dji_record_is_finished(found.record);
}

bool dji_game_open(dji_session *session, dji_record *record, origin from, dji_refusal *why)
{
    const bool is_of_coins = record && record->rules == &dji_coinjump_rules;
    activity *const self =
        dji_push(session, is_of_coins ? &dji_coinjump : &dji_connect4, record, why);
    if (!record || !self)
        return false;
    if (record->id.number == 0)
        record->id = new_run(session);
    const stored found = look_up_own(self, &(dji_refusal){0});
    const bool is_behind = found.record && dji_game_covers(found.record, record);
    if (found.record && (from == FROM_STATE || (from == FROM_LINK && is_behind))) {
        /* Where a tab was looking in a finished game is nothing that the store knows. */
        if (from == FROM_STATE && is_behind && dji_record_is_finished(record))
            dji_record_seek(found.record, record->played);
        take_up(self, found);
    } else {
        /* A state whose game is not stored is of one that was never played, or was deleted. */
        const bool adopts = session->host.is_browser && from != FROM_STATE;
        const bool has_all = found.record && dji_game_covers(record, found.record);
        dji_record_free(found.record);
        self->seen = has_all ? found.hash : 0;
        self->is_begun = has_all || (adopts && (from == FROM_FILE || !dji_is_blank(record)));
        self->is_a_fact = !adopts && dji_record_is_finished(record);
        if (adopts)
            keep(self, from == FROM_LINK);
    }
    dji_note_new_record(self);
    return true;
}

bool dji_game_replace(activity *self, dji_record *record, bool in_same_run)
{
    if (!record)
        return false;
    record->id = in_same_run ? self->record->id : new_run(self->session);
    take_up(self, (stored){.record = record});
    self->is_begun = self->is_a_fact = false;
    if (in_same_run)
        dji_game_renumber(self);
    self->session->view.steps++;
    dji_note_new_record(self);
    return true;
}

bool dji_game_refresh(activity *self, dji_refusal *why)
{
    const stored found = look_up_own(self, why);
    if (found.record) {
        take_up(self, found);
        dji_note_new_record(self);
    } else if (found.is_known && found.hash == 0 && self->seen != 0) {
        if (!self->type->perform(self, NEW, "", why))
            return false;
        dji_notify(self, DJI_PLAIN, dji_phrase_of("That game has been deleted."));
    }
    return true;
}
