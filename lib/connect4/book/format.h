/* The layout of a book, which is the same in a file and in memory, so that the built-in one is
 * ready without any work. docs/stored-formats.md describes it.
 *
 * Each ply has a section of entries, in order of their keys. The leading bits of a key are not
 * stored: they choose a bucket, and an index says where each bucket starts. */
#ifndef DJ_LIB_CONNECT4_BOOK_FORMAT_H
#define DJ_LIB_CONNECT4_BOOK_FORMAT_H

#include "checksum.h"
#include "connect4/book/book.h"
#include "connect4/scores.h"

#define BOOK_MAGIC "DJC4BOOK"

enum { BOOK_VERSION = 2, BOOK_WORD_BITS = 32, BOOK_CHECKSUM_SIZE = 4 };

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
        uint8_t count[4]; /* of entries, under two bits for the kind of section */
    } sections[];         /* for plies 0 to `deepest` */
};

/* Wide enough for the longest key, with room for the odd bits of a byte at either end. */
typedef cell_set book_key;

/* Version 1 has only the first kind. The others are for complete plies. */
typedef enum {
    BOOK_KEYED,   /* an entry is a position's key, and its score */
    BOOK_RANKED,  /* an entry is a shape, and a score for each way to colour it */
    BOOK_DERIVED, /* no entries: the scores follow from those of the next ply */
} book_kind;

/* Beyond BOOK_MOST_RANKED plies the size of a ranked section could overflow. */
enum { BOOK_COUNT_BITS = 30, BOOK_MOST_RANKED = 28 };

/* The widths and places, all in bits, that follow from a section's ply, kind and count. */
typedef struct book_section {
    book_kind kind;
    uint32_t count;
    int colour_bits; /* the end of a key that chooses among an entry's scores */
    int bucket_bits; /* the start of a key, which chooses its bucket */
    int tail_bits;   /* the rest of the key, which an entry stores */
    int index_bits;  /* an entry's number */
    uint64_t scores; /* in each entry */
    int score_bits;
    int score_bias; /* added to a score, to store it without a sign */
} book_section;

/* A position and its score, on the way into a book. */
typedef struct book_entry {
    book_key key;
    int ply;
    int score;
} book_entry;

/* The key that a position shares with its mirror image and with no other position of its ply. It
 * has two bits a disc, and one between each two columns.
 * Pre: the position has at most DJ_BOOK_MAX_PLIES discs. */
book_key dji_book_key(int columns, int rows, cell_set mover, cell_set opponent);

/* Lays out a section of a book whose size of board is set.
 * Pre:  a ranked section has at most BOOK_MOST_RANKED plies.
 * Post: tail_bits is negative only if `count` is more than the ply has keys. */
book_section dji_book_section(const dj_book *book, int ply, book_kind kind, uint32_t count);

/* Where a key's score starts, in bits from the start of its section, given its entry. */
uint64_t dji_book_score_at(const book_section *section, uint64_t entry, book_key key);

/* Makes a book of these entries, sorting them as it goes.
 * Pre:  they are distinct, their scores are possible, and they include every unfinished position of
 *       up to `plies` moves.
 * Post: on DJ_OK the caller owns *book; otherwise *book is NULL. */
dj_status dji_book_pack(int columns, int rows, int plies, book_entry *entries, size_t count,
                        dj_book **book);

/* Whether an unfinished position of `ply` moves could have this score. */
static inline bool book_score_is_possible(int cells, int ply, int score)
{
    const dj_bounds possible = possible_scores(cells, ply);
    return score >= possible.lower && score <= possible.upper;
}

/* The number of binary digits in a number, which for 0 is 0. */
static inline int book_bit_width(uint32_t value)
{
    return value ? BOOK_WORD_BITS - __builtin_clz(value) : 0;
}

/* The number of buckets. The index has one slot more, which holds `count`. */
static inline uint64_t book_buckets(const book_section *section)
{
    return (uint64_t)1 << section->bucket_bits;
}

/* Where a slot of the index and an entry start, in bits from the section's start. */
static inline uint64_t book_slot_at(const book_section *section, uint64_t bucket)
{
    return bucket * (uint64_t)section->index_bits;
}

static inline uint64_t book_entry_at(const book_section *section, uint64_t entry)
{
    return book_slot_at(section, book_buckets(section) + 1) +
           entry * ((uint64_t)section->tail_bits + section->scores * (uint64_t)section->score_bits);
}

/* The length in bytes of a section, and of the header with its table of sections. */
static inline uint64_t book_section_size(const book_section *section)
{
    return (book_entry_at(section, section->count) + 7) / 8;
}

static inline size_t book_header_size(const dj_book *book)
{
    return sizeof *book + (book->deepest + 1U) * sizeof *book->sections;
}

#endif
