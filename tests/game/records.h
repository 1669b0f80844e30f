/* Records for tests, made from text and turned back into it. */
#ifndef DJ_TESTS_GAME_RECORDS_H
#define DJ_TESTS_GAME_RECORDS_H

#include "support/run.h"
#include "support/test.h"

#include <core/record.h>

/* The test fails if the text is refused. */
static inline dji_record *record_of(const dji_rules *rules, const char *text)
{
    dji_refusal why;
    dji_record *const record = dji_save_read(rules, text, strlen(text), &why);
    require(record != NULL, "%s in:\n%s", why.text, text);
    return record;
}

/* A record from the lines between a save's heading and its end. */
static inline dji_record *record_with(const dji_rules *rules, const char *lines)
{
    return record_of(rules, text_of("dropjump save 2\ngame %s\n%s\nend", rules->name, lines));
}

/* The caller frees the text. */
static inline char *save_of(const dji_record *record)
{
    dji_text text = {0};
    dji_save_write(record, &text);
    require(!text.failed, "no memory");
    return text.bytes;
}

#endif
