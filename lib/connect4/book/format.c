/* The format at work: a position's key, the place of its score, and the packing of a whole book. */
#include "connect4/book/format.h"

#include <stdlib.h>
#include <string.h>

/* A key is a position's shape and then its colours. The shape has a 1 for each disc and a 0 between
 * columns, so it says how to cut up the colours, which have a 1 for each disc of the side to move.
 * Either fits 64 bits, as a book's positions have at most 48 discs in 16 columns. */
typedef struct key_parts {
    uint64_t shape;
    uint64_t colours;
} key_parts;

static void append_column(key_parts *parts, int height, uint32_t mover)
{
    parts->shape = parts->shape << (height + 1) | ((1U << height) - 1);
    parts->colours = parts->colours << height | mover;
}

book_key dji_book_key(int columns, int rows, cell_set mover, cell_set opponent)
{
    const uint32_t one_column = (1U << rows) - 1;
    int heights[DJ_MAX_COLUMNS];
    uint32_t movers[DJ_MAX_COLUMNS];
    int discs = 0;
    for (int column = 0; column < columns; column++) {
        movers[column] = (uint32_t)mover & one_column;
        heights[column] = book_bit_width((uint32_t)(mover | opponent) & one_column);
        discs += heights[column];
        mover >>= rows + 1;
        opponent >>= rows + 1;
    }

    key_parts forward = {0};
    key_parts mirrored = {0};
    for (int column = 0; column < columns; column++) {
        append_column(&forward, heights[column], movers[column]);
        append_column(&mirrored, heights[columns - 1 - column], movers[columns - 1 - column]);
    }
    const book_key key = (book_key)forward.shape << discs | forward.colours;
    const book_key mirror = (book_key)mirrored.shape << discs | mirrored.colours;
    return key < mirror ? key : mirror;
}

/* The ways to colour `discs` discs, of which the side to move has half, rounded down. */
static uint64_t colourings(int discs)
{
    uint64_t ways = 1;
    for (int i = 0; i < discs / 2; i++)
        ways = ways * (uint64_t)(discs - i) / (uint64_t)(i + 1);
    return ways;
}

/* A bucket for every 8 to 16 entries is where one more bit of bucket would cost the index about as
 * much as it saves the entries. */
book_section dji_book_section(const dj_book *book, int ply, book_kind kind, uint32_t count)
{
    assert(kind != BOOK_RANKED || ply <= BOOK_MOST_RANKED);
    const int cells = book->columns * book->rows;
    const int best = score_of_win(cells, 1);
    const bool ranked = kind == BOOK_RANKED;
    const dj_bounds range = ranked ? possible_scores(cells, ply) : (dj_bounds){-best, best};
    const int colour_bits = ranked ? ply : 0;
    const int index_bits = book_bit_width(count);
    const int bucket_bits = index_bits > 4 ? index_bits - 4 : 0;
    return (book_section){.kind = kind,
                          .count = count,
                          .colour_bits = colour_bits,
                          .bucket_bits = bucket_bits,
                          .tail_bits = 2 * ply + book->columns - 1 - colour_bits - bucket_bits,
                          .index_bits = index_bits,
                          .scores = colourings(colour_bits),
                          .score_bits = book_bit_width((uint32_t)(range.upper - range.lower)),
                          .score_bias = -range.lower};
}

/* A colouring's rank is the number of lesser ones. Each 1 passes over all that have a 0 there. */
uint64_t dji_book_score_at(const book_section *section, uint64_t entry, book_key key)
{
    uint64_t rank = 0;
    uint64_t ways = section->scores;
    int ones = section->colour_bits / 2;
    for (int bits = section->colour_bits; bits > 0; bits--) {
        const uint64_t with_zero = ways * (uint64_t)(bits - ones) / (uint64_t)bits;
        const bool is_one = key >> (bits - 1) & 1;
        rank += is_one ? with_zero : 0;
        ways = is_one ? ways - with_zero : with_zero;
        ones -= is_one;
    }
    assert(ones == 0);
    return book_entry_at(section, entry) + (uint64_t)section->tail_bits +
           rank * (uint64_t)section->score_bits;
}

/* Writes the low `width` bits of `value` over bits that are still zero. */
static void write_bits(uint8_t *bytes, uint64_t at, int width, book_key value)
{
    for (int bit = width - 1; bit >= 0; bit--, at++)
        bytes[at / 8] |= (uint8_t)((value >> bit & 1) << (7 - at % 8));
}

static void write_word(uint8_t *bytes, uint64_t value)
{
    write_bits(bytes, 0, BOOK_WORD_BITS, value);
}

