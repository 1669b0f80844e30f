/* Where the programs keep things for their user, by the XDG Base Directory Specification. */
#ifndef DJ_APP_SAVES_USER_FOLDERS_H
#define DJ_APP_SAVES_USER_FOLDERS_H

#include <core/rules.h>

#include <limits.h>

typedef enum user_folder { STATE_FOLDER, DATA_FOLDER, CACHE_FOLDER } user_folder;

/* The path of `name`, which may hold slashes, under dropjump/ in one of the folders. */
bool user_path(user_folder folder, const char *name, char path[PATH_MAX], dji_refusal *why);

/* The same, for a file that is about to be written: it makes the folders that lead to it. A failure
 * to do so shows, with its cause, when the file is written. */
bool user_path_to_write(user_folder folder, const char *name, char path[PATH_MAX],
                        dji_refusal *why);

#endif
