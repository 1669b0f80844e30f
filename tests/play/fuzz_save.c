/* Feeds the save reader anything. It must refuse with a line and in harmless text, or give a game
 * that it writes and reads again unchanged. */
#include "play/save.h"

#include "support/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* The build names the game. */
extern const game_kind GAME_KIND;

static void insist(bool condition)
{
    if (!condition)
        abort();
}

/* Returns the text of the game that was read, or NULL if it was refused. */
static char *rewrite(const game_kind *kind, const void *bytes, size_t size)
{
    line_reader *const reader = line_reader_from_memory(bytes, size, SAVE_LINE_LIMIT);
    insist(reader != NULL);
    game_record game;
    refusal why;
    const bool accepted = save_read(kind, reader, &game, &why);
    line_reader_free(reader);
    if (!accepted) {
        insist(strncmp(why.text, "line ", strlen("line ")) == 0);
        for (const char *at = why.text; *at != '\0'; at++)
            insist((unsigned char)*at >= ' ' && *at != '\x7f');
        return NULL;
    }
    char *text = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&text, &length);
    insist(out != NULL);
    save_write(&game, out);
    fclose(out);
    game_seek(&game, 0);
    game_seek(&game, game.count);
    game_free(&game);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *const once = rewrite(&GAME_KIND, data, size);
    if (once) {
        char *const twice = rewrite(&GAME_KIND, once, strlen(once));
        insist(twice != NULL && strcmp(once, twice) == 0);
        free(once);
        free(twice);
    }
    return 0;
}
