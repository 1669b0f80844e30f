/* The checksum of stored files. */
#ifndef DJ_LIB_CHECKSUM_H
#define DJ_LIB_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The CRC-32 that zlib and gzip use, of the bytes that gave `crc` and then these. It starts at 0.
 */
uint32_t dji_crc32(uint32_t crc, const uint8_t *bytes, size_t size);

#endif
