/* A session to and from the outside: its link, and the file that "save" writes. */
#include "connect4.h"

#include <core/save.h>
#include <core/span.h>

#include <stdlib.h>
#include <string.h>

/* --- A game's set-up --- */

dji_record *dji_set_up(const dji_rules *rules, const dji_fields *fields, const dji_record *like,
                       dji_refusal *why)
{
    char kept[DJI_MAX_SETTINGS][DJI_VALUE_SIZE];
    const char *values[DJI_MAX_SETTINGS] = {0};
    for (int i = 0; rules->settings[i].name; i++) {
        const dji_setting *const setting = &rules->settings[i];
        /* What has no default, such as a name or a hint that was asked for, is of one game. */
        const bool is_kept = like && setting->default_value[0] != '\0';
        if (is_kept)
            rules->write_setting(like->state, i, kept[i]);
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
        record->id = given;
        return true;
    }
    dji_record *const kept = dji_game_stored(session, record->rules, record->id);
    if (dji_is_blank(record) || (kept && !dji_game_covers(record, kept)))
        record->id = given;
    dji_record_free(kept);
    return true;
}

/* Whether two people at one screen have played a whole game, so that the other begins the next. */
static bool takes_turns(const activity *game)
{
    return game->type == &dji_connect4 && dji_record_is_over(game->record) &&
           has_two_people(state_of(game)) && state_of(game)->here == DJI_HERE_ALL &&
           state_of(game)->given_moves == 0;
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
               dji_act(session, takes_turns(session->top) ? "rematch" : "new", why);
    }
    dji_record *const record = read(session, link, why);
    if (record && identify(session, record, dji_field(link, "id", NULL), why))
        return dji_game_open(session, type, record, FROM_LINK, why);
    dji_record_free(record);
    return false;
}

void dji_link_settings(const dji_record *record, const char *omitted, dji_text *out)
{
    const dji_rules *const rules = record->rules;
    for (int i = 0; rules->settings[i].name; i++) {
        const char *const name = rules->settings[i].name;
        char value[DJI_VALUE_SIZE];
        rules->write_setting(record->state, i, value);
        if (strcmp(value, rules->settings[i].default_value) != 0 &&
            !dji_span_is_among((dji_span){name, name + strlen(name)}, omitted))
            dji_add_field(out, name, value);
    }
}

/* Frees the text. */
static void add_text(dji_text *text, const char *name, dji_text *out)
{
    out->failed |= text->failed;
    if (!text->failed)
        dji_add_field(out, name, dji_string_of(text));
    dji_text_free(text);
}

void dji_link_save(const dji_record *record, const char *name, dji_text *out)
{
    dji_text save = {0};
    dji_save_write(record, &save);
    add_text(&save, name, out);
}

/* --- Sessions --- */

const char *const dji_kind_names[DJI_KINDS] = {"connect4", "review", "mistakes", "puzzles",
                                               "learn",    "train",  "coinjump", "lesson"};

/* A save says for itself which game it is of. */
static dji_kind kind_named(const dji_fields *link)
{
    const bool is_of_coins = dji_save_is_of(&dji_coinjump_rules, dji_field(link, "save", ""));
    const char *const name =
        dji_field(link, "view", dji_kind_names[is_of_coins ? DJI_COINJUMP : DJI_CONNECT4]);
    dji_kind kind = DJI_CONNECT4;
    while (kind < DJI_KINDS && strcmp(name, dji_kind_names[kind]) != 0)
        kind++;
    return kind;
}

static bool open_named(dji_session *session, const dji_fields *link, dji_refusal *why);

/* What an analysis board stands on: its game, or the exercises whose state it has. */
static bool open_under(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    const char *const state = dji_field(link, "under", NULL);
    if (!state)
        return dji_open_connect4(session, link, why);
    dji_fields fields;
    bool is_open = dji_fields_read(&fields, state) || dji_refuse(why, DJI_NO_MEMORY);
    if (is_open && (kind_named(&fields) < DJI_MISTAKES || kind_named(&fields) > DJI_TRAIN))
        is_open = dji_refuse(why, "it has no exercise to analyse");
    is_open = is_open && open_named(session, &fields, why);
    dji_fields_free(&fields);
    return is_open;
}

