/* What reading and writing a book both compute: a position's key, and the file's checksum. */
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

uint32_t dji_book_checksum(const uint8_t *bytes, size_t size)
{
    const uint32_t polynomial = 0xEDB88320;
    uint32_t remainders[UINT8_MAX + 1];
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint32_t remainder = byte;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1 ? polynomial : 0);
        remainders[byte] = remainder;
    }

    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        crc = crc >> 8 ^ remainders[(crc ^ bytes[i]) & UINT8_MAX];
    return ~crc;
}
