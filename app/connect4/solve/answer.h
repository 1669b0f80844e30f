/* What is asked about each position, and the line that answers it. */
#ifndef CONNECT4_SOLVE_ANSWER_H
#define CONNECT4_SOLVE_ANSWER_H

#include "formats/record.h"

#include <dropjump/connect4/solver.h>

/* No line is longer than this. */
enum { ANSWER_SIZE = 1280 };

/* All zeros asks for "POSITION SCORE". */
typedef struct answer_style {
    dj_strength strength;
    bool each_move;
    bool json;
    bool stats;
} answer_style;

typedef enum answer_kind { ANSWER_KNOWN, ANSWER_UNKNOWN, ANSWER_ERROR } answer_kind;

/* What a search is about, if not the position after a column, which stands for itself. */
enum { SUBJECT_POSITION = -1, SUBJECT_BEST_COLUMNS = -2 };

typedef struct answer {
    answer_kind kind;
    record_report report; /* with an error, unless the answer is known */
    int subject;          /* of the search in progress, for the solver's watcher */
    int score;
    int columns; /* of the board */
    int rows;
    int scores[DJ_MAX_COLUMNS];
    uint32_t best; /* a bit for each column */
    uint64_t nodes;
    int64_t microseconds;
} answer;

/* Searches for as much as the style needs.
 * Pre:  *found has the board's name and size.
 * Post: false if the search was cancelled; otherwise *found is complete. The board and the
 *       solver's options are as they were. */
bool find_answer(dj_solver *solver, dj_board *board, answer_style style, answer *found);

/* Writes the answer as one line, with its newline.
 * Pre:  none.
 * Post: returns its length, or 0 if memory ran out. It has no final NUL. */
size_t format_answer(const answer *found, answer_style style, char line[ANSWER_SIZE]);

#endif
