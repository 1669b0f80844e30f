/* Reads and writes the file of progress in puzzles. */
#include "progress_file.h"

#include "text_file.h"
#include "user_folders.h"

#include <errno.h>
#include <unistd.h>

static const char name[] = "puzzles";

static bool read_progress(void *into, dji_line_source source, void *context, dji_refusal *why)
{
    return dji_puzzle_progress_read_lines(source, context, into, why);
}

bool progress_file_read(dji_puzzle_progress *progress, dji_refusal *why)
{
    char path[PATH_MAX];
    if (!user_path(DATA_FOLDER, name, path, why))
        return false;
    if (access(path, F_OK) == 0 || errno != ENOENT)
        return text_file_load(path, read_progress, progress, why);
    *progress = dji_puzzle_progress_new();
    return true;
}

bool progress_file_write(const dji_puzzle_progress *progress, dji_refusal *why)
{
    char path[PATH_MAX];
    return user_path_to_write(DATA_FOLDER, name, path, why) &&
           text_file_replace(dji_puzzle_progress_write(progress).text, path, why);
}
