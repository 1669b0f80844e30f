/* Damage that the checksum does not give away, for testing what lies behind it. */
#ifndef DJ_TESTS_BOOK_FORGE_H
#define DJ_TESTS_BOOK_FORGE_H

#include "connect4/book/format.h"

#include <stddef.h>

/* Stores a big-endian number of four bytes.
 * Pre:  there is room for them.
 * Post: higher bits are dropped. */
static inline void forge_word(uint8_t *bytes, size_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

/* Makes the size and the checksum of a book file right, whatever else it holds.
 * Pre:  `size` is at least that of the header.
 * Post: no other byte has changed. */
static inline void forge_seal(uint8_t *bytes, size_t size)
{
    const size_t end = size - BOOK_CHECKSUM_SIZE;
    forge_word(bytes + offsetof(dj_book, size), size);
    forge_word(bytes + end, dji_crc32(0, bytes, end));
}

/* Looks up every position of a few games, in a book that may hold anything.
 * Pre:  dj_book_load has accepted it.
 * Post: false if it gave a score that the position cannot have. */
static inline bool forge_scores_are_possible(const dj_book *book)
{
    const int columns = dj_book_columns(book);
    const int cells = columns * dj_book_rows(book);
    bool possible = true;
    for (int game = 0; game < 64; game++) {
        dj_board board = {.columns = columns, .rows = dj_book_rows(book)};
        for (int i = 0; i < cells; i++) {
            const int score = dj_book_score(book, &board);
            if (score != DJ_NO_SCORE && !book_score_is_possible(cells, board.move_count, score))
                possible = false;
            dj_board_drop(&board, (game + game / 4 * i + game / 16 * i * i / 2) % columns);
        }
    }
    return possible;
}

#endif
