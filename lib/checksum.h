/* The checksum of stored files. */
#ifndef DJ_LIB_CHECKSUM_H
#define DJ_LIB_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The CRC-32 that zlib and gzip use, of the bytes that gave `crc` and then these. It starts at 0.
 */
static inline uint32_t dji_crc32(uint32_t crc, const uint8_t *bytes, size_t size)
{
    const uint32_t polynomial = 0xEDB88320;
    uint32_t remainders[UINT8_MAX + 1];
    for (uint32_t byte = 0; byte <= UINT8_MAX; byte++) {
        uint32_t remainder = byte;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1 ? polynomial : 0);
        remainders[byte] = remainder;
    }

    crc = ~crc;
    for (size_t i = 0; i < size; i++)
        crc = crc >> 8 ^ remainders[(crc ^ bytes[i]) & UINT8_MAX];
    return ~crc;
}

#endif
