/* Keeps a search's checkpoint in a file. */
#include "checkpoint_file.h"

#include "cli.h"
#include "replace_file.h"

#include <core/platform.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* In microseconds. */
enum { SHORTEST_PAUSE = 250000, LONGEST_PAUSE = 180000000 };

static size_t read_bytes(void *in, void *buffer, size_t size)
{
    return fread(buffer, 1, size, in);
}

static void write_bytes(void *out, const void *bytes, size_t size)
{
    fwrite(bytes, 1, size, out);
}

static void write_work(const void *work, FILE *out)
{
    dji_checkpoint_write(work, write_bytes, out);
}

/* A kill loses at most a fifth of the run, and never more than three minutes; but writing is kept
 * to about a tenth of the time. */
static bool save(checkpoint_file *file)
{
    const int64_t before = dji_clock();
    const int error = replace_file_with(file->path, write_work, file->work);
    if (error && !file->failed)
        cli_error("cannot write %s: %s", file->path, strerror(error));
    file->failed = error != 0;

    const int64_t now = dji_clock();
    int64_t pause = (now - file->opened) / 4;
    pause = pause > 10 * (now - before) ? pause : 10 * (now - before);
    pause = pause > SHORTEST_PAUSE ? pause : SHORTEST_PAUSE;
    file->due = now + (pause < LONGEST_PAUSE ? pause : LONGEST_PAUSE);
    return !file->failed;
}

/* Returns the reason for refusing what is at the path, or NULL. */
static const char *load(const checkpoint_file *file)
{
    struct stat status;
    if (stat(file->path, &status) != 0)
        return errno == ENOENT ? NULL : strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "this is not a regular file";
    FILE *const in = fopen(file->path, "rb");
    if (!in)
        return strerror(errno);
    const char *reason = dji_checkpoint_read(file->work, (size_t)status.st_size, read_bytes, in);
    reason = ferror(in) ? strerror(errno) : reason;
    fclose(in);
    return reason;
}

/* Writing at once shows now, and not hours later, whether the file can be written. */
bool checkpoint_file_open(checkpoint_file *file, const char *path, dj_solver *solver,
                          const dj_board *board)
{
    *file = (checkpoint_file){path, dji_checkpoint_new(solver, board), dji_clock(), 0, false};
    const char *const reason = file->work ? load(file) : dj_status_message(DJ_NO_MEMORY);
    if (reason)
        cli_error("%s: %s", path, reason);
    else if (save(file))
        return true;
    dji_checkpoint_free(file->work);
    file->work = NULL;
    return false;
}

void checkpoint_file_tend(checkpoint_file *file)
{
    if (file->work && dji_clock() >= file->due)
        save(file);
}

bool checkpoint_file_close(checkpoint_file *file)
{
    const bool saved = !file->work || save(file);
    dji_checkpoint_free(file->work);
    file->work = NULL;
    return saved;
}
