/* Writes a record as text. */
#include <core/save.h>

#include <inttypes.h>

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
    put_moves(&moves, "moves", 0, played);
    put_moves(&moves, "undone", played, dji_record_length(record));
    dji_print(out, "\nend\n");
}
