/* A summary of each game in the archive. Only those that its cache lacks are read and reviewed. */
#ifndef DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_INDEX_H
#define DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_INDEX_H

#include <core/history.h>

#include <limits.h>

/* What tells one state of a file from another. */
typedef struct archived_file {
    char name[NAME_MAX + 1];
    int64_t size; /* or -1, if it was so new that another change might have kept the same time */
    int64_t modified; /* in seconds since 1970 */
} archived_file;

/* The games are in the order of their names, which is the oldest first. */
typedef struct archive_index {
    char folder[PATH_MAX - NAME_MAX - 1];
    size_t count;
    archived_file *files;
    dji_summary *games;
    size_t unreadable; /* files that were left out, and reported */
    bool is_ahead_of_cache;
} archive_index;

/* Post: on true it must be closed; on false the reason has been printed. */
bool archive_index_open(archive_index *index);
void archive_index_close(archive_index *index);

void archive_index_path(const archive_index *index, const char *name, char path[PATH_MAX]);

/* Finds the accuracies that are missing, the newest first. It starts no review after some
 * microseconds, or with 0 goes on to the end. */
dj_status archive_index_review(archive_index *index, int64_t microseconds);

/* Brings the cache up to date, if it can: a failure only costs time later. */
void archive_index_keep(archive_index *index);

/* --- The listing (archive_listing.c), on standard output --- */

/* Prints the last `rows` games, and the record against each opponent. */
void print_archive(const archive_index *index, size_t rows);

/* Returns the exit status. */
int print_archive_json(const archive_index *index);

#endif
