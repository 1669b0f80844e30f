/* Writes an opening book to disk, and never over a file of another kind. */
#include "book_output.h"

#include "book_file.h"
#include "cli.h"
#include "replace_file.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *reason_to_keep(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (!S_ISREG(old.st_mode))
        return "it is not an ordinary file";
    FILE *const file = fopen(path, "r+b");
    if (!file)
        return strerror(errno);
    char start[BUFSIZ];
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return size == 0 || begins_a_book(start, size)
               ? NULL
               : "it exists and is not an opening book, so choose another name";
}

/* The file that a link leads to is the one to replace, not the link. */
static void resolve(const char *path, char resolved[PATH_MAX])
{
    if (!realpath(path, resolved))
        snprintf(resolved, PATH_MAX, "%s", path);
}

bool can_write_book_file(const char *path)
{
    char resolved[PATH_MAX];
    resolve(path, resolved);
    const char *reason = reason_to_keep(path);
    if (!reason && (*path == '\0' || path[strlen(path) - 1] == '/'))
        reason = "it is not the name of a file";
    if (!reason && access(dirname(resolved), W_OK | X_OK) != 0)
        reason = strerror(errno);
    if (reason)
        cli_error("cannot write %s: %s", path, reason);
    return !reason;
}

bool write_book_file(const char *path, const dj_book *book)
{
    if (!can_write_book_file(path))
        return false;
    char resolved[PATH_MAX];
    resolve(path, resolved);
    size_t size = 0;
    const void *const bytes = dj_book_bytes(book, &size);
    const int error = replace_file(resolved, bytes, size);
    if (error)
        cli_error("cannot write %s: %s", path, strerror(error));
    return !error;
}
