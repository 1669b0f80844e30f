/* One line of a score file, which is what `connect4 solve` prints, with a header now and then:
 *
 *     # dropjump scores 1 7x6
 *     44444441 -1
 */
#ifndef DJ_APP_CONNECT4_BOOK_SCORE_LINE_H
#define DJ_APP_CONNECT4_BOOK_SCORE_LINE_H

#include <dropjump/connect4/board.h>

#include <stdio.h>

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

/* Whether a text could be what a kill or a power cut left of a line.
 * Post: false for most text that belongs in some other kind of file. */
bool could_begin_score_line(const char *text);

/* Writes the header for a board's size.
 * Post: it is a comment to `connect4 solve`. */
void print_score_header(FILE *out, const dj_board *board);

#endif
