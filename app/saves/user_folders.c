/* Finds the user's folders. */
#include "user_folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *variable;
    const char *below_home;
} folders[] = {[STATE_FOLDER] = {"XDG_STATE_HOME", "/.local/state"},
               [DATA_FOLDER] = {"XDG_DATA_HOME", "/.local/share"},
               [CACHE_FOLDER] = {"XDG_CACHE_HOME", "/.cache"}};

/* The specification has a relative path ignored. */
bool user_path(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why)
{
    const char *base = getenv(folders[folder].variable);
    const char *below = "";
    if (!base || base[0] != '/') {
        base = getenv("HOME");
        below = folders[folder].below_home;
    }
    if (!base || base[0] == '\0')
        return dji_refuse(why, "neither %s nor HOME is set", folders[folder].variable);
    return snprintf(path, PATH_MAX, "%s%s/dropjump/%s", base, below, name) < PATH_MAX ||
           dji_refuse(why, "the path in %s or HOME is too long", folders[folder].variable);
}

bool user_path_to_write(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why)
{
    if (!user_path(folder, name, path, why))
        return false;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    return true;
}
