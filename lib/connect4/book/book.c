/* Reading a book: checking one that comes from outside, and looking up positions. */
#include "connect4/book/format.h"

#include <core/search.h>

#include <stdlib.h>
#include <string.h>

/* Always reads the byte at `at`, even for no bits: the checksum keeps that inside the file. */
static inline book_key read_bits(const uint8_t *bytes, uint64_t at, int width)
{
    const uint8_t *next = bytes + at / 8;
    book_key value = *next++ & (UINT8_MAX >> at % 8);
    int held = 8 - (int)(at % 8);
    for (; held < width; held += 8)
        value = value << 8 | *next++;
    return value >> (held - width);
}

static uint32_t read_word(const uint8_t *bytes)
{
    return (uint32_t)read_bits(bytes, 0, BOOK_WORD_BITS);
}

static book_kind kind_of(const dj_book *book, int ply)
{
    return (book_kind)(read_word(book->sections[ply].count) >> BOOK_COUNT_BITS);
}

static book_section section_of(const dj_book *book, int ply)
{
    const uint32_t count = read_word(book->sections[ply].count) % (1U << BOOK_COUNT_BITS);
    return dji_book_section(book, ply, kind_of(book, ply), count);
}

static const uint8_t *section_bytes(const dj_book *book, int ply)
{
    return (const uint8_t *)book + read_word(book->sections[ply].start);
}

static uint32_t bucket_start(const uint8_t *bytes, const book_section *section, uint64_t bucket)
{
    return (uint32_t)read_bits(bytes, book_slot_at(section, bucket), section->index_bits);
}

/* A ranked section has too many scores to check when it is loaded, so each is checked here. */
static int entry_score(const dj_book *book, int ply, const book_section *section, uint32_t entry,
                       book_key key)
{
    const uint64_t at = dji_book_score_at(section, entry, key);
    const int score =
        (int)read_bits(section_bytes(book, ply), at, section->score_bits) - section->score_bias;
    return book_score_is_possible(book->columns * book->rows, ply, score) ? score : DJ_NO_SCORE;
}

static int find_stored(const dj_book *book, int ply, cell_set mover, cell_set opponent)
{
    const book_section section = section_of(book, ply);
    const uint8_t *const bytes = section_bytes(book, ply);
    const book_key key = dji_book_key(book->columns, book->rows, mover, opponent);
    const book_key stored = key >> section.colour_bits;
    const uint64_t bucket = (uint64_t)(stored >> section.tail_bits);
    const book_key tail = stored & (((book_key)1 << section.tail_bits) - 1);
    uint32_t low = bucket_start(bytes, &section, bucket);
    uint32_t high = bucket_start(bytes, &section, bucket + 1);
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const book_key found = read_bits(bytes, book_entry_at(&section, middle), section.tail_bits);
        if (found == tail)
            return entry_score(book, ply, &section, middle, key);
        if (found < tail)
            low = middle + 1;
        else
            high = middle;
    }
    return DJ_NO_SCORE;
}

static int find_by_minimax(const dj_book *book, int ply, cell_set own, cell_set theirs)
{
    const cell_set one_column = ((cell_set)1 << book->rows) - 1;
    int best = DJ_NO_SCORE;
    for (int column = 0; column < book->columns; column++) {
        const cell_set empty = one_column << column * (book->rows + 1) & ~(own | theirs);
        const cell_set played = own | (empty & -empty);
        if (!empty)
            continue;
        if (board_fours(played, book->rows))
            return score_of_win(book->columns * book->rows, ply + 1);
        const int reply = find_stored(book, ply + 1, theirs, played);
        if (reply == DJ_NO_SCORE)
            return DJ_NO_SCORE;
        best = -reply > best ? -reply : best;
    }
    return best;
}

int dji_book_find(const dj_book *book, cell_set mover, cell_set opponent)
{
    const int ply = count_cells(mover | opponent);
    assert(count_cells(mover) == ply / 2);
    if (ply > book->deepest)
        return DJ_NO_SCORE;
    return kind_of(book, ply) == BOOK_DERIVED ? find_by_minimax(book, ply, mover, opponent)
                                              : find_stored(book, ply, mover, opponent);
}

