/* The sentences that the line mode, the full screen and `solve` have in common. */
#ifndef APP_COINJUMP_WORDING_H
#define APP_COINJUMP_WORDING_H

#include "advice.h"
#include "short_text.h"

#define NO_SOLUTION_WORDS "This row has no solution, however it is played."
#define FATAL_MOVE_WORDS "That move makes the goal unreachable."
#define UNJUDGED_MOVE_WORDS "This row has too many states to judge that move."

/* "1 move", "8 moves".
 * Pre:  `noun` takes an s in the plural.
 * Post: no full stop. */
phrase word_count(int count, const char *noun);

/* "4 slides and 4 jumps".
 * Pre:  none.
 * Post: no full stop. */
phrase word_tally(tally moves);

/* "X slides from 1 to 2", "O jumps from 3 to 1".
 * Pre:  the move is legal on some row.
 * Post: no full stop. */
phrase word_move(game_move move);

/* A hint, without its move: the moves left, or how many to undo.
 * Pre:  none.
 * Post: whole sentences. */
phrase word_advice(advice given);

/* How a solved game compares with the shortest, which find_best_game gave with this status.
 * Pre:  none.
 * Post: one sentence. */
phrase word_comparison(tally played, dj_status status, tally best);

#endif
