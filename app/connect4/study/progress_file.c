/* Reads and writes the file of progress in puzzles. */
#include "progress_file.h"

#include "text_file.h"
#include "user_folders.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char name[] = "puzzles";

/* The text is short, so its lines are joined again; what does not fit is no part of it. */
static bool read_progress(void *into, dji_line_source source, void *context, dji_refusal *why)
{
    char text[4096];
    size_t size = 0;
    for (dji_line line; source(context, &line) && size + line.length < sizeof text;) {
        memcpy(text + size, line.text, line.length);
        size += line.length;
        text[size++] = '\n';
    }
    return dji_puzzle_progress_read(text, size, into, why);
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
