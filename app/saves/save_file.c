/* Saved games on disk. */
#include "save_file.h"

#include "text_file.h"

#include <stdlib.h>

typedef struct loading {
    const dji_rules *rules;
    dji_record *record;
} loading;

static bool read_save(void *into, dji_line_source source, void *context, dji_refusal *why)
{
    loading *const game = into;
    game->record = dji_save_read_lines(game->rules, source, context, why);
    return game->record != NULL;
}

dji_record *save_file_load(const dji_rules *rules, const char *path, dji_refusal *why)
{
    loading game = {.rules = rules};
    if (text_file_load(path, read_save, &game, why))
        return game.record;
    dji_record_free(game.record);
    return NULL;
}

/* Returns NULL for want of memory. */
static char *text_of_save(const dji_record *record)
{
    const size_t size = dji_save_write(record, NULL, 0) + 1;
    char *const text = malloc(size);
    if (text)
        dji_save_write(record, text, size);
    return text;
}

bool save_file_replace(const dji_record *record, const char *path, dji_refusal *why)
{
    char *const text = text_of_save(record);
    const bool saved = text_file_replace(text, path, why);
    free(text);
    return saved;
}

bool save_file_as(const dji_record *record, const char *name, dji_refusal *why)
{
    static const file_kind saves = {dji_save_is_recognised,
                                    "it exists and is not a saved game, so choose another name"};
    char *const text = text_of_save(record);
    const bool saved = text_file_save_as(text, &saves, name, why);
    free(text);
    return saved;
}