static int compare_entries(const void *left, const void *right)
{
    const book_entry *const a = left;
    const book_entry *const b = right;
    if (a->ply != b->ply)
        return a->ply - b->ply;
    return (a->key > b->key) - (a->key < b->key);
}

/* The positions of one ply, in order of key, and the section that is to hold them. */
typedef struct {
    const book_entry *positions;
    size_t count;
    book_section section;
} ply_plan;

/* Whether a position is the first of its entry, in a section that ranks so many bits of a key. */
static bool starts_entry(const book_entry *positions, size_t i, int colour_bits)
{
    return i == 0 || positions[i].key >> colour_bits != positions[i - 1].key >> colour_bits;
}

/* The smallest section for a ply. Only one ply is derived, since a look-up there costs one for each
 * column; and not from the full board, which no book holds. */
static book_section choose_section(const dj_book *header, int ply, const ply_plan *plan)
{
    if (ply == header->plies - 1 && header->plies < header->columns * header->rows)
        return dji_book_section(header, ply, BOOK_DERIVED, 0);
    const book_section keyed = dji_book_section(header, ply, BOOK_KEYED, (uint32_t)plan->count);
    if (ply > header->plies || ply > BOOK_MOST_RANKED)
        return keyed;
    uint32_t shapes = 0;
    for (size_t i = 0; i < plan->count; i++)
        shapes += starts_entry(plan->positions, i, ply);
    const book_section ranked = dji_book_section(header, ply, BOOK_RANKED, shapes);
    return book_section_size(&ranked) < book_section_size(&keyed) ? ranked : keyed;
}

static void write_section(uint8_t *bytes, const ply_plan *plan)
{
    const book_section *const section = &plan->section;
    uint32_t entries = 0;
    uint64_t bucket = 0;
    for (size_t i = 0; i < plan->count && section->kind != BOOK_DERIVED; i++) {
        const book_entry *const position = &plan->positions[i];
        const book_key stored = position->key >> section->colour_bits;
        if (starts_entry(plan->positions, i, section->colour_bits)) {
            for (; bucket <= stored >> section->tail_bits; bucket++)
                write_bits(bytes, book_slot_at(section, bucket), section->index_bits, entries);
            write_bits(bytes, book_entry_at(section, entries++), section->tail_bits, stored);
        }
        write_bits(bytes, dji_book_score_at(section, entries - 1, position->key),
                   section->score_bits, (unsigned)(position->score + section->score_bias));
    }
    for (; bucket <= book_buckets(section); bucket++)
        write_bits(bytes, book_slot_at(section, bucket), section->index_bits, entries);
}

static void write_body(dj_book *book, const ply_plan *plans)
{
    uint8_t *const bytes = (uint8_t *)book;
    size_t start = book_header_size(book);
    for (int ply = 0; ply <= book->deepest; ply++) {
        const book_section *const section = &plans[ply].section;
        write_word(book->sections[ply].start, start);
        write_word(book->sections[ply].count,
                   (uint32_t)section->kind << BOOK_COUNT_BITS | section->count);
        write_section(bytes + start, &plans[ply]);
        start += (size_t)book_section_size(section);
    }
    write_word(bytes + start, dji_crc32(0, bytes, start));
}

dj_status dji_book_pack(int columns, int rows, int plies, book_entry *entries, size_t count,
                        dj_book **book)
{
    qsort(entries, count, sizeof *entries, compare_entries);
    const int last = entries[count - 1].ply;
    dj_book header = {.columns = (uint8_t)columns,
                      .rows = (uint8_t)rows,
                      .plies = (uint8_t)plies,
                      .deepest = (uint8_t)(last > plies ? last : plies)};
    ply_plan plans[DJ_BOOK_MAX_PLIES + 1] = {0};
    for (size_t i = count; i-- > 0;) {
        plans[entries[i].ply].positions = &entries[i];
        plans[entries[i].ply].count++;
    }
    size_t size = book_header_size(&header) + BOOK_CHECKSUM_SIZE;
    for (int ply = 0; ply <= header.deepest; ply++) {
        plans[ply].section = choose_section(&header, ply, &plans[ply]);
        size += (size_t)book_section_size(&plans[ply].section);
    }
    memcpy(header.magic, BOOK_MAGIC, sizeof header.magic);
    write_word(header.version, BOOK_VERSION);
    write_word(header.size, size);

    *book = calloc(size, 1);
    if (!*book)
        return DJ_NO_MEMORY;
    **book = header;
    write_body(*book, plans);
    return DJ_OK;
}
