/* The file in which a book's scores pile up, so that the work survives a kill. Its lines are what
 * `connect4 solve` prints, with a header now and then, which is a comment to `solve`:
 *
 *     # dropjump scores 1 7x6
 *     44444441 -1
 *
 * A last line without its line end never counts, however valid it looks: "4453 -1" may be what is
 * left of "4453 -12". */
#ifndef DJ_APP_CONNECT4_BOOK_SCORE_FILE_H
#define DJ_APP_CONNECT4_BOOK_SCORE_FILE_H

#include "spot_check.h"

#include <dropjump/connect4/book.h>

#include <stdint.h>
#include <stdio.h>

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

#endif