static bool open_named(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    switch (kind_named(link)) {
    case DJI_CONNECT4:
        return dji_open_connect4(session, link, why);
    case DJI_ANALYSIS:
        return open_under(session, link, why) && dji_open_analysis(session, link, why);
    case DJI_MISTAKES:
        return open_under(session, link, why) && dji_open_analysis(session, link, why) &&
               dji_open_mistakes(session, link, why);
    case DJI_PUZZLES:
        return dji_open_puzzles(session, link, why);
    case DJI_LEARN:
    case DJI_TRAIN:
        return dji_open_course(session, kind_named(link), link, why);
    case DJI_COINJUMP:
        return dji_open_coinjump(session, link, why);
    case DJI_LESSON:
        return dji_open_lesson(session, link, why);
    default:
        return dji_refuse(why, "it names a screen that this release does not have");
    }
}

static dji_session *new_session(dji_host host, dji_refusal *why)
{
    dji_session *const session = calloc(1, sizeof *session);
    if (session)
        session->host = host;
    else
        dji_refuse(why, DJI_NO_MEMORY);
    return session;
}

static dji_session *finish_opening(dji_session *session, bool is_open)
{
    if (!is_open) {
        dji_session_free(session);
        return NULL;
    }
    dji_refresh_view(session);
    return session;
}

dji_session *dji_session_open(dji_host host, const char *link, dji_refusal *why)
{
    dji_session *const session = new_session(host, why);
    dji_fields fields;
    const bool is_read = dji_fields_read(&fields, link) || dji_refuse(why, DJI_NO_MEMORY);
    const bool is_open = session && is_read && open_named(session, &fields, why);
    dji_fields_free(&fields);
    return finish_opening(session, is_open);
}

dji_session *dji_session_of(dji_host host, dji_record *record, dji_refusal *why)
{
    dji_session *const session = new_session(host, why);
    if (!session) {
        dji_record_free(record);
        return NULL;
    }
    const bool is_of_coins = record->rules == &dji_coinjump_rules;
    return finish_opening(session,
                          dji_game_open(session, is_of_coins ? &dji_coinjump : &dji_connect4,
                                        record, FROM_FILE, why));
}

static void write_link(const activity *top, bool is_state, dji_text *out)
{
    if (top->type->kind != DJI_CONNECT4)
        dji_add_field(out, "view", dji_kind_names[top->type->kind]);
    top->type->link(top, is_state, out);
}

void dji_link_under(const activity *under, dji_text *out)
{
    dji_text state = {0};
    write_link(under, true, &state);
    add_text(&state, "under", out);
}

void dji_session_link(const dji_session *session, dji_text *out)
{
    write_link(session->top, false, out);
}

void dji_session_state(const dji_session *session, dji_text *out)
{
    write_link(session->top, true, out);
}

void dji_session_export(const dji_session *session, dji_text *out)
{
    const activity *const top = session->top;
    if (top->type->file)
        top->type->file(top, out);
    else
        dji_save_write(top->record, out);
}

/* A game that was taken up again from a file has a number of its own, once it leaves the moves that
 * were kept. Its file is still its own, so long as all that the file holds is in the game. */
dji_owner dji_session_owner(const dji_session *session, const char *contents)
{
    const activity *const top = session->top;
    if (top->type->owner)
        return top->type->owner(top, contents);
    if (!dji_is_stored(contents, "save"))
        return DJI_FOREIGN_FILE;
    dji_record *const old =
        dji_save_read(top->record->rules, contents, strlen(contents), &(dji_refusal){0});
    const dji_id own = top->record->id;
    const dji_id found = old ? old->id : (dji_id){0};
    const bool is_own = old && found.run == own.run &&
                        (found.number == own.number || dji_game_covers(top->record, old));
    dji_record_free(old);
    return is_own ? DJI_OWN_FILE : DJI_ANOTHERS_FILE;
}
