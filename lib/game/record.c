/* The tree of a game's moves. A game of Coin Jump can be a million moves deep, so the nodes share
 * one array, and nothing here is recursive. */
#include <core/record.h>

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

/* A place in the array. The root is nobody's child or sibling, so in those links it means none. */
typedef uint32_t node_id;
enum { ROOT = 0, NONE = 0 };

enum { FIRST_CAPACITY = 64, MOST_NODES = 1 << 26 }; /* whose size fits a size_t of 32 bits */

typedef struct node {
    dji_move move;
    bool has_result;
    node_id parent;
    node_id first_child;
    node_id next_sibling;
} node;

struct dji_record {
    const dji_rules *rules;
    void *state;
    dji_id id;

    node *nodes;
    node_id used;
    node_id capacity;  /* of `nodes`, and of `line` */
    node_id discarded; /* a list of subtrees, through next_sibling, whose nodes may be used again */

    node_id *line; /* line[n] is the node that n moves reach */
    size_t length;
    size_t played;
};

/* --- Nodes --- */

static bool make_room(dji_record *record)
{
    if (record->discarded != NONE || record->used < record->capacity)
        return true;
    const node_id capacity = record->capacity ? 2 * record->capacity : FIRST_CAPACITY;
    node *const nodes =
        capacity <= MOST_NODES ? realloc(record->nodes, capacity * sizeof *nodes) : NULL;
    if (!nodes)
        return false;
    record->nodes = nodes;
    node_id *const line = realloc(record->line, capacity * sizeof *line);
    if (!line)
        return false;
    record->line = line;
    record->capacity = capacity;
    return true;
}

static void discard(dji_record *record, node_id subtree)
{
    record->nodes[subtree].next_sibling = record->discarded;
    record->discarded = subtree;
}

static void discard_children(dji_record *record, node_id parent)
{
    for (node_id child = record->nodes[parent].first_child; child != NONE;) {
        const node_id next = record->nodes[child].next_sibling;
        discard(record, child);
        child = next;
    }
    record->nodes[parent].first_child = NONE;
}

/* A discarded subtree is taken apart only as its nodes are needed. */
static node_id take_node(dji_record *record)
{
    const node_id taken = record->discarded;
    if (taken == NONE)
        return record->used++;
    record->discarded = record->nodes[taken].next_sibling;
    discard_children(record, taken);
    return taken;
}

static bool is_same_move(const dji_record *record, dji_move a, dji_move b)
{
    if (a.resigns || b.resigns)
        return a.resigns == b.resigns && a.out_of_turn == b.out_of_turn &&
               a.times_out == b.times_out;
    for (int i = 0; i < record->rules->numbers_per_move; i++)
        if (a.number[i] != b.number[i])
            return false;
    return true;
}

/* The link to a move among the cursor's continuations, or else the empty link after the last. */
static node_id *link_to(dji_record *record, dji_move move)
{
    node_id *link = &record->nodes[record->line[record->played]].first_child;
    while (*link != NONE && !is_same_move(record, record->nodes[*link].move, move))
        link = &record->nodes[*link].next_sibling;
    return link;
}

/* Makes the line go from the cursor through `next`, and from there by first continuations. */
static void follow(dji_record *record, node_id next)
{
    for (record->length = record->played; next != NONE; next = record->nodes[next].first_child)
        record->line[++record->length] = next;
}

/* --- The record as a whole --- */

dji_record *dji_record_new(const dji_rules *rules, void *state, dji_refusal *why)
{
    if (!state)
        return NULL;
    dji_record *const record = calloc(1, sizeof *record);
    if (record && make_room(record)) {
        record->rules = rules;
        record->state = state;
        record->nodes[take_node(record)] = (node){.has_result = rules->has_result(state)};
        record->line[0] = ROOT;
        return record;
    }
    rules->destroy(state);
    dji_record_free(record);
    dji_refuse(why, "there is not enough memory");
    return NULL;
}

void dji_record_free(dji_record *record)
{
    if (!record)
        return;
    if (record->state)
        record->rules->destroy(record->state);
    free(record->nodes);
    free(record->line);
    free(record);
}

dji_id dji_record_id(const dji_record *record)
{
    return record->id;
}

void dji_record_set_id(dji_record *record, dji_id id)
{
    record->id = id;
}

const dji_rules *dji_record_rules(const dji_record *record)
{
    return record->rules;
}

void *dji_record_state(const dji_record *record)
{
    return record->state;
}

/* --- The current line --- */

size_t dji_record_played(const dji_record *record)
{
    return record->played;
}

size_t dji_record_length(const dji_record *record)
{
    return record->length;
}

dji_move dji_record_move(const dji_record *record, size_t index)
{
    assert(index < record->length);
    return record->nodes[record->line[index + 1]].move;
}

bool dji_record_is_resigned(const dji_record *record)
{
    return record->nodes[record->line[record->played]].move.resigns;
}

bool dji_record_is_over(const dji_record *record)
{
    return dji_record_is_resigned(record) || record->rules->is_over(record->state);
}

bool dji_record_is_finished(const dji_record *record)
{
    return record->nodes[record->line[record->length]].has_result;
}

