/* The layout of a book, which is the same in a file and in memory, so that the built-in one is
 * ready without any work. docs/book.md describes it for readers in other languages.
 *
 * Each ply has a section: its positions' keys in order, each with a score. The leading bits of a
 * key are not stored. They choose a bucket, and an index says where each bucket starts. */
#ifndef DJ_LIB_CONNECT4_BOOK_FORMAT_H
#define DJ_LIB_CONNECT4_BOOK_FORMAT_H

#include "connect4/book/book.h"
#include "connect4/scores.h"

#define BOOK_MAGIC "DJC4BOOK"

enum { BOOK_VERSION = 1, BOOK_WORD_BITS = 32, BOOK_CHECKSUM_SIZE = 4 };

/* Made of bytes alone, so it has no padding and may lie at any address. Numbers are big-endian.
 * Every later version will begin with the first three fields and end with the checksum. */
struct dj_book {
    uint8_t magic[8];
    uint8_t version[4];
    uint8_t size[4]; /* of the whole file */
    uint8_t columns;
    uint8_t rows;
    uint8_t plies;
    uint8_t deepest;
    struct {
        uint8_t start[4]; /* in bytes, from the start of the file */
        uint8_t count[4];
    } sections[]; /* for plies 0 to `deepest` */
};

/* Wide enough for the longest key, with room for the odd bits of a byte at either end. */
typedef cell_set book_key;

/* The widths and places, all in bits, that follow from a section's ply and number of entries. */
typedef struct book_section {
    uint32_t count;
    int bucket_bits; /* the part of a key that chooses its bucket */
    int tail_bits;   /* the rest of the key, which an entry stores */
    int index_bits;  /* an entry's number */
    int score_bits;
    int score_bias; /* added to a score, to store it without a sign */
} book_section;

/* A position and its score, on the way into a book. */
typedef struct book_entry {
    book_key key;
    int ply;
    int score;
} book_entry;

/* The key that a position shares with its mirror image and with no other position of its ply.
 * Pre:  the position has at most DJ_BOOK_MAX_PLIES discs.
 * Post: it has book_key_bits() bits. */
book_key dji_book_key(int columns, int rows, cell_set mover, cell_set opponent);

/* The CRC-32 that zlib and gzip use.
 * Post: it changes whenever a run of up to 32 bits does. */
uint32_t dji_book_checksum(const uint8_t *bytes, size_t size);

/* Makes a book of these entries, sorting them as it goes.
 * Pre:  they are distinct, their scores are possible, and a builder could hold them all.
 * Post: on DJ_OK the caller owns *book; otherwise *book is NULL. */
dj_status dji_book_pack(int columns, int rows, int plies, book_entry *entries, size_t count,
                        dj_book **book);

/* The length of a ply's keys: two bits a disc, and one between each two columns.
 * Pre:  `ply` is at most DJ_BOOK_MAX_PLIES.
 * Post: at most 111. */
static inline int book_key_bits(int columns, int ply)
{
    return 2 * ply + columns - 1;
}

/* Whether an unfinished position of `ply` moves could have this score.
 * Post: false if it means a win before the next move, or a loss before the one after. */
static inline bool book_score_is_possible(int cells, int ply, int score)
{
    const dj_bounds possible = possible_scores(cells, ply);
    return score >= possible.lower && score <= possible.upper;
}

/* The number of binary digits in a number.
 * Post: 0 for 0. */
static inline int book_bit_width(uint32_t value)
{
    return value ? BOOK_WORD_BITS - __builtin_clz(value) : 0;
}

/* Lays out a section. A bucket for every 8 to 16 entries is where one more bit of bucket would
 * cost the index about as much as it saves the entries.
 * Pre:  the book's size of board is set.
 * Post: tail_bits is negative only if `count` is more than the ply has keys. */
static inline book_section book_section_of(const dj_book *book, int ply, uint32_t count)
{
    const int index_bits = book_bit_width(count);
    const int bucket_bits = index_bits > 4 ? index_bits - 4 : 0;
    const int best_score = score_of_win(book->columns * book->rows, 1);
    return (book_section){.count = count,
                          .bucket_bits = bucket_bits,
                          .tail_bits = book_key_bits(book->columns, ply) - bucket_bits,
                          .index_bits = index_bits,
                          .score_bits = book_bit_width((uint32_t)(2 * best_score)),
                          .score_bias = best_score};
}

/* The number of buckets. The index has one slot more, which holds `count`.
 * Post: at least 1. */
static inline uint64_t book_buckets(const book_section *section)
{
    return (uint64_t)1 << section->bucket_bits;
}

/* Where a slot of the index, an entry and an entry's score start, in bits from the section's start.
 * Pre:  tail_bits is not negative.
 * Post: the entries follow the index directly. */
static inline uint64_t book_slot_at(const book_section *section, uint64_t bucket)
{
    return bucket * (uint64_t)section->index_bits;
}

static inline uint64_t book_entry_at(const book_section *section, uint64_t entry)
{
    return book_slot_at(section, book_buckets(section) + 1) +
           entry * (uint64_t)(section->tail_bits + section->score_bits);
}

static inline uint64_t book_score_at(const book_section *section, uint64_t entry)
{
    return book_entry_at(section, entry) + (uint64_t)section->tail_bits;
}

/* The length in bytes of a section, and of the header with its table of sections.
 * Pre:  tail_bits is not negative.
 * Post: a section's last byte is filled up with zeros. */
static inline uint64_t book_section_size(const book_section *section)
{
    return (book_entry_at(section, section->count) + 7) / 8;
}

static inline size_t book_header_size(const dj_book *book)
{
    return sizeof *book + (book->deepest + 1U) * sizeof *book->sections;
}

#endif
