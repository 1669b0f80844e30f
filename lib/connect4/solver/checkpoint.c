/* Writes and reads checkpoints, a piece at a time, so that neither needs memory of its own. */
#include <core/checkpoint.h>

#include "checksum.h"
#include "connect4/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "DJC4CKPT"

/* Any change to what an entry means, or to table_mix, needs a new KEY_SCHEME. Scheme 1 is scheme 2
 * with no sketches. */
enum { VERSION = 1, KEY_SCHEME = 2 };

enum {
    MAGIC_SIZE = 8,
    POSITION_SIZE = 2 + 2 * sizeof(cell_set),
    PROGRESS_SIZE = 11,
    HEADER_SIZE = MAGIC_SIZE + 8 + POSITION_SIZE + (1 + DJ_MAX_COLUMNS) * PROGRESS_SIZE,
    CHECKSUM_SIZE = 4,
    PIECE_SIZE = 20 * 36 * 16, /* whole entries, with keys of either width */
    MOST_ENTRIES = 1 << 22,
};

/* The CRC-32 of any bytes that end in their own. */
enum { SOUND_CRC = 0x2144DF1C };

/* Numbers are little-endian. Both move *at past the number. */
static void put(uint8_t **at, int size, cell_set value)
{
    for (int i = 0; i < size; i++, value >>= 8)
        *(*at)++ = (uint8_t)value;
}

static uint64_t get(const uint8_t **at, int size)
{
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)(*at)[i] << 8 * i;
    *at += size;
    return value;
}

dji_checkpoint *dji_checkpoint_new(dj_solver *solver, const dj_board *board)
{
    assert(dji_solver_fits(solver, board) && !solver->checkpoint);
    dji_checkpoint *const made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    made->solver = solver;
    made->board = *board;
    for (int i = 0; i <= DJ_MAX_COLUMNS; i++)
        made->progress[i].known = (dj_bounds){INT8_MIN, INT8_MAX};
    solver->checkpoint = made;
    return made;
}

void dji_checkpoint_free(dji_checkpoint *checkpoint)
{
    if (checkpoint)
        checkpoint->solver->checkpoint = NULL;
    free(checkpoint);
}

progress *dji_checkpoint_progress(dji_checkpoint *checkpoint, const dj_board *board)
{
    const dj_board *const root = &checkpoint->board;
    const int moves = board->move_count - root->move_count;
    if (moves > 1 || root->discs[0] & ~board->discs[0] || root->discs[1] & ~board->discs[1])
        return NULL;
    int column = 0;
    while (moves == 1 && board->heights[column] == root->heights[column])
        column++;
    return &checkpoint->progress[moves + column];
}

static void put_position(uint8_t **at, const dj_board *board)
{
    put(at, 1, (cell_set)board->columns);
    put(at, 1, (cell_set)board->rows);
    put(at, sizeof(cell_set), board->discs[0]);
    put(at, sizeof(cell_set), board->discs[1]);
}

static void put_header(uint8_t **at, const dji_checkpoint *checkpoint)
{
    memcpy(*at, MAGIC, MAGIC_SIZE);
    *at += MAGIC_SIZE;
    put(at, 4, VERSION);
    put(at, 3, KEY_SCHEME);
    put(at, 1, (cell_set)checkpoint->solver->s.table->words);
    put_position(at, &checkpoint->board);
    for (int i = 0; i <= DJ_MAX_COLUMNS; i++) {
        const progress *const p = &checkpoint->progress[i];
        put(at, 1, (uint8_t)(p->known.lower + 128));
        put(at, 1, (uint8_t)(p->known.upper + 128));
        put(at, 1, (uint8_t)(p->favourite + 1));
        for (int side = 0; side < 2; side++)
            put(at, 4, p->cost[side] < UINT32_MAX ? p->cost[side] : UINT32_MAX);
    }
}

/* The least effort that an entry must have for at most about MOST_ENTRIES to be kept. */
static uint32_t least_effort(const table *t)
{
    enum { STRIDE = 61 }; /* a sample will do */
    size_t counts[UINT8_MAX + 1] = {0};
    table_entry entries[TABLE_WAYS];
    for (size_t bucket = 0; bucket < atomic_load(&t->in_use); bucket += STRIDE)
        for (int i = dji_table_read(t, bucket, entries); i-- > 0;)
            counts[table_effort(entries[i].data)] += STRIDE;
    uint32_t effort = UINT8_MAX;
    for (size_t kept = 0; effort > 1 && (kept += counts[effort - 1]) <= MOST_ENTRIES;)
        effort--;
    return effort;
}

