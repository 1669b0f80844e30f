/* The tree of a game's moves. A game of Coin Jump can be a million moves deep, so nothing here is
 * recursive, and a move along the line or at its end looks at no other node. */
#include <core/record.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, MOST_NODES = 1 << 26 }; /* whose size fits a size_t of 32 bits */

/* --- Nodes --- */

static bool make_room(dji_record *record)
{
    if (record->nodes < record->capacity)
        return true;
    const size_t capacity = record->capacity ? 2 * record->capacity : FIRST_CAPACITY;
    dji_node *const tree =
        capacity <= MOST_NODES ? realloc(record->tree, capacity * sizeof *tree) : NULL;
    if (!tree)
        return false;
    record->tree = tree;
    size_t *const line = realloc(record->line, capacity * sizeof *line);
    if (!line)
        return false;
    record->line = line;
    record->capacity = capacity;
    return true;
}

static bool is_at_ply(const dji_record *record, size_t node, size_t ply)
{
    return node < record->nodes && record->tree[node].ply == ply;
}

/* The first node that does not grow from this one: its next sibling, if it has one. */
static size_t after(const dji_record *record, size_t node)
{
    size_t end = node + 1;
    while (end < record->nodes && record->tree[end].ply > record->tree[node].ply)
        end++;
    return end;
}

/* The continuation of a node by a move; or if it has none, where that would go. */
static size_t find(const dji_record *record, size_t parent, dji_move move)
{
    size_t node = parent + 1;
    while (is_at_ply(record, node, record->tree[parent].ply + 1) &&
           !dji_move_equals(record->tree[node].move, move))
        node = after(record, node);
    return node;
}

/* Moves the nodes from `first` on, which opens a gap or closes one. */
static void shift(dji_record *record, size_t first, size_t to)
{
    memmove(record->tree + to, record->tree + first, (record->nodes - first) * sizeof(dji_node));
    record->nodes = record->nodes - first + to;
}

/* Makes the line go from the cursor through `next`, and from there by first continuations. */
static void follow(dji_record *record, size_t next)
{
    for (record->length = record->played; is_at_ply(record, next, record->length + 1); next++)
        record->line[++record->length] = next;
}

/* --- The record --- */

dji_record *dji_record_new(const dji_rules *rules, void *state, dji_refusal *why)
{
    if (!state)
        return NULL;
    dji_record *const record = malloc(sizeof *record);
    if (record)
        *record = (dji_record){.rules = rules, .state = state};
    else
        free(state);
    if (!record || !make_room(record)) {
        dji_record_free(record);
        dji_refuse(why, DJI_NO_MEMORY);
        return NULL;
    }
    record->line[0] = 0;
    record->tree[record->nodes++] = (dji_node){.has_result = rules->has_result(state)};
    return record;
}

void dji_record_free(dji_record *record)
{
    if (!record)
        return;
    free(record->state);
    free(record->tree);
    free(record->line);
    free(record);
}

dji_move dji_record_move(const dji_record *record, size_t index)
{
    assert(index < record->length);
    return record->tree[record->line[index + 1]].move;
}

dji_move dji_record_last(const dji_record *record)
{
    return record->tree[record->line[record->played]].move;
}

bool dji_move_equals(dji_move a, dji_move b)
{
    if (a.resigns || b.resigns)
        return a.resigns == b.resigns && a.out_of_turn == b.out_of_turn &&
               a.times_out == b.times_out;
    return memcmp(a.number, b.number, sizeof a.number) == 0;
}

bool dji_record_is_over(const dji_record *record)
{
    return dji_record_last(record).resigns || record->rules->is_over(record->state);
}

bool dji_record_is_finished(const dji_record *record)
{
    return record->tree[record->line[record->length]].has_result;
}

bool dji_record_awaits_computer(const dji_record *record)
{
    return record->rules->awaits_computer && !dji_record_is_over(record) &&
           record->rules->awaits_computer(record->state);
}

bool dji_record_allows(const dji_record *record, dji_move move, dji_refusal *why)
{
    const dji_rules *const rules = record->rules;
    if (dji_record_is_over(record))
        return dji_refuse(why, "the game is over");
    if (move.resigns)
        return rules->awaits_computer || dji_refuse(why, "there is nobody to resign to");
    return rules->check(record->state, move, rules->numbers_per_move, why);
}

static bool make_move(dji_record *record, dji_move move, bool keeps_undone, dji_refusal *why)
{
    if (!dji_record_allows(record, move, why))
        return false;
    if (!make_room(record))
        return dji_refuse(why, DJI_NO_MEMORY " for another move");

    const size_t ply = record->played + 1;
    if (record->length < ply)
        follow(record, record->line[record->played] + 1);
    const size_t undone = record->length < ply ? 0 : record->line[ply];
    size_t node = find(record, record->line[record->played], move);
    const bool is_new = !is_at_ply(record, node, ply);
    if (is_new) {
        node = undone && !keeps_undone ? undone : node;
        shift(record, node == undone ? after(record, undone) : node, node + 1);
    }
    record->tree[node] = (dji_node){.move = move, .ply = (uint32_t)ply};
    if (is_new || node != undone)
        follow(record, node);
    dji_record_seek(record, ply);
    record->tree[node].has_result = move.resigns || record->rules->has_result(record->state);
    return true;
}

bool dji_record_play(dji_record *record, dji_move move, dji_refusal *why)
{
    return make_move(record, move, false, why);
}

bool dji_record_branch(dji_record *record, dji_move move, dji_refusal *why)
{
    return make_move(record, move, true, why);
}

void dji_record_seek(dji_record *record, size_t played)
{
    assert(played <= record->length);
    while (record->played != played) {
        const bool forward = record->played < played;
        const dji_move move =
            dji_record_move(record, forward ? record->played++ : --record->played);
        if (!move.resigns)
            (forward ? record->rules->apply : record->rules->take_back)(record->state, move);
    }
}

void dji_record_rewind(dji_record *record)
{
    dji_record_seek(record, 0);
    follow(record, 1);
}

void dji_record_cut(dji_record *record, size_t played)
{
    dji_record_seek(record, played);
    shift(record, after(record, record->line[played]), record->line[played] + 1);
    record->length = played;
}

bool dji_record_has_variations_of(const dji_record *record, const dji_record *other)
{
    const bool has_any = other->nodes > other->length + 1;
    for (size_t i = 1, node = 0; has_any && i < other->nodes; i++) {
        while (record->tree[node].ply >= other->tree[i].ply) /* back to its parent */
            node--;
        node = find(record, node, other->tree[i].move);
        if (!is_at_ply(record, node, other->tree[i].ply))
            return false;
    }
    return true;
}

bool dji_record_continuation(const dji_record *record, size_t ply, size_t choice, dji_move *move)
{
    assert(ply <= record->length);
    size_t node = record->line[ply] + 1;
    for (; choice > 0 && is_at_ply(record, node, ply + 1); choice--)
        node = after(record, node);
    if (!is_at_ply(record, node, ply + 1))
        return false;
    *move = record->tree[node].move;
    return true;
}
