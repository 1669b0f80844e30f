/* A session to and from the outside: its link, and the file that "save" writes. */
#include "connect4.h"

#include <stdlib.h>

/* --- Fields --- */

bool dji_link_number(const dji_fields *link, const char *name, int least, int most, int *number,
                     dji_refusal *why)
{
    const char *const text = dji_field(link, name, NULL);
    return !text || dji_entry_number(text, name, least, most, number, why);
}

bool dji_link_switch(const dji_fields *link, const char *name, bool *is_on, dji_refusal *why)
{
    return dji_entry_switch(dji_field(link, name, ""), name, is_on, why);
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

void dji_link_settings(const dji_record *record, const char *omitted, dji_text *out)
{
    const dji_setting *const settings = record->rules->settings;
    for (int i = 0; settings[i].name; i++) {
        const char *const value = record->rules->value_of(record->state, i, &(dji_phrase){0});
        if (strcmp(value, settings[i].default_value) != 0 &&
            !dji_span_is_among(dji_span_of(settings[i].name), omitted))
            dji_add_field(out, settings[i].name, value);
    }
}

/* --- Games --- */

dji_record *dji_set_up(const dji_rules *rules, const dji_fields *fields, const dji_record *like,
                       dji_refusal *why)
{
    if (fields->failed) {
        dji_refuse(why, DJI_NO_MEMORY);
        return NULL;
    }
    dji_phrase room[DJI_MAX_SETTINGS];
    const char *values[DJI_MAX_SETTINGS] = {0};
    for (int i = 0; rules->settings[i].name; i++) {
        const char *value = rules->settings[i].default_value;
        /* What has no default, such as a name or a hint that was asked for, is of one game. */
        if (like && *value != '\0')
            value = rules->value_of(like->state, i, &room[i]);
        values[i] = dji_field(fields, rules->settings[i].name, value);
    }
    return dji_record_new(rules, rules->create(values, &(int){0}, why), why);
}

/* The same moves opened twice are one game. But a link without an id promises just its own moves,
 * so once that game has been played on, it is another. */
static bool identify(const dji_session *session, dji_record *record, dji_refusal *why)
{
    if (record->id.number > 0 || dji_is_blank(record))
        return true;
    const bool is_done = dji_derive_id(record, why);
    dji_record *const kept = dji_game_stored(session, record->rules, record->id);
    if (kept && !dji_game_covers(record, kept))
        record->id = (dji_id){0};
    dji_record_free(kept);
    return is_done;
}

/* Whether two people at one screen have played a whole game, so that the other begins the next. */
static bool takes_turns(const activity *game)
{
    return game->type == &dji_connect4 && dji_record_is_over(game->record) &&
           has_two_people(state_of(game)) && state_of(game)->here == DJI_HERE_ALL &&
           state_of(game)->given_moves == 0;
}

/* `kept` is a tab's memory of a game. So is `last`, but if that is finished the next one opens. */
bool dji_game_open_link(dji_session *session, const dji_rules *rules, link_reader *read,
                        const dji_fields *link, dji_refusal *why)
{
    const char *const last = dji_field(link, "last", "");
    const char *const kept = dji_field(link, "kept", *last ? last : NULL);
    const char *const save = dji_field(link, "save", kept);
    if (save)
        return dji_game_open(session, dji_save_read(rules, save, strlen(save), why),
                             kept ? FROM_STATE : FROM_FILE, why) &&
               (!*last || !dji_record_is_finished(session->top->record) ||
                dji_act(session, takes_turns(session->top) ? "rematch" : "new", why));
    const char *const id = dji_field(link, "id", NULL);
    dji_record *const record = dji_set_up(rules, link, NULL, why);
    if (record && (!id || dji_id_read(id, &record->id, why)) && read(session, record, link, why) &&
        identify(session, record, why))
        return dji_game_open(session, record, FROM_LINK, why);
    dji_record_free(record);
    return false;
}

/* --- Sessions --- */

const char *const dji_kind_names[DJI_KINDS] = {"connect4", "review", "mistakes", "puzzles",
                                               "learn",    "train",  "coinjump", "lesson"};

static opener *const openers[DJI_KINDS] = {dji_open_connect4, dji_open_analysis, dji_open_mistakes,
                                           dji_open_puzzles,  dji_open_learn,    dji_open_train,
                                           dji_open_coinjump, dji_open_lesson};

/* A save says for itself which game it is of. */
bool dji_open(dji_session *session, const char *link, dji_refusal *why)
{
    dji_fields fields = dji_fields_of(link);
    const bool is_of_coins = dji_save_is_of(&dji_coinjump_rules, dji_field(&fields, "save", ""));
    const char *const name =
        dji_field(&fields, "view", dji_kind_names[is_of_coins ? DJI_COINJUMP : DJI_CONNECT4]);
    dji_kind kind = DJI_CONNECT4;
    while (kind < DJI_KINDS && strcmp(name, dji_kind_names[kind]) != 0)
        kind++;
    const bool is_open =
        (!fields.failed || dji_refuse(why, DJI_NO_MEMORY)) &&
        (kind < DJI_KINDS ? openers[kind](session, &fields, why)
                          : dji_refuse(why, "it names a screen that this release does not have"));
    dji_text_free(&fields);
    return is_open;
}

/* Opens a game, or if that is NULL a link. */
static dji_session *begin(dji_host host, dji_record *game, const char *link, dji_refusal *why)
{
    dji_session *const session = calloc(1, sizeof *session);
    if (!session) {
        dji_refuse(why, DJI_NO_MEMORY);
        dji_record_free(game);
        return NULL;
    }
    session->host = host;
    if (game ? !dji_game_open(session, game, FROM_FILE, why) : !dji_open(session, link, why)) {
        dji_session_free(session);
        return NULL;
    }
    dji_refresh_view(session);
    return session;
}

dji_session *dji_session_open(dji_host host, const char *link, dji_refusal *why)
{
    return begin(host, NULL, link, why);
}

dji_session *dji_session_of(dji_host host, dji_record *record, dji_refusal *why)
{
    return begin(host, record, "", why);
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
    const dji_record *const own = top->record;
    dji_record *const old =
        dji_save_read(own->rules, contents, strlen(contents), &(dji_refusal){0});
    dji_owner owner = DJI_ANOTHERS_FILE;
    if (old && dji_id_equals(old->id, own->id))
        owner = dji_record_has_variations_of(own, old) ? DJI_OWN_FILE : DJI_FULLER_FILE;
    else if (old && old->id.run == own->id.run && dji_game_covers(own, old))
        owner = DJI_OWN_FILE;
    dji_record_free(old);
    return owner;
}
