/* Writing a book: scored positions packed into the layout of format.h. */
#include "connect4/book/format.h"

#include <stdlib.h>
#include <string.h>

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

static void write_section(uint8_t *bytes, const book_section *section, const book_entry *entries)
{
    uint32_t first = 0;
    for (uint64_t bucket = 0; bucket <= book_buckets(section); bucket++) {
        while (first < section->count && entries[first].key >> section->tail_bits < bucket)
            first++;
        write_bits(bytes, book_slot_at(section, bucket), section->index_bits, first);
    }
    for (uint32_t i = 0; i < section->count; i++) {
        write_bits(bytes, book_entry_at(section, i), section->tail_bits, entries[i].key);
        write_bits(bytes, book_score_at(section, i), section->score_bits,
                   (unsigned)(entries[i].score + section->score_bias));
    }
}

static size_t file_size(const dj_book *header, const uint32_t *counts)
{
    size_t size = book_header_size(header) + BOOK_CHECKSUM_SIZE;
    for (int ply = 0; ply <= header->deepest; ply++) {
        const book_section section = book_section_of(header, ply, counts[ply]);
        size += book_section_size(&section);
    }
    return size;
}

static void write_body(dj_book *book, const uint32_t *counts, const book_entry *entries)
{
    uint8_t *const bytes = (uint8_t *)book;
    size_t start = book_header_size(book);
    for (int ply = 0; ply <= book->deepest; ply++) {
        const book_section section = book_section_of(book, ply, counts[ply]);
        write_word(book->sections[ply].start, start);
        write_word(book->sections[ply].count, section.count);
        write_section(bytes + start, &section, entries);
        entries += section.count;
        start += book_section_size(&section);
    }
    write_word(bytes + start, dji_book_checksum(bytes, start));
}

dj_status dji_book_pack(int columns, int rows, int plies, book_entry *entries, size_t count,
                        dj_book **book)
{
    qsort(entries, count, sizeof *entries, compare_entries);
    uint32_t counts[DJ_BOOK_MAX_PLIES + 1] = {0};
    int deepest = plies;
    for (size_t i = 0; i < count; i++) {
        counts[entries[i].ply]++;
        if (entries[i].ply > deepest)
            deepest = entries[i].ply;
    }

    dj_book header = {.columns = (uint8_t)columns,
                      .rows = (uint8_t)rows,
                      .plies = (uint8_t)plies,
                      .deepest = (uint8_t)deepest};
    const size_t size = file_size(&header, counts);
    memcpy(header.magic, BOOK_MAGIC, sizeof header.magic);
    write_word(header.version, BOOK_VERSION);
    write_word(header.size, size);

    *book = calloc(size, 1);
    if (!*book)
        return DJ_NO_MEMORY;
    **book = header;
    write_body(*book, counts, entries);
    return DJ_OK;
}
