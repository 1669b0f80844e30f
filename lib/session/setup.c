/* A game's set-up, to and from the fields of a link. */
#include "game.h"

#include <core/save.h>
#include <core/span.h>

#include <string.h>

dji_record *dji_set_up(const dji_rules *rules, const dji_fields *fields, const dji_record *like,
                       dji_refusal *why)
{
    char kept[DJI_MAX_SETTINGS][DJI_VALUE_SIZE];
    const char *values[DJI_MAX_SETTINGS] = {0};
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        const dji_setting *const setting = &rules->settings[i];
        /* What has no default, such as a name or a hint that was asked for, is of one game. */
        const bool is_kept = like && setting->default_value[0] != '\0';
        if (is_kept)
            rules->write_setting(dji_record_state(like), i, kept[i]);
        values[i] = dji_field(fields, setting->name, is_kept ? kept[i] : setting->default_value);
    }
    return dji_record_new(rules, rules->create(values, &(int){0}, why), why);
}

/* The same moves opened twice are one game. But a link without an id promises just its own moves,
 * so once that game has been played on, it is another. */
static bool identify(dji_session *session, dji_record *record, const char *id, dji_refusal *why)
{
    dji_id given = {0};
    if (id ? !dji_id_read(id, &given, why) : !dji_derive_id(record, why))
        return false;
    if (id) {
        dji_record_set_id(record, given);
        return true;
    }
    dji_record *const kept =
        dji_game_stored(session, dji_record_rules(record), dji_record_id(record));
    if (dji_is_blank(record) || (kept && !dji_game_covers(record, kept)))
        dji_record_set_id(record, given);
    dji_record_free(kept);
    return true;
}

bool dji_game_open_link(dji_session *session, const activity_type *type, const dji_rules *rules,
                        dji_record *(*read)(dji_session *, const dji_fields *, dji_refusal *),
                        const dji_fields *link, dji_refusal *why)
{
    const char *const last = dji_field(link, "last", NULL);
    const char *const kept = dji_field(link, "kept", last);
    const char *const save = dji_field(link, "save", kept);
    if (save) {
        dji_record *const record = dji_save_read(rules, save, strlen(save), why);
        if (!dji_game_open(session, type, record, kept ? FROM_STATE : FROM_FILE, why))
            return false;
        return !last || !dji_record_is_finished(session->top->record) ||
               dji_act(session, "new", why);
    }
    dji_record *const record = read(session, link, why);
    if (record && identify(session, record, dji_field(link, "id", NULL), why))
        return dji_game_open(session, type, record, FROM_LINK, why);
    dji_record_free(record);
    return false;
}

void dji_link_settings(const dji_record *record, const char *omitted, dji_text *out)
{
    const dji_rules *const rules = dji_record_rules(record);
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        const char *const name = rules->settings[i].name;
        char value[DJI_VALUE_SIZE];
        rules->write_setting(dji_record_state(record), i, value);
        if (strcmp(value, rules->settings[i].default_value) != 0 &&
            !dji_span_is_among((dji_span){name, name + strlen(name)}, omitted))
            dji_add_field(out, name, value);
    }
}

void dji_link_save(const dji_record *record, const char *name, dji_text *out)
{
    dji_text save = {0};
    dji_save_write(record, &save);
    out->failed |= save.failed;
    if (!save.failed)
        dji_add_field(out, name, dji_string_of(&save));
    dji_text_free(&save);
}
