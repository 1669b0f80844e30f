/* What Coin Jump has to tell a player: hints, the coach's verdict and the best possible game, and
 * the words for them. */
#ifndef DJ_CORE_COINJUMP_ADVICE_H
#define DJ_CORE_COINJUMP_ADVICE_H

#include <core/coinjump_game.h>

/* What is known of reaching the goal. */
typedef enum dji_prospect {
    DJI_PROSPECT_UNKNOWN,   /* the search reached its limit, or was stopped */
    DJI_PROSPECT_SHORTEST,  /* it can be reached, in `moves` at best, beginning with `move` */
    DJI_PROSPECT_OPEN,      /* it can be in `moves`, beginning with `move`; perhaps in fewer */
    DJI_PROSPECT_DEAD,      /* it cannot be reached, but could be `moves` ago */
    DJI_PROSPECT_LONG_DEAD, /* it cannot be reached, nor could it until at least `moves` ago */
    DJI_PROSPECT_HOPELESS   /* it could never be reached */
} dji_prospect;

typedef struct dji_row_hint {
    dji_prospect prospect;
    int moves;
    dji_move move;
} dji_row_hint;

/* Whether a hint is a move to make. If so, its `moves` is at least 1. */
bool dji_row_hint_has_move(dji_row_hint hint);

/* Counts the shortest solutions from a row, in a second or so at most. Gives 0 if that is not
 * enough, or if they are 2^53 or more. */
int64_t dji_count_solutions(dj_row_solver *solver, const dj_row *row);

#define DJI_NO_SOLUTION_WORDS "This row has no solution, however it is played."

/* "8 moves", for a noun that takes an s; "4 slides and 4 jumps"; and "X slides from 1 to 2". */
dji_phrase dji_word_count(int count, const char *noun);
dji_phrase dji_word_tally(dji_tally moves);
dji_phrase dji_word_coin_move(dji_move move);

/* A hint without its move, in whole sentences: the moves left, or how many to undo. */
dji_phrase dji_word_row_hint(dji_row_hint hint);

/* What the coach says of a row that it finds dead, or cannot judge. */
dji_phrase dji_word_warning(dji_row_hint warning);

/* "Solved in 8 moves", or "Shown in 8 moves" if any of them were. It has no full stop. */
dji_phrase dji_word_solved(const dji_record *record);

/* A sentence on the jam that dji_row_find_jam finds.
 * Pre: the row is stuck. */
dji_phrase dji_word_jam(const dj_row *row);

/* A sentence on how a solved game compares with the shortest, if the search for that gave DJ_OK. */
dji_phrase dji_word_comparison(dji_tally played, dj_status status, dji_tally best);

#endif
