/* A grade's totals, in words and as JSON. */
#ifndef DJ_APP_CONNECT4_BOTS_GRADE_REPORT_H
#define DJ_APP_CONNECT4_BOTS_GRADE_REPORT_H

#include "grade.h"

/* Marks in decisive positions. */
typedef struct marks {
    int decisive;
    int kept;
    int best;
    double random_kept; /* what a random mover would get on average */
    double random_best;
} marks;

/* A move that gave away some of the outcome. */
typedef struct grade_error {
    char moves[DJ_MOVES_SIZE];
    dj_ply ply;
    int horizon;    /* the plies until the win that it missed or the loss that it allowed */
    dji_phrase why; /* "" if an interrupt left no time */
} grade_error;

typedef struct grade_tally {
    int positions;
    int unproven;
    int forfeits;
    marks by_ply[DJ_MAX_CELLS];
    int error_count;
    grade_error errors[MAX_WORST + 1]; /* the worst first */
} grade_tally;

void add_marks(marks *sum, const marks *more);

/* Returns false for want of memory, which has been reported. */
bool grade_report(const grade_options *options, const grade_tally *tally);

#endif
