/* Any bytes as a stored lesson and as a rule: what is accepted is written, and reads back alike. */
#include "support/fuzz.h"

#include <core/lesson.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dji_lesson lesson = {0};
    dji_refusal why;
    char typed[2 * DJI_RULE_SIZE];

    if (!dji_lesson_read(&lesson, (const char *)data, size, &why)) {
        dji_lesson_free(&lesson);
        lesson = (dji_lesson){.number = 1};
        for (int i = 0; i < 3; i++)
            lesson.cases[i].solved = dji_lesson_turn_to(&lesson, (dji_teams){i + 1, i + 1}, &why);
        snprintf(typed, sizeof typed, "%.*s", (int)size, size > 0 ? (const char *)data : "");
        dji_lesson_set_rule(&lesson, typed, &why);
    }
    if (lesson.rule[0] != '\0' && dji_lesson_check_rule(&lesson).words.text[0] == '\0')
        abort();

    dji_text once = {0};
    dji_text twice = {0};
    dji_lesson again = {0};
    dji_lesson_write(&lesson, &once);
    if (!dji_lesson_read(&again, once.bytes, once.length, &why))
        abort();
    dji_lesson_write(&again, &twice);
    if (strcmp(once.bytes, twice.bytes) != 0)
        abort();
    dji_text_free(&once);
    dji_text_free(&twice);
    dji_lesson_free(&lesson);
    dji_lesson_free(&again);
    return 0;
}
