/* UGI's position command: any text gives a board, or a reason that is safe to print. */
#include "commands/subcommands.h"
#include "support/fuzz.h"

#include <core/board.h>
#include <core/span.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *const text = strndup((const char *)data, size);
    dji_refusal why = {""};
    dj_board board = {.columns = 7, .rows = 6};
    if (!engine_position(dji_trim(text), &board, &why) &&
        (why.text[0] == '\0' || strpbrk(why.text, "\n\r\033")))
        abort();
    free(text);
    return 0;
}
