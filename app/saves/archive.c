/* Names the files of the archive, as 20270131T184502.123456Z-4711.save: the time in UTC, and then
 * the number of the process, so that two games at once cannot take the same name. */
#include "archive.h"

#include "save_file.h"
#include "user_folders.h"

#include <unistd.h>

#define TIME_FORMAT "%Y%m%dT%H%M%S"

bool archive_add(const dji_record *game, dji_refusal *why)
{
    struct timespec now;
    struct tm parts;
    char second[sizeof "20270131T184502"] = "";
    clock_gettime(CLOCK_REALTIME, &now);
    if (gmtime_r(&now.tv_sec, &parts))
        strftime(second, sizeof second, TIME_FORMAT, &parts);
    const dji_phrase name = dji_phrase_of(ARCHIVE_FOLDER "/%s.%06ldZ-%ld.save", second,
                                          now.tv_nsec / 1000, (long)getpid());
    char path[PATH_MAX];
    return user_path_to_write(DATA_FOLDER, name.text, path, why) &&
           save_file_replace(game, path, why);
}

bool archive_time_of(const char *name, time_t *ended)
{
    struct tm parts = {0};
    if (!strptime(name, TIME_FORMAT, &parts))
        return false;
    *ended = timegm(&parts);
    return true;
}