int dj_book_score(const dj_book *book, const dj_board *board)
{
    if (board->columns != book->columns || board->rows != book->rows ||
        dj_board_result(board) != DJ_PLAYING)
        return DJ_NO_SCORE;
    const int turn = board->move_count % 2;
    return dji_book_find(book, board->discs[turn], board->discs[1 - turn]);
}

/* Whether a look-up stays inside the section, and finds only scores that the search can take. */
static bool section_is_sound(const dj_book *book, int ply)
{
    const book_section section = section_of(book, ply);
    const uint8_t *const bytes = section_bytes(book, ply);
    uint32_t previous = 0;
    for (uint64_t bucket = 0; bucket <= book_buckets(&section); bucket++) {
        const uint32_t start = bucket_start(bytes, &section, bucket);
        if (start < previous)
            return false;
        previous = start;
    }
    if (previous != section.count)
        return false;
    for (uint32_t entry = 0; entry < section.count && section.kind == BOOK_KEYED; entry++)
        if (entry_score(book, ply, &section, entry, 0) == DJ_NO_SCORE)
            return false;
    return true;
}

static bool kind_is_allowed(const dj_book *book, int ply)
{
    const book_kind kind = kind_of(book, ply);
    if (kind == BOOK_KEYED || read_word(book->version) == 1)
        return kind == BOOK_KEYED;
    if (kind == BOOK_DERIVED)
        return ply == book->plies - 1;
    return kind == BOOK_RANKED && ply <= book->plies && ply <= BOOK_MOST_RANKED &&
           ply < book->columns * book->rows;
}

/* A right checksum shows only that the file is as its writer left it, so nothing is trusted. */
static bool layout_is_sound(const dj_book *book, size_t size)
{
    const size_t end = size - BOOK_CHECKSUM_SIZE;
    if (end < sizeof *book || end < book_header_size(book) ||
        !board_size_is_allowed(book->columns, book->rows) || book->deepest > DJ_BOOK_MAX_PLIES ||
        book->deepest > book->columns * book->rows || book->plies > book->deepest)
        return false;
    uint64_t start = book_header_size(book);
    for (int ply = 0; ply <= book->deepest; ply++) {
        if (!kind_is_allowed(book, ply))
            return false;
        const book_section section = section_of(book, ply);
        if (section.tail_bits < 0 || read_word(book->sections[ply].start) != start)
            return false;
        start += book_section_size(&section);
        if (start > end || !section_is_sound(book, ply))
            return false;
    }
    return start == end;
}

dj_status dji_book_view(const void *bytes, size_t size, const dj_book **book)
{
    const dj_book *const file = bytes;
    *book = NULL;
    if (size < sizeof file->magic || memcmp(bytes, BOOK_MAGIC, sizeof file->magic) != 0)
        return DJ_NOT_A_BOOK;
    const size_t end = size - BOOK_CHECKSUM_SIZE;
    if (size < sizeof *file || read_word(file->size) != size ||
        dji_crc32(0, bytes, end) != read_word((const uint8_t *)bytes + end))
        return DJ_BOOK_DAMAGED;
    const uint32_t version = read_word(file->version);
    if (version > BOOK_VERSION)
        return DJ_BOOK_TOO_NEW;
    *book = version >= 1 && layout_is_sound(file, size) ? file : NULL;
    return *book ? DJ_OK : DJ_BOOK_DAMAGED;
}

dj_status dj_book_load(const void *bytes, size_t size, dj_book **book)
{
    const dj_book *sound = NULL;
    const dj_status status = dji_book_view(bytes, size, &sound);
    *book = sound ? malloc(size) : NULL;
    if (!*book)
        return sound ? DJ_NO_MEMORY : status;
    memcpy(*book, bytes, size);
    return DJ_OK;
}

void dj_book_free(dj_book *book)
{
    free(book);
}

const void *dj_book_bytes(const dj_book *book, size_t *size)
{
    *size = read_word(book->size);
    return book;
}

int dj_book_columns(const dj_book *book)
{
    return book->columns;
}

int dj_book_rows(const dj_book *book)
{
    return book->rows;
}

int dj_book_plies(const dj_book *book)
{
    return book->plies;
}

int dji_book_deepest(const dj_book *book)
{
    return book->deepest;
}
