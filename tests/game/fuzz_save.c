/* Feeds the save reader anything, as a save of each game. It must refuse with a line and in
 * harmless text, or give a record that it writes and reads again unchanged. */
#include "support/fuzz.h"

#include <core/coinjump_game.h>
#include <core/connect4_game.h>

#include <stdlib.h>
#include <string.h>

static void insist(bool condition)
{
    if (!condition)
        abort();
}

/* Goes out to the main line, and into a variation of each of its moves. */
static void roam(dji_record *record)
{
    dji_record_rewind(record);
    for (size_t ply = record->length; ply-- > 0;) {
        dji_move move;
        dji_refusal why;
        dji_record_seek(record, ply);
        insist(!dji_record_continuation(record, ply, 1, &move) ||
               dji_record_play(record, move, &why));
    }
}

/* Returns the text of the record that was read, or NULL if it was refused. */
static char *rewrite(const dji_rules *rules, const char *bytes, size_t size)
{
    dji_refusal why;
    dji_record *const record = dji_save_read(rules, bytes, size, &why);
    if (!record) {
        insist(strncmp(why.text, "line ", strlen("line ")) == 0);
        for (const char *at = why.text; *at != '\0'; at++)
            insist((unsigned char)*at >= ' ' && *at != '\x7f');
        return NULL;
    }
    dji_text text = {0};
    dji_save_write(record, &text);
    insist(!text.failed);
    roam(record);
    dji_record_free(record);
    return text.bytes;
}

static void try_as(const dji_rules *rules, const char *bytes, size_t size)
{
    char *const once = rewrite(rules, bytes, size);
    if (once) {
        char *const twice = rewrite(rules, once, strlen(once));
        insist(twice != NULL && strcmp(once, twice) == 0);
        free(once);
        free(twice);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_as(&dji_connect4_rules, (const char *)data, size);
    try_as(&dji_coinjump_rules, (const char *)data, size);
    return 0;
}
