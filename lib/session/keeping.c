/* A game's identity, and its copy in the store. Two sessions may hold one game, so a game is
 * written only over its own last text, or over one that it covers. Otherwise it takes another id.
 */
#include "game.h"

#include <core/dice.h>
#include <core/save.h>

#include <string.h>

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
    stored found = {.is_known = dji_store_read(session, key_of(rules, id).text, &text, why)};
    if (found.is_known && text.length > 0)
        found.hash = dji_hash(&text);
    if (found.hash != 0 && found.hash != known)
        found.record = dji_save_read(rules, text.bytes, text.length, why);
    dji_text_free(&text);
    return found;
}

static stored look_up_own(const kept_game *self, dji_refusal *why)
{
    const dji_record *const record = self->base.record;
    return look_up(self->base.session, record->rules, record->id, self->seen, why);
}

static dji_phrase own_key(const dji_record *record)
{
    return key_of(record->rules, record->id);
}

dji_record *dji_game_stored(const dji_session *session, const dji_rules *rules, dji_id id)
{
    return look_up(session, rules, id, 0, &(dji_refusal){0}).record;
}

static bool extends(const dji_record *record, const dji_record *other)
{
    for (size_t i = 0; i < other->length; i++)
        if (i == record->length ||
            !dji_move_equals(dji_record_move(record, i), dji_record_move(other, i)))
            return false;
    return true;
}

bool dji_game_covers(const dji_record *record, const dji_record *other)
{
    const dji_rules *const rules = record->rules;
    for (int i = 0; i < DJI_MAX_SETTINGS; i++) {
        char values[2][DJI_VALUE_SIZE];
        if (!rules->settings[i].is_fixed)
            continue;
        rules->write_setting(record->state, i, values[0]);
        rules->write_setting(other->state, i, values[1]);
        if (strcmp(values[0], values[1]) != 0)
            return false;
    }
    return extends(record, other);
}

static dji_id new_run(const kept_game *self)
{
    return (dji_id){dji_roll(&self->base.session->host.dice), 1};
}

static void take_next_id(kept_game *self)
{
    const dji_id id = self->base.record->id;
    self->base.record->id =
        id.number < DJI_LONGEST_RUN ? (dji_id){id.run, id.number + 1} : new_run(self);
    self->seen = 0;
    self->is_a_fact = false;
}

void dji_game_renumber(kept_game *self)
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
static bool find_room(kept_game *self, bool is_from_link, dji_refusal *why)
{
    const dji_record *const record = self->base.record;
    for (bool may_extend = true;; may_extend = is_from_link, take_next_id(self)) {
        const stored found = look_up_own(self, why);
        const bool is_covered = found.record && dji_game_covers(record, found.record) &&
                                (may_extend || extends(found.record, record));
        dji_record_free(found.record);
        if (found.hash == 0 || found.hash == self->seen || is_covered)
            return found.is_known;
    }
}

/* A finished game is stored at its end, wherever its player is looking. */
static bool write_game(kept_game *self, dji_refusal *why)
{
    dji_record *const record = self->base.record;
    const size_t played = record->played;
    const bool is_finished = dji_record_is_finished(record);
    dji_text text = {0};
    dji_record_seek(record, is_finished ? record->length : played);
    dji_save_write(record, &text);
    dji_record_seek(record, played);
    const bool is_written =
        dji_store_write(self->base.session, own_key(record).text, &text, is_finished, why);
    if (is_written)
        self->seen = dji_hash(&text);
    self->is_a_fact = is_written && is_finished;
    dji_text_free(&text);
    return is_written;
}

static void keep(kept_game *self, bool is_from_link)
{
    const dji_record *const record = self->base.record;
    const dji_store *const store = self->base.session->host.store;
    if (!store ||
        (dji_record_is_finished(record) ? self->is_a_fact : !self->is_begun || store->drops_games))
        return;
    dji_refusal why;
    dji_store_lock(self->base.session, own_key(record).text);
    const bool is_kept = find_room(self, is_from_link, &why) && write_game(self, &why);
    dji_store_lock(self->base.session, NULL);
    dji_note_kept(&self->base, is_kept, "this game", &why);
}

void dji_game_keep(activity *base)
{
    keep((kept_game *)base, false);
}

static void take_up(kept_game *self, stored found)
{
    dji_record_free(self->base.record);
    self->base.record = found.record;
    self->seen = found.hash;
    self->is_begun = true;
    self->is_a_fact = dji_record_is_finished(found.record);
}

/* Returns whether the stored game has taken the place of the one that was opened. */
static bool meet_stored(kept_game *self, origin from)
{
    const dji_record *const record = self->base.record;
    const stored found = look_up_own(self, &(dji_refusal){0});
    if (!found.record)
        return false;
    const bool has_all = dji_game_covers(record, found.record);
    const bool is_behind = dji_game_covers(found.record, record);
    if (from == FROM_STATE || (from == FROM_LINK && is_behind)) {
        /* Where a tab was looking in a finished game is nothing that the store knows. */
        if (from == FROM_STATE && is_behind && dji_record_is_finished(record))
            dji_record_seek(found.record, record->played);
        take_up(self, found);
        return true;
    }
    if (has_all) {
        self->seen = found.hash;
        self->is_begun = true;
    }
    dji_record_free(found.record);
    return false;
}

bool dji_game_open(dji_session *session, const activity_type *type, dji_record *record, origin from,
                   dji_refusal *why)
{
    kept_game *const self = (kept_game *)dji_push(session, type, record, why);
    if (!self)
        return false;
    if (record->id.number == 0)
        record->id = new_run(self);
    if (!meet_stored(self, from)) {
        /* A state whose game is not stored is of one that was never played, or was deleted. */
        const bool adopts = session->host.is_browser && from != FROM_STATE;
        self->is_begun |= adopts && (from == FROM_FILE || !dji_is_blank(record));
        self->is_a_fact = !adopts && dji_record_is_finished(record);
        if (adopts)
            keep(self, from == FROM_LINK);
    }
    dji_note_new_record(&self->base);
    return true;
}

void dji_game_replace(kept_game *self, dji_record *record, bool in_same_run)
{
    record->id = in_same_run ? self->base.record->id : new_run(self);
    dji_record_free(self->base.record);
    *self = (kept_game){.base = self->base};
    self->base.record = record;
    if (in_same_run)
        dji_game_renumber(self);
    dji_note_new_record(&self->base);
}

bool dji_game_refresh(activity *base, const char *text, dji_refusal *why)
{
    (void)text;
    kept_game *const self = (kept_game *)base;
    const stored found = look_up_own(self, why);
    if (found.record) {
        take_up(self, found);
        dji_note_new_record(base);
    } else if (found.is_known && found.hash == 0 && self->seen != 0) {
        if (!dji_act(base->session, "new", why))
            return false;
        dji_notify(base, DJI_PLAIN, dji_phrase_of("That game has been deleted."));
    }
    return true;
}
