/* The entry point of a libFuzzer target. */
#ifndef DJ_TESTS_SUPPORT_FUZZ_H
#define DJ_TESTS_SUPPORT_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Tries one input, and aborts if it shows a fault.
 * Pre:  `data` has `size` bytes, with no NUL added.
 * Post: returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
