/* Feeds the reader of puzzle progress anything. It must refuse with a line, or give progress that
 * it writes and reads again unchanged. */
#include "support/fuzz.h"

#include <core/puzzle.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dji_puzzle_progress once;
    dji_puzzle_progress twice;
    dji_refusal why;
    if (!dji_puzzle_progress_read((const char *)data, size, &once, &why)) {
        if (strncmp(why.text, "line ", strlen("line ")) != 0)
            abort();
        return 0;
    }
    dji_puzzle_progress_add(&once,
                            &(dji_puzzle){.exercise = {.solution = {.length = 1}, .step = 1}});
    once.change = 0; /* it is shown, but not kept */
    const dji_phrase text = dji_puzzle_progress_write(&once);
    if (!dji_puzzle_progress_read(text.text, strlen(text.text), &twice, &why) ||
        memcmp(&once, &twice, sizeof once) != 0)
        abort();
    return 0;
}
