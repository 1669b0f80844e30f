/* What a person's finished games of Connect Four add up to. */
#ifndef DJ_CORE_HISTORY_H
#define DJ_CORE_HISTORY_H

#include <core/connect4_game.h>
#include <core/review.h>

/* All that is worth knowing of one game. It holds no pointer, so it can be copied and cached. */
typedef struct dji_summary {
    int columns;
    int rows;
    char moves[DJ_MOVES_SIZE]; /* a character each, so "" for none */
    int given_moves;
    dj_result result;
    bool resigned;
    int who[2];                    /* X's, then O's */
    char names[2][DJI_NAME_SIZE];  /* as dji_connect4_name gives them */
    char labels[2][DJI_NAME_SIZE]; /* as dji_connect4_label gives them */
    dj_player person;              /* as dji_connect4_you gives it */

    bool is_reviewed;
    dji_accuracy accuracy[2];
} dji_summary;

/* Sums a game up, all but its accuracy. */
void dji_summarise(const dji_record *game, dji_summary *summary);

/* Whether its accuracy is still to be found. Only whole games on the standard board have one, since
 * only theirs can be compared. */
bool dji_summary_wants_review(const dji_summary *summary);

/* Finds it.
 * Pre: it is wanted, and the solver is for the standard board. */
dj_status dji_summary_review(dj_solver *solver, dji_budget *budget, dji_summary *summary);

/* A trend compares the newer and the older half of at most this many games. */
enum { DJI_TREND_GAMES = 20 };

/* How a person has done against one opponent. */
typedef struct dji_standing {
    int wins;
    int draws;
    int losses;
    dji_accuracy earlier; /* the turns of each half together */
    dji_accuracy recent;
} dji_standing;

/* Counts the games, given oldest first, that a person played from the empty board against `who`. */
dji_standing dji_standing_against(const dji_summary games[], size_t count, int who);

#endif
