/* Remembers the games of a sitting as lines of text. */
#include "transcript.h"

#include <stdlib.h>
#include <string.h>

struct transcript {
    char *record;
    transcript *next;
};

/* Returns NULL for want of memory. */
static char *record_of(const game_record *game)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    game->kind->print_record(game, out);
    fclose(out);
    return text;
}

void transcript_add(transcript **games, const game_record *game)
{
    char *const record = game->kind->print_record ? record_of(game) : NULL;
    if (!record)
        return;
    while (*games && strcmp((*games)->record, record) != 0)
        games = &(*games)->next;
    transcript *const added = *games ? NULL : malloc(sizeof *added);
    if (!added) {
        free(record);
        return;
    }
    *added = (transcript){.record = record};
    *games = added;
}

void transcript_finish(transcript *games, FILE *out)
{
    while (games) {
        transcript *const next = games->next;
        fputs(games->record, out);
        free(games->record);
        free(games);
        games = next;
    }
}
