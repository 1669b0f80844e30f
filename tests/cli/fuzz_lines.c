/* Any bytes make bounded, numbered lines, and an echo that is safe. */
#include "support/fuzz.h"

#include "support/lines.h"

#include <core/text.h>

#include <stdlib.h>
#include <string.h>

enum { LIMIT = 40 };

static void check_echo(const text_line *line)
{
    const dji_echo_text once = dji_echo_bytes(line->text, line->length);
    for (const char *at = once.text; *at != '\0'; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            abort();
    if (strcmp(dji_echo(once.text).text, once.text) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    line_reader *const reader = lines_of(data, size, LIMIT);
    text_line line;
    for (uint64_t number = 1; line_reader_next(reader, &line) != LINE_END; number++) {
        if (line.number != number || line.length > LIMIT || line.text[line.length] != '\0' ||
            strpbrk(line.text, "\r\n"))
            abort();
        check_echo(&line);
    }
    if (line_reader_offset(reader) != size)
        abort();
    line_reader_free(reader);
    return 0;
}
