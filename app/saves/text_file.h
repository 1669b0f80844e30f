/* Files of text, such as saves, that no crash can damage. */
#ifndef DJ_APP_SAVES_TEXT_FILE_H
#define DJ_APP_SAVES_TEXT_FILE_H

#include <core/save.h>

#include <limits.h>

typedef bool (*text_reader)(void *into, dji_line_source source, void *context, dji_refusal *why);

/* Gives a file's lines to `read`, in any encoding that line_reader knows.
 * Post: a reason begins with the path. */
bool text_file_load(const char *path, text_reader read, void *into, dji_refusal *why);

/* Writes to a temporary file, syncs it, and renames it to `path`. A `text` that is NULL stands for
 * want of memory.
 * Post: whatever happens, a kill included, `path` holds its old contents or all of the new. */
bool text_file_replace(const char *text, const char *path, dji_refusal *why);

typedef struct file_kind {
    bool (*is_recognised)(dji_line_source source, void *context);
    const char *objection; /* to replacing a file that is not */
} file_kind;

/* The same for a file that a user named: "~/" is their home, and a link is followed.
 * Post: a file that is neither empty nor of this kind is refused and left alone. */
bool text_file_save_as(const char *text, const file_kind *kind, const char *name, dji_refusal *why);

/* The path that such a name stands for. Returns false if it is too long. */
bool text_file_path(const char *name, char path[PATH_MAX]);

#endif
