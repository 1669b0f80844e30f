/* A record as text, and back. */
#include <core/save.h>

#include "entry.h"

#include <core/echo.h>
#include <core/span.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* --- Writing --- */

enum { LINE_WIDTH = 72 };

typedef struct writer {
    const dji_record *record;
    dji_text *text;
    size_t line_start; /* the length when the last line began */
    size_t next_ply;   /* that of a move that would continue the last line of the tree */
} writer;

static void start_line(writer *out, const char *name)
{
    out->line_start = out->text->length + 1;
    dji_print(out->text, "\n%s", name);
}

static bool line_is_full(const writer *out)
{
    return out->text->length - out->line_start >= LINE_WIDTH;
}

static void put_move(writer *out, dji_move move)
{
    if (move.times_out)
        dji_print(out->text, " out-of-time");
    else if (move.resigns)
        dji_print(out->text, move.out_of_turn ? " resign-out-of-turn" : " resign");
    else
        for (int n = 0; n < dji_record_rules(out->record)->numbers_per_move; n++)
            dji_print(out->text, "%c%d", n == 0 ? ' ' : ',', move.number[n]);
    if (move.is_shown)
        dji_print(out->text, "%c", DJI_SHOWN_MARK);
}

static void put_moves(writer *out, const char *name, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        if (i == first || line_is_full(out))
            start_line(out, name);
        put_move(out, dji_record_move(out->record, i));
    }
}

static void put_tree_move(void *context, size_t ply, dji_move move)
{
    writer *const out = context;
    if (ply == 0 || ply != out->next_ply || line_is_full(out)) {
        start_line(out, "tree");
        dji_print(out->text, " %zu:", ply);
    }
    put_move(out, move);
    out->next_ply = ply + 1;
}

dji_phrase dji_id_text(dji_id id)
{
    return dji_phrase_of("%016" PRIx64 "-%d", id.run, id.number);
}

void dji_save_write(const dji_record *record, dji_text *out)
{
    const dji_rules *const rules = dji_record_rules(record);
    const size_t played = dji_record_played(record);
    dji_print(out, "dropjump save %d\ngame %s", DJI_SAVE_VERSION, rules->name);
    if (dji_record_id(record).number > 0)
        dji_print(out, "\nid %s", dji_id_text(dji_record_id(record)).text);
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        char value[DJI_VALUE_SIZE];
        rules->write_setting(dji_record_state(record), i, value);
        if (value[0] != '\0')
            dji_print(out, "\n%s %s", rules->settings[i].name, value);
    }
    writer moves = {.record = record, .text = out};
    if (dji_record_has_variations(record))
        dji_record_walk(record, put_tree_move, &moves);
    if (dji_record_has_variations(record) && dji_record_length(record) == 0)
        start_line(&moves, "moves"); /* a tree alone would be the game */
    put_moves(&moves, "moves", 0, played);
    put_moves(&moves, "undone", played, dji_record_length(record));
    dji_print(out, "\nend\n");
}

/* --- Reading. A save is replayed into a record of its own, so a wrong one changes nothing. --- */

/* The first version with variations, resigning and shown moves. */
enum { SAVE_TREE = 2 };

enum { RUN_DIGITS = 16 };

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
    dji_record_set_id(record, (dji_id){dji_hash(&save), 1});
    dji_text_free(&save);
    return is_whole || dji_refuse(why, "there is not enough memory");
}

static bool read_heading(const dji_rules *rules, entry *at, dji_refusal *why)
{
    if (!dji_entry_read_heading(at, "save", "saved game", DJI_SAVE_VERSION, why) ||
        !dji_entry_expect(at, "game", why))
        return false;
    return strcasecmp(at->value, rules->name) == 0 ||
           dji_refuse(why, "this is a save of another game, \"%s\", not of %s",
                      dji_echo(at->value).text, rules->name);
}

/* The settings that a save gives, and their lines. */
typedef struct setup {
    char values[DJI_MAX_SETTINGS][DJI_SAVE_LINE_LIMIT + 1];
    uint64_t lines[DJI_MAX_SETTINGS]; /* 0 for one that it lacks */
    dji_id id;
} setup;

static int find_setting(const dji_rules *rules, const entry *at)
{
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++)
        if (dji_entry_is(at, rules->settings[i].name))
            return i;
    return -1;
}

/* Stops at the first line of the history. A misspelt setting is refused here, before its default
 * could be blamed for something else. */
static bool read_settings(const dji_rules *rules, entry *at, setup *given, dji_refusal *why)
{
    while (dji_entry_next(at, why)) {
        if (dji_entry_is(at, "id") && given->id.number == 0) {
            if (!dji_id_read(at->value, &given->id, why))
                return false;
            continue;
        }
        const int i = find_setting(rules, at);
        if (i < 0)
            return dji_entry_is(at, "tree") || dji_entry_is(at, "moves") ||
                   dji_entry_is(at, "undone") || dji_entry_is(at, "end") ||
                   dji_entry_refuse(at, why);
        if (given->lines[i])
            return dji_refuse(why, "\"%s\" is given twice", rules->settings[i].name);
        given->lines[i] = at->line;
        memcpy(given->values[i], at->value, strlen(at->value) + 1);
    }
    return false;
}

