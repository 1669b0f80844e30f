/* The scores that `connect4 book list` and `connect4 book build` work from. */
#ifndef DJ_APP_CONNECT4_BOOK_BOOK_JOB_H
#define DJ_APP_CONNECT4_BOOK_BOOK_JOB_H

#include "shared_options.h"

#include <core/board.h>
#include <core/budget.h>

#include <stdio.h>

typedef struct book_job {
    shared_options options;
    int plies;
    int64_t weak_check; /* in microseconds */
    const char *scores_path;
    const char *out_path;     /* of the book; only for building */
    dj_book_builder *builder; /* with no scores at first */
    dj_board board;           /* the position in hand */

    FILE *scores;             /* to append to, once it is claimed */
    const char *obstacle;     /* why nothing can be appended, or NULL */
    bool has_header;          /* the rest is what reading the scores found */
    uint64_t unfinished_line; /* the number of a half-written last line, or 0 */
    uint64_t unfinished_at;   /* where that line starts, in bytes */
} book_job;

/* --- Catches the output of `solve --weak` in a score file (spot_check.c) --- */

enum { GROUP_SIZE = 16 }; /* a stretch with more suspects is checked a group at a time */

/* A line that scores 1 or -1. A weak 0 is exact, so it needs no check. */
typedef struct suspect {
    uint64_t line;
    int score;
    bool confirmed;
    dj_board board;
} suspect;

/* Set the first two, and leave the rest zero. */
typedef struct spot_check {
    book_job *job; /* whose `weak_check` is halved whenever it runs out, to waste little time */
    dj_solver *solver;

    dji_budget short_stretches;
    bool has_larger_score; /* anywhere in the file so far */
    uint64_t stretch;      /* the length of the one in hand */
    suspect group[GROUP_SIZE];
    int suspects;
    int confirmed;
    uint64_t unchecked; /* lines of long stretches, and the first and the last of them */
    uint64_t first_unchecked;
    uint64_t last_unchecked;
} spot_check;

/* Takes the file's next score, which is that of the job's board. Refuting one ends the process. */
void spot_check_take(spot_check *check, uint64_t line, int score);

/* The same for the end of the file. A note names any long stretch that was too hard to check. */
void spot_check_finish(spot_check *check);

/* --- The score file (score_file.c) --- */

/* Keeps other builds away from the file until it is closed, waiting for any that has it, and
 * creates it if need be. A file that can only be read is no failure yet. */
void claim_scores(book_job *job);

/* Gives every score in the file to the builder, and to the check unless that is NULL. A file that
 * does not exist has no scores yet.
 * Post: on false the lines at fault have been reported. */
bool read_scores(book_job *job, spot_check *check);

/* Makes the file ready for more lines, or ends the process: cuts off a half-written one, and adds a
 * header if it has none.
 * Pre: it has been claimed and read. */
void prepare_scores(book_job *job);

/* The number of the first line that gives the score of the job's board or of its mirror image; or 0
 * if there is none, or the file cannot be read again. */
uint64_t find_score(const book_job *job);

#endif
