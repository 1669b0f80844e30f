/* Saved games on disk. */
#include "play/save.h"

#include "echo.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_PERMISSIONS = 0666, NAME_ATTEMPTS = 100 };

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

/* The length of a path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* The file lies beside `path`, because a rename is atomic only within one file system. Unlike
 * mkstemp, open lets the user's umask decide who may read it. */
static int create_temporary(const char *path, char temporary[PATH_MAX])
{
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        if (snprintf(temporary, PATH_MAX, "%.*s.dropjump-%ld-%d.tmp", folder_length(path), path,
                     (long)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            break;
        }
        const int fd =
            open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_PERMISSIONS);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
    return -1;
}

/* Closes `fd`, and returns 0 or an errno. */
static int write_and_sync(const game_record *game, int fd)
{
    FILE *const out = fdopen(fd, "w");
    if (!out) {
        close(fd);
        return ENOMEM;
    }
    save_write(game, out);
    const int error = fflush(out) != 0 || ferror(out) || fsync(fd) != 0 ? errno : 0;
    return fclose(out) != 0 && error == 0 ? errno : error;
}

/* Makes the rename outlast a power cut. Some file systems cannot, and the save is whole anyway. */
static void sync_folder(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

/* Returns 0 or an errno. */
static int write_then_rename(const game_record *game, const char *path)
{
    char temporary[PATH_MAX];
    const int fd = create_temporary(path, temporary);
    if (fd < 0)
        return errno;
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & PERMISSION_BITS);
    int error = write_and_sync(game, fd);
    if (error == 0 && rename(temporary, path) != 0)
        error = errno;
    if (error == 0)
        sync_folder(path);
    else
        unlink(temporary);
    return error;
}

bool save_replace(const game_record *game, const char *path, refusal *why)
{
    /* Ctrl-C waits, so that it neither loses the move nor leaves the temporary file behind. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int error = write_then_rename(game, path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
    return objection ? cannot_save(why, name, objection) : save_replace(game, path, why);
}
