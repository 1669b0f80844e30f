/* What `connect4 book list` and `connect4 book build` do, once their options are read. */
#ifndef DJ_APP_CONNECT4_BOOK_BOOK_JOB_H
#define DJ_APP_CONNECT4_BOOK_BOOK_JOB_H

#include "score_file.h"
#include "shared_options.h"

typedef struct book_job {
    shared_options options;
    int plies;
    int64_t weak_check;       /* in microseconds */
    dj_book_builder *builder; /* with no scores at first */
    score_file scores;
    const char *out_path; /* of the book; only for building */
} book_job;

/* Prints the positions that the score file still lacks, and returns the exit status. */
int list_missing_positions(book_job *job);

/* Solves those positions, appends them to the score file, writes the book, and returns the exit
 * status. The caller closes the score file. */
int build_book(book_job *job);

#endif
