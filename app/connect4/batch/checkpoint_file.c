/* Keeps a search's checkpoint in a file: read when it begins, and replaced from time to time. */
#include "batch.h"

#include "cli.h"
#include "replace_file.h"

#include <core/platform.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* In microseconds. */
enum { SHORTEST_PAUSE = 250000, LONGEST_PAUSE = 180000000 };

static const char in_use[] = "another process is working on it";

static size_t read_bytes(void *in, void *buffer, size_t size)
{
    return fread(buffer, 1, size, in);
}

static void write_bytes(void *out, const void *bytes, size_t size)
{
    fwrite(bytes, 1, size, out);
}

static void hold(checkpoint_file *file, int lock)
{
    if (file->lock >= 0)
        close(file->lock);
    file->lock = lock;
}

/* Locks what is at the path now, unless another process has. */
static bool claim(checkpoint_file *file)
{
    hold(file, open(file->target, O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return file->lock < 0 || flock(file->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

typedef struct writing {
    const dji_checkpoint *work;
    int *lock;
} writing;

/* The new file is locked already, and stays so while it has a descriptor. */
static void write_work(const void *context, FILE *out)
{
    const writing *const job = context;
    dji_checkpoint_write(job->work, write_bytes, out);
    *job->lock = fcntl(fileno(out), F_DUPFD_CLOEXEC, 0);
}

/* A kill loses at most a fifth of the run, and never more than three minutes; but writing is kept
 * to about a tenth of the time. */
static void save(checkpoint_file *file)
{
    const int64_t before = dji_clock();
    int lock = -1;
    const writing job = {file->work, &lock};
    const int error = claim(file) ? replace_file_with(file->target, write_work, &job) : EBUSY;
    hold(file, lock);
    const char *const reason = error == EBUSY ? in_use : strerror(error);
    if (error && !file->due)
        cli_fatal("cannot write %s: %s", file->path, reason); /* no work has been done yet */
    if (error && !file->failed)
        cli_error("cannot write %s: %s", file->path, reason);
    file->failed = error != 0;

    const int64_t now = dji_clock();
    int64_t pause = (now - file->opened) / 4;
    pause = pause > 10 * (now - before) ? pause : 10 * (now - before);
    pause = pause > SHORTEST_PAUSE ? pause : SHORTEST_PAUSE;
    file->due = now + (pause < LONGEST_PAUSE ? pause : LONGEST_PAUSE);
}

/* Returns the reason for refusing what is at the path, or NULL. */
static const char *load(checkpoint_file *file)
{
    struct stat status;
    if (stat(file->path, &status) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "this is not a regular file";
    if (!claim(file))
        return in_use;
    FILE *const in = fopen(file->path, "rb");
    if (!in)
        return strerror(errno);
    const char *reason = dji_checkpoint_read(file->work, (size_t)status.st_size, read_bytes, in);
    reason = ferror(in) ? strerror(errno) : reason;
    fclose(in);
    return reason;
}

/* Writing at once shows now, and not hours later, whether the file can be written. */
void checkpoint_file_open(checkpoint_file *file, const char *path, dj_solver *solver,
                          const dj_board *board)
{
    *file = (checkpoint_file){
        .path = path, .lock = -1, .work = dji_checkpoint_new(solver, board), .opened = dji_clock()};
    if (!realpath(path, file->target))
        snprintf(file->target, sizeof file->target, "%s", path);
    const char *const reason = file->work ? load(file) : dj_status_message(DJ_NO_MEMORY);
    if (reason)
        cli_fatal("%s: %s", path, reason);
    save(file);
}

void checkpoint_file_tend(checkpoint_file *file)
{
    if (file->work && dji_clock() >= file->due)
        save(file);
}

bool checkpoint_file_close(checkpoint_file *file)
{
    if (!file->work)
        return true;
    save(file);
    hold(file, -1);
    dji_checkpoint_free(file->work);
    file->work = NULL;
    return !file->failed;
}