bool dji_record_is_next(const dji_record *record, dji_move move)
{
    return record->played < record->length &&
           is_same_move(record, dji_record_move(record, record->played), move);
}

bool dji_record_awaits_computer(const dji_record *record)
{
    const dji_rules *const rules = record->rules;
    return rules->is_computer && !dji_record_is_over(record) &&
           rules->is_computer(record->state, rules->side_to_move(record->state));
}

bool dji_record_allows(const dji_record *record, dji_move move, dji_refusal *why)
{
    const dji_rules *const rules = record->rules;
    if (dji_record_is_over(record))
        return dji_refuse(why, "the game is over");
    if (move.resigns)
        return rules->side_to_move || dji_refuse(why, "there is nobody to resign to");
    return rules->check(record->state, move, rules->numbers_per_move, why);
}

static bool make_move(dji_record *record, dji_move move, bool keeps_undone, dji_refusal *why)
{
    if (!dji_record_allows(record, move, why))
        return false;
    if (!make_room(record))
        return dji_refuse(why, "there is not enough memory for another move");

    if (record->played == record->length)
        follow(record, record->nodes[record->line[record->played]].first_child);
    const node_id undone =
        record->played < record->length ? record->line[record->played + 1] : NONE;
    node_id *link = link_to(record, move);
    if (*link == NONE) {
        const node_id added = take_node(record);
        record->nodes[added] = (node){.parent = record->line[record->played]};
        if (undone != NONE && !keeps_undone) {
            link = link_to(record, record->nodes[undone].move);
            record->nodes[added].next_sibling = record->nodes[undone].next_sibling;
            discard(record, undone);
        }
        *link = added;
    }
    record->nodes[*link].move = move;
    if (*link != undone)
        follow(record, *link);
    dji_record_seek(record, record->played + 1);
    record->nodes[*link].has_result = move.resigns || record->rules->has_result(record->state);
    return true;
}

bool dji_record_play(dji_record *record, dji_move move, dji_refusal *why)
{
    return make_move(record, move, false, why);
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

void dji_record_forget_undone(dji_record *record)
{
    discard_children(record, record->line[record->played]);
    record->length = record->played;
}

bool dji_record_undo(dji_record *record, dji_refusal *why)
{
    const size_t before = record->played;
    while (record->played > 0) {
        dji_record_seek(record, record->played - 1);
        if (!dji_record_awaits_computer(record))
            return true;
    }
    /* Only the computer has moved, and it would move again at once. */
    dji_record_seek(record, before);
    return dji_refuse(why, "there is no move to undo%s",
                      before > 0 ? ": only the computer has moved" : "");
}

bool dji_record_redo(dji_record *record, dji_refusal *why)
{
    if (record->played == record->length)
        return dji_refuse(why, "there is no move to redo");
    do
        dji_record_seek(record, record->played + 1);
    while (record->played < record->length && dji_record_awaits_computer(record));
    return true;
}

/* --- Variations --- */

bool dji_record_branch(dji_record *record, dji_move move, dji_refusal *why)
{
    return make_move(record, move, true, why);
}

void dji_record_end_line(dji_record *record)
{
    record->length = record->played;
}

static node_id first_continuation(const dji_record *record, size_t ply)
{
    return record->nodes[record->line[ply]].first_child;
}

bool dji_record_continuation(const dji_record *record, size_t ply, size_t choice, dji_move *move)
{
    assert(ply <= record->length);
    node_id child = first_continuation(record, ply);
    for (; child != NONE && choice > 0; choice--)
        child = record->nodes[child].next_sibling;
    if (child != NONE)
        *move = record->nodes[child].move;
    return child != NONE;
}

bool dji_record_leave_variation(dji_record *record)
{
    for (size_t ply = record->played; ply-- > 0;) {
        if (record->line[ply + 1] != first_continuation(record, ply)) {
            dji_record_seek(record, ply);
            follow(record, first_continuation(record, ply));
            return true;
        }
    }
    return false;
}

bool dji_record_extends(const dji_record *record, const dji_record *other)
{
    for (size_t i = 0; i < other->length; i++)
        if (i == record->length ||
            !is_same_move(record, dji_record_move(record, i), dji_record_move(other, i)))
            return false;
    return true;
}

/* Every other line leaves the current one somewhere. */
bool dji_record_has_variations(const dji_record *record)
{
    for (size_t ply = 0; ply < record->length; ply++)
        if (record->nodes[first_continuation(record, ply)].next_sibling != NONE)
            return true;
    return first_continuation(record, record->length) != NONE;
}

void dji_record_walk(const dji_record *record,
                     void (*visit)(void *context, size_t ply, dji_move move), void *context)
{
    const node *const nodes = record->nodes;
    size_t ply = 0;
    for (node_id at = nodes[ROOT].first_child; at != NONE;) {
        visit(context, ply, nodes[at].move);
        if (nodes[at].first_child != NONE) {
            at = nodes[at].first_child;
            ply++;
            continue;
        }
        for (; at != ROOT && nodes[at].next_sibling == NONE; ply--)
            at = nodes[at].parent;
        at = nodes[at].next_sibling;
    }
}
