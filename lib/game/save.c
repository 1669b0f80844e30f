/* A record as text, and back. */

#include "entry.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>

enum { LINE_WIDTH = 72, RUN_DIGITS = 16 };

/* The first version with variations, resigning and shown moves; and with `hinted`. */
enum { SAVE_TREE = 2, SAVE_HINTED = 3 };

/* --- Ids --- */

dji_phrase dji_id_text(dji_id id)
{
    return dji_phrase_of("%016" PRIx64 "-%d", id.run, id.number);
}

bool dji_id_read(const char *text, dji_id *id, dji_refusal *why)
{
    if (strspn(text, "0123456789abcdefABCDEF") != RUN_DIGITS || text[RUN_DIGITS] != '-')
        return dji_refuse(why, "\"%s\" is not the id of a game", dji_echo(text).text);
    id->run = strtoull(text, NULL, 16);
    return dji_entry_number(text + RUN_DIGITS + 1, "the number in the id", 1, DJI_LONGEST_RUN,
                            &id->number, why);
}

bool dji_id_equals(dji_id a, dji_id b)
{
    return a.run == b.run && a.number == b.number;
}

bool dji_derive_id(dji_record *record, dji_refusal *why)
{
    dji_text save = {0};
    dji_save_write(record, &save);
    const bool is_whole = !save.failed;
    record->id = (dji_id){dji_hash(&save), 1};
    dji_text_free(&save);
    return is_whole || dji_refuse(why, DJI_NO_MEMORY);
}

/* --- Writing --- */

static void put_move(const dji_rules *rules, dji_move move, dji_text *out)
{
    if (move.times_out)
        dji_print(out, " out-of-time");
    else if (move.resigns)
        dji_print(out, move.out_of_turn ? " resign-out-of-turn" : " resign");
    else if (rules->numbers_per_move == 1)
        dji_print(out, " %d", move.number[0]);
    else
        dji_print(out, " %d,%d", move.number[0], move.number[1]);
    if (move.is_shown)
        dji_print(out, "%c", DJI_SHOWN_MARK);
}

static void put_tree(const dji_record *record, dji_text *out)
{
    for (size_t i = 1, full_at = 0; i < record->nodes; i++) {
        const uint32_t kept = record->tree[i].ply - 1;
        if (kept != record->tree[i - 1].ply || out->length > full_at) {
            full_at = out->length + LINE_WIDTH;
            dji_print(out, "\ntree %" PRIu32 ":", kept);
        }
        put_move(record->rules, record->tree[i].move, out);
    }
    if (record->length == 0) /* a tree alone would be the game */
        dji_print(out, "\nmoves");
}

void dji_save_write(const dji_record *record, dji_text *out)
{
    const dji_rules *const rules = record->rules;
    dji_print(out, "dropjump save %d\ngame %s", DJI_SAVE_VERSION, rules->name);
    if (record->id.number > 0)
        dji_print(out, "\nid %s", dji_id_text(record->id).text);
    for (int i = 0; rules->settings[i].name; i++) {
        const char *const value = rules->value_of(record->state, i, &(dji_phrase){0});
        if (value[0] != '\0')
            dji_print(out, "\n%s %s", rules->settings[i].name, value);
    }
    if (record->nodes > record->length + 1)
        put_tree(record, out);
    for (size_t i = 0, full_at = 0; i < record->length; i++) {
        if (i == record->played || out->length > full_at) {
            full_at = out->length + LINE_WIDTH;
            dji_print(out, i < record->played ? "\nmoves" : "\nundone");
        }
        put_move(rules, dji_record_move(record, i), out);
    }
    dji_print(out, "\nend\n");
}

/* --- Reading. A save is replayed into a record of its own, so a wrong one changes nothing. --- */

static bool read_heading(entry *at, const dji_rules *rules, const char *text, size_t size)
{
    dji_entry_open(at, text, size, "save", "saved game", DJI_SAVE_VERSION);
    return dji_entry_expect(at, "game") &&
           (strcasecmp(at->value, rules->name) == 0 ||
            dji_refuse(&at->why, "this is a save of another game, \"%s\", not of %s",
                       dji_echo(at->value).text, rules->name));
}

/* Takes the next line if it is a setting, and gives its index; or -1. */
static int take_setting(entry *at, const dji_rules *rules, dji_id *id)
{
    if (id->number == 0 && dji_entry_take(at, "id"))
        dji_id_read(at->value, id, &at->why);
    for (int i = 0; rules->settings[i].name; i++)
        if (dji_entry_take(at, rules->settings[i].name))
            return i;
    return -1;
}

/* Before version 3, the site marked a game that had had a hint with this comment. */
static const char *default_of(const dji_setting *setting, const entry *at)
{
    const bool is_hinted = at->version < SAVE_HINTED && strcmp(setting->name, "hinted") == 0 &&
                           dji_span_find(at->rest, "\n# help\n");
    return is_hinted ? "on" : setting->default_value;
}

