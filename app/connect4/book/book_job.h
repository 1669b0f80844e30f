/* What `connect4 book list` and `connect4 book build` do, once their options are read. */
#ifndef DJ_APP_CONNECT4_BOOK_BOOK_JOB_H
#define DJ_APP_CONNECT4_BOOK_BOOK_JOB_H

#include "shared_options.h"

#include <dropjump/connect4/book.h>

#include <stdint.h>
#include <stdio.h>

/* Catches the output of `solve --weak` in a score file. Its lines look like any others, and agree
 * with each other, so they would make a book that is silently wrong.
 *
 * What gives it away is a stretch of lines that hold only -1, 0 and 1. The lines of a stretch that
 * score 1 or -1 are solved again, the easiest first, until one is refuted or several are confirmed.
 */

typedef struct spot_check spot_check;

/* Starts a check of the file at `path`, with the options' size, threads and memory. It gives up on
 * a stretch after about `microseconds`. On NULL the reason has been printed. */
spot_check *spot_check_new(const char *path, const shared_options *options, int64_t microseconds);

/* Frees a check, or does nothing with NULL. */
void spot_check_free(spot_check *check);

/* Takes the file's next score. On false a score has been refuted, and that has been printed. */
bool spot_check_take(spot_check *check, uint64_t line, const dj_board *board, int score);

/* The same for the end of the file. A note names any long stretch that was too hard to check. */
bool spot_check_finish(spot_check *check);

/* The file in which a book's scores pile up, so that the work survives a kill. Its lines are what
 * `connect4 solve` prints, with a header now and then, which is a comment to `solve`:
 *
 *     # dropjump scores 1 7x6
 *     44444441 -1
 *
 * A last line without its line end never counts, however valid it looks: "4453 -1" may be what is
 * left of "4453 -12". */

/* Set `path` and `board`, and leave the rest zero. */
typedef struct score_file {
    const char *path;
    dj_board *board; /* of the book's size; every function here uses it as scratch space */

    FILE *out;                /* once it is claimed, unless there is an obstacle */
    const char *obstacle;     /* why nothing can be appended, or NULL */
    bool has_header;          /* the rest is what reading found */
    uint64_t unfinished_line; /* the number of a half-written last line, or 0 */
    uint64_t unfinished_at;   /* where that line starts, in bytes */
} score_file;

/* Keeps other builds away from the file until it is closed, waiting for any that has it, and
 * creates it if need be. A file that can only be read is no failure yet. */
void score_file_claim(score_file *scores);

/* Gives every score in the file to the builder, and to the check unless that is NULL. A file that
 * does not exist has no scores yet.
 * Post: on false the lines at fault have been reported. */
bool score_file_read(score_file *scores, dj_book_builder *builder, spot_check *check);

/* Makes the file ready for more lines: cuts off a half-written one, and adds a header if it has
 * none.
 * Pre:  it has been claimed and read.
 * Post: on true `out` appends to it; on false the reason has been printed. */
bool score_file_prepare(score_file *scores);

/* Finds the first line that gives the score of a position or of its mirror image.
 * Pre:  `position` is not the file's own board.
 * Post: its number, or 0 if there is none or the file cannot be read again. */
uint64_t score_file_find(score_file *scores, const dj_board *position);

/* Gives up the claim, if there is one. */
void score_file_close(score_file *scores);

typedef enum score_line_kind {
    SCORE_LINE_SCORE,
    SCORE_LINE_HEADER,
    SCORE_LINE_NOTHING, /* blank, a comment, or a position that was not solved */
    SCORE_LINE_BAD,
    SCORE_LINE_FOREIGN /* after it, no line can be trusted */
} score_line_kind;

typedef struct score_line {
    score_line_kind kind;
    int score;
    char fault[256]; /* why it is bad or foreign */
} score_line;

/* Reads a whole line, whose text it cuts up as it goes. The board's size is the one expected.
 * Post: for SCORE_LINE_SCORE the board holds the position. */
score_line read_score_line(char *text, dj_board *board);

/* Whether a text could be what a kill or a power cut left of a line, as most text that belongs in
 * some other kind of file could not. */
bool could_begin_score_line(const char *text);

/* --- The job --- */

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
