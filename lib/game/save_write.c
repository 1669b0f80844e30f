/* Writes a record as text. */
#include <core/save.h>

#include "save_format.h"

#include <stdarg.h>
#include <stdio.h>

enum { LINE_WIDTH = 72 };

typedef struct writer {
    const dji_record *record;
    char *text;
    size_t size;
    size_t length;     /* of the whole text so far, which may be more than fits */
    size_t line_start; /* the length when the last line began */
    size_t next_ply;   /* that of a move that would continue the last line of the tree */
} writer;

__attribute__((format(printf, 2, 3))) static void put(writer *out, const char *format, ...)
{
    const size_t room = out->length < out->size ? out->size - out->length : 0;
    va_list arguments;
    va_start(arguments, format);
    out->length +=
        (size_t)vsnprintf(room ? out->text + out->length : NULL, room, format, arguments);
    va_end(arguments);
}

static void start_line(writer *out, const char *name)
{
    out->line_start = out->length + 1;
    put(out, "\n%s", name);
}

static bool line_is_full(const writer *out)
{
    return out->length - out->line_start >= LINE_WIDTH;
}

static void put_move(writer *out, dji_move move)
{
    if (move.resigns)
        put(out, " " SAVE_RESIGN);
    else
        for (int n = 0; n < dji_record_rules(out->record)->numbers_per_move; n++)
            put(out, "%c%d", n == 0 ? ' ' : ',', move.number[n]);
    if (move.is_shown)
        put(out, "%c", DJI_SHOWN_MARK);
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
        put(out, " %zu:", ply);
    }
    put_move(out, move);
    out->next_ply = ply + 1;
}

static bool has_only_plain_moves(const dji_record *record)
{
    for (size_t i = 0; i < dji_record_length(record); i++) {
        const dji_move move = dji_record_move(record, i);
        if (move.resigns || move.is_shown)
            return false;
    }
    return true;
}

size_t dji_save_write(const dji_record *record, char *text, size_t size)
{
    const dji_rules *const rules = dji_record_rules(record);
    const size_t played = dji_record_played(record);
    const size_t length = dji_record_length(record);
    const bool has_variations = dji_record_has_variations(record);
    const bool is_plain =
        !has_variations && has_only_plain_moves(record) &&
        !(rules->needs_version_2 && rules->needs_version_2(dji_record_state(record)));

    writer out = {.record = record, .size = size};
    out.text = text;
    put(&out, "dropjump save %d\ngame %s", is_plain ? SAVE_ONE_LINE : SAVE_TREE, rules->name);
    for (int i = 0; i < DJI_MAX_SETTINGS && rules->settings[i].name; i++) {
        char value[DJI_VALUE_SIZE];
        rules->write_setting(dji_record_state(record), i, value);
        if (value[0] != '\0')
            put(&out, "\n%s %s", rules->settings[i].name, value);
    }
    if (has_variations)
        dji_record_walk(record, put_tree_move, &out);
    put_moves(&out, "moves", 0, played);
    put_moves(&out, "undone", played, length);
    put(&out, "\nend\n");
    return out.length;
}
