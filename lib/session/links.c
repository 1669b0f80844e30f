/* A session to and from the outside: its link, and the file that "save" writes. */
#include "game.h"

#include <core/save.h>

#include <stdlib.h>
#include <string.h>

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

static bool open_named(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    switch (kind_named(link)) {
    case DJI_CONNECT4:
        return dji_open_connect4(session, link, why);
    case DJI_ANALYSIS:
        return dji_open_connect4(session, link, why) && dji_open_analysis(session, link, why);
    case DJI_MISTAKES:
        return dji_open_connect4(session, link, why) && dji_open_analysis(session, link, why) &&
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
        dji_refuse(why, NO_MEMORY);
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
    const bool is_read = dji_fields_read(&fields, link) || dji_refuse(why, NO_MEMORY);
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
    const bool is_of_coins = dji_record_rules(record) == &dji_coinjump_rules;
    return finish_opening(session,
                          dji_game_open(session, is_of_coins ? &dji_coinjump : &dji_connect4,
                                        record, FROM_FILE, why));
}

static void write_link(const dji_session *session, bool is_state, dji_text *out)
{
    const activity *const top = session->top;
    if (top->type->kind != DJI_CONNECT4)
        dji_add_field(out, "view", dji_kind_names[top->type->kind]);
    top->type->link(top, is_state, out);
}

void dji_session_link(const dji_session *session, dji_text *out)
{
    write_link(session, false, out);
}

void dji_session_state(const dji_session *session, dji_text *out)
{
    write_link(session, true, out);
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
        dji_save_read(dji_record_rules(top->record), contents, strlen(contents), &(dji_refusal){0});
    const dji_id own = dji_record_id(top->record);
    const dji_id found = old ? dji_record_id(old) : (dji_id){0};
    const bool is_own = old && found.run == own.run &&
                        (found.number == own.number || dji_game_covers(top->record, old));
    dji_record_free(old);
    return is_own ? DJI_OWN_FILE : DJI_ANOTHERS_FILE;
}
