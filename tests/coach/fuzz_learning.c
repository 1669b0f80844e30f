/* Feeds the reader of a learner's progress anything. It must refuse with a line, or give progress
 * that it writes and reads again unchanged. */
#include "support/fuzz.h"

#include <core/course.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dji_learning learning;
    dji_refusal why;
    if (!dji_learning_read((const char *)data, size, &learning, &why)) {
        if (strncmp(why.text, "line ", strlen("line ")) != 0)
            abort();
        return 0;
    }
    dji_text once = {0};
    dji_text twice = {0};
    dji_learning_add_exercise(&learning, learning.last, true);
    dji_learning_write(&learning, &once);
    if (!dji_learning_read(once.bytes, once.length, &learning, &why))
        abort();
    dji_learning_write(&learning, &twice);
    if (strcmp(dji_string_of(&once), dji_string_of(&twice)) != 0)
        abort();
    dji_text_free(&once);
    dji_text_free(&twice);
    return 0;
}