static dji_record *read_setup(entry *at, const dji_rules *rules)
{
    char given[DJI_MAX_SETTINGS][DJI_SAVE_LINE_LIMIT + 1];
    const char *values[DJI_MAX_SETTINGS] = {0};
    int lines[DJI_MAX_SETTINGS] = {0};
    dji_id id = {0};
    for (int i = 0; rules->settings[i].name; i++)
        values[i] = default_of(&rules->settings[i], at);
    for (int i = 0; (i = take_setting(at, rules, &id)) >= 0; lines[i] = at->line) {
        if (lines[i])
            dji_refuse(&at->why, "\"%s\" is given twice", rules->settings[i].name);
        values[i] = memcpy(given[i], at->value, strlen(at->value) + 1);
    }
    /* A misspelt setting is refused before its default could be blamed for something else. */
    if (!dji_entry_is(at, "tree") && !dji_entry_is(at, "moves") && !dji_entry_is(at, "undone") &&
        !dji_entry_is(at, "end"))
        return NULL;
    int at_fault = 0;
    dji_record *const record =
        dji_record_new(rules, rules->create(values, &at_fault, &at->why), &at->why);
    if (record) {
        record->id = id;
    } else if (lines[at_fault]) {
        at->line = lines[at_fault];
        at->unfinished = false;
    }
    return record;
}

/* Reads "4", "1,2*" or "resign". */
static bool read_move(char *word, int version, int numbers, dji_move *move)
{
    *move = (dji_move){.out_of_turn = strcasecmp(word, "resign-out-of-turn") == 0,
                       .times_out = strcasecmp(word, "out-of-time") == 0};
    move->resigns = move->out_of_turn || move->times_out || strcasecmp(word, "resign") == 0;
    if (move->resigns)
        return version >= SAVE_TREE;
    char *const last = word + strlen(word) - 1;
    move->is_shown = version >= SAVE_TREE && *last == DJI_SHOWN_MARK;
    if (move->is_shown)
        *last = '\0';
    for (int i = 0; i < numbers; i++)
        if (!word || !dji_entry_number(strsep(&word, ","), "", INT_MIN, INT_MAX, &move->number[i],
                                       &(dji_refusal){0}))
            return false;
    return word == NULL;
}

static void replay(dji_record *record, entry *at)
{
    for (char *word = dji_trim(at->value), *rest = NULL; *word && !at->why.text[0]; word = rest) {
        rest = dji_split_first_word(word);
        const dji_echo_text shown = dji_echo(word);
        dji_move move;
        dji_refusal broken_rule;
        if (!read_move(word, at->version, record->rules->numbers_per_move, &move))
            dji_refuse(&at->why, "\"%s\" is not a move", shown.text);
        else if (!dji_record_branch(record, move, &broken_rule))
            dji_refuse(&at->why, "move %zu (%s) is illegal: %s", record->played + 1, shown.text,
                       broken_rule.text);
    }
}

/* "tree 2: 3 3" keeps two moves of the line above it, and goes on with 3 and 3. */
static void replay_branch(dji_record *record, entry *at)
{
    const char *const number = dji_trim(strsep(&at->value, ":"));
    int64_t kept = 0;
    if (at->value && dji_parse_integer(number, 0, (int64_t)record->played, &kept)) {
        dji_record_seek(record, (size_t)kept);
        replay(record, at);
    } else {
        dji_refuse(&at->why, "\"tree\" needs a number of moves from 0 to %zu, and a colon",
                   record->played);
    }
}

static void read_history(dji_record *record, entry *at)
{
    while (at->version >= SAVE_TREE && dji_entry_take(at, "tree"))
        replay_branch(record, at);
    dji_record_rewind(record);
    if (dji_entry_is(at, "end")) /* with no line of its own, the game is the main line */
        return;
    while (dji_entry_take(at, "moves"))
        replay(record, at);
    const size_t played = record->played;
    while (dji_entry_take(at, "undone"))
        replay(record, at);
    record->length = record->played;
    dji_record_seek(record, played);
}

dji_record *dji_save_read(const dji_rules *rules, const char *text, size_t size, dji_refusal *why)
{
    entry at;
    dji_record *const record = read_heading(&at, rules, text, size) ? read_setup(&at, rules) : NULL;
    if (record)
        read_history(record, &at);
    if (dji_entry_close(&at, why) && record &&
        (record->id.number > 0 || dji_derive_id(record, why)))
        return record;
    dji_record_free(record);
    return NULL;
}

bool dji_save_is_of(const dji_rules *rules, const char *text)
{
    entry at;
    return read_heading(&at, rules, text, strlen(text));
}
