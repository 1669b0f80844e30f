/* Replaces a file by way of a temporary one, a sync and a rename. */
#include "replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_PERMISSIONS = 0666, NAME_ATTEMPTS = 100 };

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
static int write_and_sync(int fd, file_writer writer, const void *context)
{
    FILE *const out = fdopen(fd, "w");
    if (!out) {
        close(fd);
        return ENOMEM;
    }
    writer(context, out);
    const int error = fflush(out) != 0 || ferror(out) || fsync(fd) != 0 ? errno : 0;
    return fclose(out) != 0 && error == 0 ? errno : error;
}

/* Makes the rename outlast a power cut. Some file systems cannot, and the file is whole anyway. */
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
static int write_then_rename(const char *path, file_writer writer, const void *context)
{
    char temporary[PATH_MAX];
    const int fd = create_temporary(path, temporary);
    if (fd < 0)
        return errno;
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(fd, old.st_mode & PERMISSION_BITS);
    int error = write_and_sync(fd, writer, context);
    if (error == 0 && rename(temporary, path) != 0)
        error = errno;
    if (error == 0)
        sync_folder(path);
    else
        unlink(temporary);
    return error;
}

int replace_file_with(const char *path, file_writer writer, const void *context)
{
    /* Ctrl-C waits, so that it neither loses the contents nor leaves the temporary file behind. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int error = write_then_rename(path, writer, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

typedef struct block {
    const void *bytes;
    size_t size;
} block;

static void write_block(const void *context, FILE *out)
{
    const block *const contents = context;
    fwrite(contents->bytes, 1, contents->size, out);
}

int replace_file(const char *path, const void *bytes, size_t size)
{
    return replace_file_with(path, write_block, &(block){bytes, size});
}
