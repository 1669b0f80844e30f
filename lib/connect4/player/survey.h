/* What is proven so far of each column of a position, and the ways to prove more. Hints, the review
 * and the upper levels all work by narrowing these bounds until they know enough. */
#ifndef DJ_LIB_PLAYER_SURVEY_H
#define DJ_LIB_PLAYER_SURVEY_H

#include "connect4/player/lookahead.h"
#include "connect4/player/ration.h"
#include "connect4/scores.h"

/* More than dji_look_ahead reaches, unless the board is narrow or nearly full. */
enum { FULL_SIGHT = 24 };

typedef struct {
    dj_bounds scores[DJ_MAX_COLUMNS]; /* as in dj_hint */
} survey;

typedef enum { UNTIL_BEST_KNOWN, UNTIL_ALL_KNOWN } survey_goal;

/* Whether bounds fix the score, and whether they fix at least its sign.
 * Pre:  none.
 * Post: the first implies the second. */
static inline bool is_exact(dj_bounds score)
{
    return score.lower == score.upper;
}

static inline bool has_outcome(dj_bounds score)
{
    return outcome_of(score.lower) == outcome_of(score.upper);
}

/* Starts a survey with what a glance of a few moves shows.
 * Pre:  the game is not over.
 * Post: DJ_OK or DJ_CANCELLED. */
dj_status dji_survey_begin(dj_solver *solver, const dj_board *board, survey *known);

/* Adds one fact about a column.
 * Pre:  the column can be played.
 * Post: its bounds are no wider than before, and still in order even if a wrong book made the fact
 *       untrue. */
void dji_survey_narrow(survey *known, int column, dj_bounds score);

/* Tries to find the best columns, or the score of one, with one part in `parts` of the allowance.
 * Pre:  the survey is of this board; the column can be played.
 * Post: running out of time is no failure: it gives DJ_OK, with the survey unchanged. */
dj_status dji_survey_best(ration *work, int parts, const dj_board *board, dj_strength strength,
                          survey *known);
dj_status dji_survey_column(ration *work, int parts, const dj_board *board, int column,
                            survey *known);

/* Proves more until the goal is met or the allowance spent.
 * Pre:  the survey is of this board.
 * Post: as for dji_survey_best. */
dj_status dji_survey_pursue(ration *work, const dj_board *board, survey_goal goal, survey *known);

/* Looks ahead among the columns worth a thought, and keeps what that proves.
 * Pre:  the survey is of this board.
 * Post: DJ_OK or DJ_CANCELLED. `seen` has no column that was known to be worse than another, and
 *       only proven wins if there were any. */
dj_status dji_survey_look(dj_solver *solver, const dj_board *board, int sight, survey *known,
                          outlook *seen);

/* The score of the position itself.
 * Pre:  none.
 * Post: each bound is the highest of the columns'. */
dj_bounds dji_survey_score(const survey *known);

/* The columns that are proven to score at least `score`.
 * Pre:  `score` is more than DJ_NO_SCORE.
 * Post: they can all be played. */
column_set dji_survey_reaching(const survey *known, int score);

/* The columns that no other can beat.
 * Pre:  none.
 * Post: empty if none is proven so. */
column_set dji_survey_unbeaten(const survey *known);

/* Whether it is known of every column whether it is among the best.
 * Pre:  none.
 * Post: if so, dji_survey_unbeaten gives them all. */
bool dji_survey_knows_best(const survey *known);

#endif
