/* Remembers the games of a sitting as lines of text. */
#include "transcript.h"

#include <stdlib.h>
#include <string.h>

struct transcript {
    char *command;
    transcript *next;
};

/* Returns NULL for want of memory. */
static char *command_of(const text_presenter *presenter, const dji_record *game)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    presenter->print_review_command(game, out);
    fclose(out);
    return text;
}

void transcript_add(transcript **games, const text_presenter *text, const dji_record *game)
{
    char *const command = text->print_review_command ? command_of(text, game) : NULL;
    if (!command)
        return;
    while (*games && strcmp((*games)->command, command) != 0)
        games = &(*games)->next;
    transcript *const added = *games ? NULL : malloc(sizeof *added);
    if (!added) {
        free(command);
        return;
    }
    *added = (transcript){.command = command};
    *games = added;
}

void transcript_finish(transcript *games, FILE *out)
{
    while (games) {
        transcript *const next = games->next;
        fputs(games->command, out);
        free(games->command);
        free(games);
        games = next;
    }
}
