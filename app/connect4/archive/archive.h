/* The archive: the games that were finished or put aside at a terminal. */
#ifndef DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_H
#define DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_H

#include <core/record.h>
#include <core/review.h>

#include <limits.h>
#include <time.h>

typedef struct archived_game {
    char name[NAME_MAX + 1];
    time_t ended;
    dji_record *record;
    bool is_reviewed;
    dji_accuracy turns[2]; /* X's, then O's */
} archived_game;

typedef struct archive {
    char folder[PATH_MAX];
    archived_game *games; /* in the order of their names, which is the oldest first */
    int count;
    int unreadable; /* files that were left out, and reported */
} archive;

/* Reads every game into a zeroed archive.
 * Post: the process has ended if the folder cannot be listed. */
void read_archive(archive *self);

/* Finds the accuracies: in the cache, or else by reviews, the newest first. It starts no review
 * after some microseconds, or with 0 goes on to the end. */
void rate_games(archive *self, int64_t microseconds);

#endif