static dji_record *read_setup(const dji_rules *rules, entry *at, dji_refusal *why)
{
    setup given = {0};
    if (!read_settings(rules, at, &given, why))
        return NULL;
    const char *values[DJI_MAX_SETTINGS];
    for (int i = 0; i < DJI_MAX_SETTINGS; i++)
        values[i] = given.lines[i] ? given.values[i] : rules->settings[i].default_value;
    int at_fault = 0;
    void *const state = rules->create(values, &at_fault, why);
    if (!state && given.lines[at_fault]) {
        at->line = given.lines[at_fault];
        at->unfinished = false;
    }
    dji_record *const record = dji_record_new(rules, state, why);
    if (record)
        dji_record_set_id(record, given.id);
    return record;
}

/* Reads "4" or "1,2". */
static bool read_numbers(char *word, int numbers, dji_move *move)
{
    for (int i = 0; i < numbers; i++) {
        int64_t number = 0;
        if (!word ||
            dji_parse_integer(strsep(&word, ","), INT_MIN, INT_MAX, &number) != DJI_NUMBER_OK)
            return false;
        move->number[i] = (int)number;
    }
    return word == NULL;
}

static bool replay_moves(dji_record *record, entry *at, dji_refusal *why)
{
    for (char *word = at->value, *rest = NULL; *word != '\0'; word = rest) {
        rest = dji_split_first_word(word);
        const dji_echo_text shown = dji_echo(word);
        dji_move move = {.out_of_turn = strcasecmp(word, "resign-out-of-turn") == 0,
                         .times_out = strcasecmp(word, "out-of-time") == 0};
        move.resigns = at->version >= SAVE_TREE &&
                       (move.out_of_turn || move.times_out || strcasecmp(word, "resign") == 0);
        char *const last = word + strlen(word) - 1;
        move.is_shown = at->version >= SAVE_TREE && *last == DJI_SHOWN_MARK;
        if (move.is_shown)
            *last = '\0';
        dji_refusal broken_rule;
        if (!move.resigns && !read_numbers(word, dji_record_rules(record)->numbers_per_move, &move))
            return dji_refuse(why, "\"%s\" is not a move", shown.text);
        if (!dji_record_branch(record, move, &broken_rule))
            return dji_refuse(why, "move %zu (%s) is illegal: %s", dji_record_played(record) + 1,
                              shown.text, broken_rule.text);
    }
    return true;
}

/* "tree 2: 3 3" keeps two moves of the line above it, and goes on with 3 and 3. */
static bool replay_branch(dji_record *record, entry *at, dji_refusal *why)
{
    const size_t most = dji_record_played(record);
    char *const number = dji_trim(strsep(&at->value, ":"));
    int64_t kept = 0;
    if (!at->value || dji_parse_integer(number, 0, (int64_t)most, &kept) != DJI_NUMBER_OK)
        return dji_refuse(why, "\"tree\" needs a number of moves from 0 to %zu, and a colon", most);
    dji_record_seek(record, (size_t)kept);
    at->value = dji_trim(at->value);
    return replay_moves(record, at, why);
}

/* Replays every line of one name, and stops at the line after them. */
static bool replay_lines(dji_record *record, entry *at, const char *name,
                         bool (*replay)(dji_record *, entry *, dji_refusal *), dji_refusal *why)
{
    while (dji_entry_is(at, name))
        if (!replay(record, at, why) || !dji_entry_next(at, why))
            return false;
    return true;
}

static bool read_history(dji_record *record, entry *at, dji_refusal *why)
{
    if (at->version >= SAVE_TREE && !replay_lines(record, at, "tree", replay_branch, why))
        return false;
    while (dji_record_leave_variation(record))
        continue;
    dji_record_seek(record, 0);
    const bool has_line = dji_entry_is(at, "moves") || dji_entry_is(at, "undone");
    if (!replay_lines(record, at, "moves", replay_moves, why))
        return false;
    const size_t played = dji_record_played(record);
    if (!replay_lines(record, at, "undone", replay_moves, why))
        return false;
    if (has_line)
        dji_record_end_line(record);
    dji_record_seek(record, played);
    return dji_entry_read_end(at, why);
}

dji_record *dji_save_read(const dji_rules *rules, const char *text, size_t size, dji_refusal *why)
{
    entry at = {.rest = {text, text + size}};
    dji_refusal cause;
    dji_record *const record =
        read_heading(rules, &at, &cause) ? read_setup(rules, &at, &cause) : NULL;
    if (record && read_history(record, &at, &cause) &&
        (dji_record_id(record).number > 0 || dji_derive_id(record, &cause)))
        return record;
    dji_record_free(record);
    dji_entry_locate(&at, &cause, why);
    return NULL;
}

bool dji_save_is_of(const dji_rules *rules, const char *text)
{
    return read_heading(rules, &(entry){.rest = {text, text + strlen(text)}}, &(dji_refusal){0});
}
