/* What reading and writing a book both compute: a position's key, and the place of its score. */
#include "connect4/book/format.h"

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
