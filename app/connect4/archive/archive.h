/* The games that were finished or put aside at a terminal, and their accuracies. */
#ifndef DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_H
#define DJ_APP_CONNECT4_ARCHIVE_ARCHIVE_H

#include <core/history.h>

#include <limits.h>
#include <time.h>

typedef struct archived_game {
    char name[NAME_MAX + 1];
    time_t ended;
    dji_record *record;
    bool is_reviewed;
    dji_accuracy turns[2]; /* X's, then O's */
} archived_game;

/* The games are in the order of their names, which is the oldest first. */
typedef struct archive {
    char folder[PATH_MAX];
    archived_game *games;
    int count;
    int unreadable; /* files that were left out, and reported */
} archive;

/* Post: on CLI_CONTINUE it must be closed; any other status has been reported. */
int archive_open(archive *self);
void archive_close(archive *self);

/* Finds the accuracies: in the cache, or else by reviews, the newest first. It starts no review
 * after some microseconds, or with 0 goes on to the end. */
dj_status archive_review(archive *self, int64_t microseconds);

#endif
