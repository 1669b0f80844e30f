/* Writes a file so that no kill, crash or full disk can leave half of it. */
#ifndef DJ_APP_CLI_REPLACE_FILE_H
#define DJ_APP_CLI_REPLACE_FILE_H

#include <stddef.h>
#include <stdio.h>

typedef void (*file_writer)(const void *context, FILE *out);

/* Makes `path` hold these bytes, or what a function writes. A file that is there keeps its
 * permissions. Temporary files that a killed writer left in the same folder are removed.
 * The function's stream is under an exclusive flock.
 * Pre:  whatever is at `path` may be replaced, even if it is a link or a device.
 * Post: returns 0 or an errno. Either way `path` holds its old contents or all of the new. */
int replace_file(const char *path, const void *bytes, size_t size);
int replace_file_with(const char *path, file_writer writer, const void *context);

#endif
