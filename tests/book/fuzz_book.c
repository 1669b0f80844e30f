/* Fuzzes the reader of book files, both as they come and with their checksum made right. */
#include "forge.h"

#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void try_book(const uint8_t *bytes, size_t size)
{
    dj_book *book = NULL;
    if (dj_book_load(bytes, size, &book) == DJ_OK && !forge_scores_are_possible(book))
        abort();
    dj_book_free(book);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_book(data, size);
    uint8_t *const sealed = size >= sizeof(dj_book) ? malloc(size) : NULL;
    if (sealed) {
        memcpy(sealed, data, size);
        forge_seal(sealed, size);
        try_book(sealed, size);
        free(sealed);
    }
    return 0;
}
