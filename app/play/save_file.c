/* Saved games on disk. */
#include "play/save.h"

#include "echo.h"
#include "replace_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Paths are often longer than echo allows. */
typedef struct shown_path {
    char text[REFUSAL_SIZE / 2];
} shown_path;

static shown_path show_path(const char *path)
{
    shown_path shown;
    echo_into(shown.text, sizeof shown.text, path, strlen(path));
    return shown;
}

static bool cannot_save(refusal *why, const char *path, const char *cause)
{
    return refuse(why, "cannot save to %s: %s", show_path(path).text, cause);
}

bool save_load(const game_kind *kind, const char *path, game_record *game, refusal *why)
{
    const shown_path shown = show_path(path);
    line_reader *const reader = line_reader_open(path, SAVE_LINE_LIMIT);
    if (!reader)
        return refuse(why, "%s: %s", shown.text, strerror(errno));
    refusal cause;
    const bool loaded = save_read(kind, reader, game, &cause);
    line_reader_free(reader);
    return loaded || refuse(why, "%s: %s", shown.text, cause.text);
}

static void write_game(const void *game, FILE *out)
{
    save_write(game, out);
}

bool save_replace(const game_record *game, const char *path, refusal *why)
{
    const int error = replace_file_with(path, write_game, game);
    return error == 0 || cannot_save(why, path, strerror(error));
}

/* Why what is at `path` must not be replaced, or NULL if it may be. */
static const char *reason_to_keep(const char *path)
{
    struct stat file;
    if (lstat(path, &file) != 0)
        return NULL;
    if (S_ISDIR(file.st_mode))
        return "it is a folder";
    if (S_ISLNK(file.st_mode))
        return "it is a link that leads to no file";
    if (!S_ISREG(file.st_mode))
        return "it is not an ordinary file";
    if (access(path, W_OK) != 0)
        return strerror(errno);
    if (file.st_size == 0)
        return NULL;
    line_reader *const reader = line_reader_open(path, SAVE_LINE_LIMIT);
    if (!reader)
        return strerror(errno);
    const bool is_save = save_is_recognised(reader);
    line_reader_free(reader);
    return is_save ? NULL : "it exists and is not a saved game, so choose another name";
}

bool save_as(const game_record *game, const char *name, refusal *why)
{
    const char *const home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    char named[PATH_MAX];
    if (snprintf(named, sizeof named, "%s%s", home ? home : "", home ? name + 1 : name) >= PATH_MAX)
        return cannot_save(why, name, strerror(ENAMETOOLONG));

    char resolved[PATH_MAX];
    const char *const path = realpath(named, resolved) ? resolved : named;
    const char *const objection = reason_to_keep(path);
    if (objection)
        return cannot_save(why, name, objection);
    const int error = replace_file_with(path, write_game, game);
    return error == 0 || cannot_save(why, name, strerror(error));
}
