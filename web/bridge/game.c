/* The calls that both games share. */
#include "game.h"

#include <core/coinjump_game.h>
#include <core/connect4_game.h>
#include <core/puzzle.h>
#include <core/save.h>

#include <stdlib.h>
#include <string.h>

static bool is_connect4(const dji_record *record)
{
    return dji_record_rules(record) == &dji_connect4_rules;
}

/* A save does not say whether a hint was asked for in Coin Jump, so a comment after it does. */
#define HELP_COMMENT "# help\n"

static void read_help(dji_coinjump_game *game, const char *save)
{
    game->hinted = strstr(save, HELP_COMMENT) != NULL;
}

dji_record *read_save(const char *save)
{
    dji_refusal why;
    dji_record *record = dji_save_read(&dji_connect4_rules, save, strlen(save), &why);
    if (!record && strcasestr(save, dji_coinjump_rules.name))
        record = dji_save_read(&dji_coinjump_rules, save, strlen(save), &why);
    if (is_allowed(record != NULL, &why) && !is_connect4(record))
        read_help(dji_coinjump_of(record), save);
    return record;
}

static void put_save(const dji_record *record)
{
    const bool hinted = !is_connect4(record) && dji_coinjump_of(record)->hinted;
    const size_t size = dji_save_write(record, NULL, 0) + sizeof HELP_COMMENT;
    char *const text = malloc(size);
    if (!text)
        abort();
    const size_t length = dji_save_write(record, text, size);
    if (hinted)
        memcpy(text + length, HELP_COMMENT, sizeof HELP_COMMENT);
    put_text("save", text);
    free(text);
}

/* With no state, the defaults. */
static void put_settings(const dji_rules *rules, const void *state)
{
    begin_object("settings");
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        char value[DJI_VALUE_SIZE];
        if (state)
            rules->write_setting(state, i, value);
        put_text(rules->settings[i].name, state ? value : rules->settings[i].default_value);
    }
    end_object();
}

bool is_finished(const dji_record *record)
{
    return is_connect4(record) ? dji_record_is_over(record)
                               : dj_row_distance(dji_coinjump_of(record)->row) == 0;
}

void put_game(dji_record *record)
{
    const size_t played = dji_record_played(record);
    put_text("kind", dji_record_rules(record)->name);
    put_save(record);
    put_settings(dji_record_rules(record), dji_record_state(record));
    put_number("played", played);
    put_number("length", dji_record_length(record));
    put_bool("finished", is_finished(record));
    put_bool("over", dji_record_is_over(record));
    (is_connect4(record) ? put_connect4 : put_coinjump)(record);

    dji_refusal why;
    put_bool("canUndo", dji_record_undo(record, &why));
    dji_record_seek(record, played);
}

void reply_with_game(dji_record *record, bool done, const dji_refusal *why)
{
    if (is_allowed(done, why))
        put_game(record);
    dji_record_free(record);
}

static void put_rules(const dji_rules *rules)
{
    begin_object(rules->name);
    put_text("title", rules->title);
    put_text("summary", rules->summary);
    put_settings(rules, NULL);
    end_object();
}

CALL(about, void)
{
    put_rules(&dji_connect4_rules);
    put_rules(&dji_coinjump_rules);
    put_text("plainRules", DJI_PLAIN_RULES_WORDS);

    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    begin_object("levels");
    for (int who = DJI_WHO_BEGINNER; who <= DJI_WHO_PERFECT; who++)
        put_text(names[who], dji_who_notes[who]);
    end_object();

    begin_array("themes");
    for (int theme = 0; theme < DJI_THEME_ANY; theme++)
        put_text(NULL, dji_theme_names[theme]);
    end_array();
}

/* A setting that is not among the fields is that of `old`, or without one the default. */
static dji_record *set_up(const dji_rules *rules, const char *fields, const dji_record *old,
                          dji_refusal *why)
{
    char kept[DJI_MAX_SETTINGS][DJI_VALUE_SIZE];
    const char *values[DJI_MAX_SETTINGS] = {0};
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        const dji_setting *const setting = &rules->settings[i];
        if (old)
            rules->write_setting(dji_record_state(old), i, kept[i]);
        values[i] = field_or(fields, setting->name, old ? kept[i] : setting->default_value);
    }
    int at_fault = 0;
    return dji_record_new(rules, rules->create(values, &at_fault, why), why);
}

CALL(open_link, const char *kind, const char *link)
{
    const bool connect4 = strcmp(kind, dji_connect4_rules.name) == 0;
    dji_refusal why;
    dji_record *const record =
        set_up(connect4 ? &dji_connect4_rules : &dji_coinjump_rules, link, NULL, &why);
    reply_with_game(
        record, record && (connect4 ? play_connect4_link : play_coinjump_link)(record, link, &why),
        &why);
}

CALL(open_save, const char *save)
{
    dji_record *const record = read_save(save);
    if (record)
        reply_with_game(record, true, NULL);
}

/* Keeps the current line. */
CALL(change_settings, const char *save, const char *fields)
{
    dji_record *const old = read_save(save);
    if (!old)
        return;
    dji_refusal why;
    dji_record *const record = set_up(dji_record_rules(old), fields, old, &why);
    bool done = record != NULL;
    for (size_t i = 0; done && i < dji_record_length(old); i++)
        done = dji_record_play(record, dji_record_move(old, i), &why);
    if (done)
        dji_record_seek(record, dji_record_played(old));
    if (done && !is_connect4(record))
        read_help(dji_coinjump_of(record), save);
    reply_with_game(record, done, &why);
    dji_record_free(old);
}

static bool perform(dji_record *record, const char *action, int number, dji_refusal *why)
{
    if (strcmp(action, "undo") == 0)
        return dji_record_undo(record, why);
    if (strcmp(action, "redo") == 0)
        return dji_record_redo(record, why);
    if (strcmp(action, "restart") == 0) {
        dji_record_seek(record, 0);
        return true;
    }
    return (is_connect4(record) ? act_in_connect4 : act_in_coinjump)(record, action, number, why);
}

CALL(act, const char *save, const char *action, int number)
{
    dji_refusal why;
    dji_record *const record = read_save(save);
    if (record)
        reply_with_game(record, perform(record, action, number, &why), &why);
}
