/* Any bytes as a stored lesson and as a rule: what is accepted is written, and reads back alike. */
#include "support/fuzz.h"

#include <core/lesson.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dji_lesson lesson = {.settings = {.up_to = DJI_LESSON_USUAL_UP_TO}};
    dji_refusal why;
    char typed[2 * DJI_RULE_SIZE];

    if (!dji_lesson_read(&lesson, (const char *)data, size, &why)) {
        dji_lesson_start(&lesson, lesson.settings);
        for (int i = 0; i < 3; i++, dji_lesson_next(&lesson, &why))
            lesson.cases[i].solved = true;
        snprintf(typed, sizeof typed, "%.*s", (int)size, size > 0 ? (const char *)data : "");
        dji_lesson_set_rule(&lesson, typed, &why);
    }
    if (lesson.rule[0] != '\0' && dji_lesson_check_rule(&lesson).words.text[0] == '\0')
        abort();

    const dji_lesson_text written = dji_lesson_write(&lesson);
    if (!dji_lesson_read(&lesson, written.text, strlen(written.text), &why) ||
        strcmp(dji_lesson_write(&lesson).text, written.text) != 0)
        abort();
    return 0;
}
