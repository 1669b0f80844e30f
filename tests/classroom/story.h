/* What two programs must agree on, whatever else they print. */
#ifndef DJ_TESTS_CLASSROOM_STORY_H
#define DJ_TESTS_CLASSROOM_STORY_H

#include "support/run.h"
#include "support/test.h"

/* The rows of each board and each of the NULL-ended `events`, in the order of the output. A row
 * that repeats the line before is left out if `drop_repeats`. */
static inline const char *story_of(const char *output, const char *const events[],
                                   bool drop_repeats)
{
    static char story[1 << 16];
    const char *last_row = "";
    char *end = story;

    for (const char *at = output; *at != '\0'; at++) {
        const size_t rest = strcspn(at, "\n");
        assert_true(end + rest + 64 < story + sizeof story);
        if (*at == '|') {
            if (!drop_repeats || strncmp(at, last_row, rest) != 0)
                end = stpcpy(stpncpy(end, at, rest), "\n");
            last_row = at;
            at += rest - 1;
        }
        for (const char *const *event = events; *event != NULL; event++)
            if (strncmp(at, *event, strlen(*event)) == 0)
                end = stpcpy(stpcpy(end, *event), "\n");
    }
    *end = '\0';
    return text_of("%s", story);
}

#endif
