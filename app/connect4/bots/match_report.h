/* A match's totals, in words and as JSON. */
#ifndef DJ_APP_CONNECT4_BOTS_MATCH_REPORT_H
#define DJ_APP_CONNECT4_BOTS_MATCH_REPORT_H

#include "match.h"

/* From the first player's side. The arrays are by player. */
typedef struct match_tally {
    int games;
    int wins;
    int draws;
    int losses;
    pentanomial results;
    int forfeits[2];
    dji_accuracy accuracy[2];
} match_tally;

/* Counts the two games of an opening. */
void match_tally_pair(match_tally *tally, const match_game *first, const match_game *second);

void match_show_progress(const match_options *options, const match_tally *tally);

/* Returns false for want of memory, which has been reported.
 * Pre: a pair has been counted. */
bool match_report(const match_options *options, const match_tally *tally);

#endif
