/* Replaces a file by way of a temporary one, a sync and a rename.
 *
 * A writer locks its temporary file, and the system drops the lock however the writer ends. So one
 * that is not locked was left by a kill or a crash, and the next writer in that folder removes it.
 */
#include "replace_file.h"

#include <core/span.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_PERMISSIONS = 0666, NAME_ATTEMPTS = 100 };

/* The length of a path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static bool is_temporary_name(const char *name)
{
    int length = 0;
    return sscanf(name, ".dropjump-%*[0-9]-%*[0-9].tmp%n", &length) == 0 && length > 0 &&
           name[length] == '\0';
}

/* Whether the name still leads to the open file. Only the holder of the lock may change that. */
static bool is_named(int fd, int folder, const char *name)
{
    struct stat opened;
    struct stat named;
    return fstat(fd, &opened) == 0 && fstatat(folder, name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

static void remove_abandoned_files(DIR *folder)
{
    const int at = dirfd(folder);
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!is_temporary_name(entry->d_name))
            continue;
        const int fd = openat(at, entry->d_name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0)
            continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 && is_named(fd, at, entry->d_name))
            unlinkat(at, entry->d_name, 0);
        close(fd);
    }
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
        if (fd < 0 && errno == EEXIST)
            continue;
        /* Until it is locked, another writer may take it for abandoned. Where the file system has
         * no locks, nobody does. */
        if (fd < 0 || flock(fd, LOCK_EX) != 0 || is_named(fd, AT_FDCWD, temporary))
            return fd;
        close(fd);
    }
    return -1;
}

/* Returns 0 or an errno. The file is closed last, so that its lock outlasts its temporary name. */
static int write_then_rename(const char *path, file_writer writer, const void *context)
{
    char temporary[PATH_MAX];
    const int fd = create_temporary(path, temporary);
    if (fd < 0)
        return errno;
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & PERMISSION_BITS);
    FILE *const out = fdopen(fd, "w");
    if (out)
        writer(context, out);
    const bool is_written = out && fflush(out) == 0 && !ferror(out) && fsync(fd) == 0;
    const int error = is_written && rename(temporary, path) == 0 ? 0 : errno;
    if (error != 0)
        unlink(temporary);
    (void)(out ? fclose(out) : close(fd));
    return error;
}

int replace_file_with(const char *path, file_writer writer, const void *context)
{
    /* Ctrl-C waits, so that it neither loses the contents nor leaves the temporary file behind. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s.", folder_length(path), path);
    DIR *const folder = opendir(name); /* if it cannot be read, the file is whole anyway */
    if (folder)
        remove_abandoned_files(folder);
    const int error = write_then_rename(path, writer, context);
    if (folder) {
        fsync(dirfd(folder)); /* so that the rename outlasts a power cut */
        closedir(folder);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

static void write_block(const void *context, FILE *out)
{
    const dji_span *const contents = context;
    fwrite(contents->at, 1, dji_span_length(*contents), out);
}

int replace_file(const char *path, const void *bytes, size_t size)
{
    return replace_file_with(path, write_block, &(dji_span){bytes, (const char *)bytes + size});
}
