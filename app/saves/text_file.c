/* Stored text on disk. */
#include "text_file.h"

#include "line_reader.h"
#include "replace_file.h"

#include <core/echo.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Paths are often longer than dji_echo allows. */
typedef struct shown_path {
    char text[sizeof(dji_refusal) / 2];
} shown_path;

static shown_path show_path(const char *path)
{
    shown_path shown;
    dji_echo_into(shown.text, sizeof shown.text, path, strlen(path));
    return shown;
}

static bool cannot_save(dji_refusal *why, const char *path, const char *cause)
{
    return dji_refuse(why, "cannot save to %s: %s", show_path(path).text, cause);
}

/* A file as a dji_line_source. */
typedef struct file_lines {
    line_reader *reader; /* NULL if it could not be opened */
    int error;           /* an errno, once opening or reading has failed */
} file_lines;

/* One byte more than a save allows, so that the library sees a line that is too long. */
static file_lines open_lines(const char *path)
{
    line_reader *const reader = line_reader_open(path, DJI_SAVE_LINE_LIMIT + 1);
    return (file_lines){reader, reader ? 0 : errno};
}

static bool next_line(void *context, dji_line *line)
{
    file_lines *const file = context;
    text_line read;
    const line_status status = line_reader_next(file->reader, &read);
    if (status == LINE_FAILED)
        file->error = errno;
    if (status == LINE_FAILED || status == LINE_END)
        return false;
    *line = (dji_line){read.text, read.length, read.ended};
    return true;
}

bool text_file_load(const char *path, text_reader read, void *into, dji_refusal *why)
{
    file_lines file = open_lines(path);
    dji_refusal cause;
    const bool accepted = file.reader && read(into, next_line, &file, &cause);
    line_reader_free(file.reader);
    if (accepted && file.error == 0)
        return true;
    return dji_refuse(why, "%s: %s", show_path(path).text,
                      file.error ? strerror(file.error) : cause.text);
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

/* Why what is at `path` must not be replaced, or NULL if it may be. */
static const char *reason_to_keep(const char *path, const file_kind *kind)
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
    file_lines lines = open_lines(path);
    if (!lines.reader)
        return strerror(lines.error);
    const bool is_of_kind = kind->is_recognised(next_line, &lines);
    line_reader_free(lines.reader);
    return is_of_kind ? NULL : kind->objection;
}

bool text_file_path(const char *name, char path[PATH_MAX])
{
    const char *const home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    return snprintf(path, PATH_MAX, "%s%s", home ? home : "", home ? name + 1 : name) < PATH_MAX;
}

bool text_file_save_as(const char *text, const file_kind *kind, const char *name, dji_refusal *why)
{
    char named[PATH_MAX];
    if (!text_file_path(name, named))
        return cannot_save(why, name, strerror(ENAMETOOLONG));

    char resolved[PATH_MAX];
    const char *const path = realpath(named, resolved) ? resolved : named;
    const char *const objection = reason_to_keep(path, kind);
    return objection ? cannot_save(why, name, objection) : write_text(text, path, name, why);
}