void dji_checkpoint_write(const dji_checkpoint *checkpoint, dji_byte_writer write, void *context)
{
    const table *const t = checkpoint->solver->s.table;
    const uint32_t effort = least_effort(t);
    uint8_t piece[PIECE_SIZE + TABLE_WAYS * sizeof(table_entry)];
    uint8_t *at = piece;
    uint32_t crc = 0;
    put_header(&at, checkpoint);
    for (size_t bucket = 0; bucket < atomic_load(&t->in_use); bucket++) {
        table_entry entries[TABLE_WAYS];
        for (int i = dji_table_read(t, bucket, entries); i-- > 0;) {
            if (table_effort(entries[i].data) < effort)
                continue;
            for (int word = 0; word < t->words; word++)
                put(&at, 8, entries[i].key.words[word]);
            put(&at, 4, entries[i].data);
        }
        if (at - piece >= PIECE_SIZE - CHECKSUM_SIZE) {
            crc = dji_crc32(crc, piece, (size_t)(at - piece));
            write(context, piece, (size_t)(at - piece));
            at = piece;
        }
    }
    put(&at, CHECKSUM_SIZE, dji_crc32(crc, piece, (size_t)(at - piece)));
    write(context, piece, (size_t)(at - piece));
}

static const char damaged[] = "the checkpoint is damaged";

/* Returns the reason for refusing a header, or NULL. */
static const char *get_header(const uint8_t *at, dji_checkpoint *into, bool *has_our_keys)
{
    at += MAGIC_SIZE;
    const uint64_t version = get(&at, 4);
    if (version != VERSION)
        return version > VERSION ? "the checkpoint is from a newer release" : damaged;
    const uint64_t scheme = get(&at, 3);
    *has_our_keys = scheme == 1 || scheme == KEY_SCHEME;
    *has_our_keys &= get(&at, 1) == (uint64_t)into->solver->s.table->words;

    uint8_t position[POSITION_SIZE];
    put_position(&(uint8_t *){position}, &into->board);
    if (memcmp(at, position, sizeof position) != 0)
        return memcmp(at, position, 2) == 0 ? "the checkpoint is of another position"
                                            : "the checkpoint is for another size of board";
    at += sizeof position;
    for (int i = 0; i <= DJ_MAX_COLUMNS; i++) {
        progress *const p = &into->progress[i];
        p->known.lower = (int)get(&at, 1) - 128;
        p->known.upper = (int)get(&at, 1) - 128;
        p->favourite = (int)get(&at, 1) - 1;
        for (int side = 0; side < 2; side++)
            p->cost[side] = get(&at, 4);
        if (p->known.lower > p->known.upper || p->favourite > 1)
            return damaged;
    }
    return NULL;
}

static size_t entries_in(size_t size, const table *t)
{
    return size / (8 * (size_t)t->words + 4);
}

static void get_entries(const uint8_t *at, size_t size, table *t)
{
    for (size_t left = entries_in(size, t); left > 0; left--) {
        table_entry entry = {0};
        for (int word = 0; word < t->words; word++)
            entry.key.words[word] = get(&at, 8);
        entry.data = (uint32_t)get(&at, 4);
        dji_table_restore(t, entry);
    }
}

/* Whatever else is wrong, the file is read to its end: damage is the likelier cause. */
const char *dji_checkpoint_read(dji_checkpoint *checkpoint, size_t length, dji_byte_reader read,
                                void *context)
{
    table *const t = checkpoint->solver->s.table;
    uint8_t piece[PIECE_SIZE];
    size_t size = read(context, piece, HEADER_SIZE);
    if (size < MAGIC_SIZE || memcmp(piece, MAGIC, MAGIC_SIZE) != 0)
        return "this is not a checkpoint";
    dji_checkpoint found = *checkpoint;
    bool has_our_keys = false;
    const char *reason = size < HEADER_SIZE ? damaged : get_header(piece, &found, &has_our_keys);
    /* Entries come in order of hash, so they would crowd one end of a table that grew meanwhile. */
    if (!reason && has_our_keys)
        dji_table_reserve(t, entries_in(length, t));
    uint32_t crc = 0;
    while (size > 0) {
        crc = dji_crc32(crc, piece, size);
        size = read(context, piece, sizeof piece);
        if (!reason && has_our_keys)
            get_entries(piece, size, t);
    }
    reason = crc == SOUND_CRC ? reason : damaged;
    if (reason)
        dj_solver_forget(checkpoint->solver);
    else
        *checkpoint = found;
    return reason;
}
