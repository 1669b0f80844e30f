/* Stored text on disk. */
#include "store.h"

#include "line_reader.h"
#include "replace_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Several times the save of the longest game of Coin Jump. */
enum { MOST_MEBIBYTES = 64 };

dji_phrase show_path(const char *path)
{
    dji_phrase shown;
    dji_echo_into(shown.text, sizeof shown.text / 2, path, strlen(path));
    return shown;
}

static bool cannot_save(dji_refusal *why, const char *path, const char *cause)
{
    return dji_refuse(why, "cannot save to %s: %s", show_path(path).text, cause);
}

static bool read_text(const char *path, dji_text *text, dji_refusal *why)
{
    /* One byte more than a save allows, so that the library sees a line that is too long. */
    line_reader *const reader = line_reader_open(path, DJI_SAVE_LINE_LIMIT + 1);
    line_status status = reader ? LINE_OK : LINE_FAILED;
    while (status == LINE_OK && text->length <= MOST_MEBIBYTES << 20) {
        text_line line;
        status = line_reader_next(reader, &line);
        if (status != LINE_END && status != LINE_FAILED) {
            dji_append(text, line.text, line.length);
            dji_append(text, "\n", line.ended);
        }
    }
    const int error = text->failed ? ENOMEM : errno;
    line_reader_free(reader);
    if (status == LINE_OK)
        return dji_refuse(why, "%s: it is larger than %d MiB", show_path(path).text,
                          MOST_MEBIBYTES);
    return (status != LINE_FAILED && !text->failed) ||
           dji_refuse(why, "%s: %s", show_path(path).text, strerror(error));
}

bool text_file_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool text_file_read(const char *path, dji_text *text, dji_refusal *why)
{
    return text_file_is_missing(path) || read_text(path, text, why);
}

/* A failure is reported under `name`. */
static bool write_text(const char *text, const char *path, const char *name, dji_refusal *why)
{
    const int error = text ? replace_file(path, text, strlen(text)) : ENOMEM;
    return error == 0 || cannot_save(why, name, strerror(error));
}

bool text_file_replace(const char *text, const char *path, dji_refusal *why)
{
    return write_text(text, path, path, why);
}

bool text_file_resolve(const char *name, char path[PATH_MAX], dji_refusal *why)
{
    const char *const home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    char named[PATH_MAX];
    struct stat file;
    if (snprintf(named, sizeof named, "%s%s", home ? home : "", home ? name + 1 : name) >= PATH_MAX)
        return cannot_save(why, name, strerror(ENAMETOOLONG));
    if (!realpath(named, path))
        memcpy(path, named, sizeof named);
    if (lstat(path, &file) != 0)
        return true;
    if (S_ISDIR(file.st_mode))
        return cannot_save(why, name, "it is a folder");
    if (S_ISLNK(file.st_mode))
        return cannot_save(why, name, "it is a link that leads to no file");
    if (!S_ISREG(file.st_mode))
        return cannot_save(why, name, "it is not an ordinary file");
    return access(path, W_OK) == 0 || cannot_save(why, name, strerror(errno));
}

dji_record *load_game(const dji_rules *rules, const char *path, dji_refusal *why)
{
    dji_text text = {0};
    dji_record *game = NULL;
    dji_refusal cause;
    if (read_text(path, &text, why) &&
        !(game = dji_save_read(rules, dji_string_of(&text), text.length, &cause)))
        dji_refuse(why, "%s: %s", show_path(path).text, cause.text);
    dji_text_free(&text);
    return game;
}

save_status save_session(const dji_session *session, const char *name, bool has_consent,
                         dji_refusal *why)
{
    static const char *const obstacles[][2] = {
        [DJI_FULLER_FILE] = {"it holds variations that would be lost"},
        [DJI_ANOTHERS_FILE] = {"it holds another game", "it holds another table"},
        [DJI_FOREIGN_FILE] = {"it exists and is not a saved game, so choose another name",
                              "it exists and is not a lesson's table, so choose another name"}};
    char path[PATH_MAX];
    dji_text text = {0};
    const bool is_read = text_file_resolve(name, path, why) && text_file_read(path, &text, why);
    const dji_owner owner =
        is_read && text.length > 0 ? dji_session_owner(session, text.bytes) : DJI_OWN_FILE;
    dji_text_free(&text);
    if (owner == DJI_FOREIGN_FILE || (owner != DJI_OWN_FILE && !has_consent)) {
        cannot_save(why, name, obstacles[owner][dji_session_view(session)->kind == DJI_LESSON]);
        return owner == DJI_FOREIGN_FILE ? SAVE_FAILED : SAVE_NEEDS_CONSENT;
    }
    dji_session_export(session, &text);
    const bool is_saved = is_read && write_text(dji_string_of(&text), path, name, why);
    dji_text_free(&text);
    return is_saved ? SAVE_DONE : SAVE_FAILED;
}
