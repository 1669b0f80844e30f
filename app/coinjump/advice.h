/* What the solver has to tell a player: hints, the coach's verdict and the best possible game.
 *
 * These functions only read the game's position, so the screen may run them on another thread, one
 * at a time. They give up soon after *cancel becomes true; `cancel` may be NULL. */
#ifndef APP_COINJUMP_ADVICE_H
#define APP_COINJUMP_ADVICE_H

#include "puzzle.h"

typedef enum prospect {
    PROSPECT_UNKNOWN,   /* the search reached its limit, or was cancelled */
    PROSPECT_SHORTEST,  /* the goal can be reached, in `moves` at best, beginning with `move` */
    PROSPECT_OPEN,      /* it can be reached in `moves`, beginning with `move`; perhaps in fewer */
    PROSPECT_DEAD,      /* it cannot be reached, but could be `moves` ago */
    PROSPECT_LONG_DEAD, /* it cannot be reached, nor could it until at least `moves` ago */
    PROSPECT_HOPELESS   /* it could never be reached */
} prospect;

typedef struct advice {
    prospect outlook;
    int moves;
    game_move move;
} advice;

/* Whether advice is a move to make.
 * Pre:  none.
 * Post: if so, its `moves` is at least 1. */
bool advice_has_move(advice given);

/* Finds the best move, or how far back the game went wrong.
 * Pre:  the puzzle is not solved.
 * Post: nothing in the answer is a guess. */
advice find_advice(const game_record *game, const atomic_bool *cancel);

/* Whether the goal can be reached from the start, or from the row as it stands. The second searches
 * only briefly, since it is asked at every move.
 * Pre:  none.
 * Post: DJ_OK if it can, DJ_UNSOLVABLE if it cannot, and any other status if that is not known. */
dj_status check_start(const puzzle *state, const atomic_bool *cancel);
dj_status check_briefly(const puzzle *state, const atomic_bool *cancel);

/* Whether the last move is the one that put the goal out of reach.
 * Pre:  a move has been played, and the row is known to be dead.
 * Post: true also if the row before it cannot be judged. */
bool last_move_was_fatal(const game_record *game, const atomic_bool *cancel);

/* Finds the moves of a shortest game from the start.
 * Pre:  none.
 * Post: *best is set only on DJ_OK. Unless it was cancelled, the answer is kept in the puzzle. */
dj_status find_best_game(puzzle *state, const atomic_bool *cancel, tally *best);

#endif
