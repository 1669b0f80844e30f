/* What Coin Jump has to tell a player: hints, the coach's verdict and the best possible game, and
 * the words for them.
 *
 * The searches only read the game's position, so they may run on another thread, one at a time.
 * A budget that is spent or cancelled stops them as DJ_CANCELLED. */
#ifndef DJ_CORE_COINJUMP_ADVICE_H
#define DJ_CORE_COINJUMP_ADVICE_H

#include <core/budget.h>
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

/* Finds the best move, or how far back the game went wrong. Nothing in the answer is a guess. A
 * front end that tells it to the player sets the game's `hinted`.
 * Pre: the row is not solved. */
dji_row_hint dji_coinjump_hint(const dji_record *record, dji_budget *budget);

/* Whether the goal can be reached from the start, or from the row as it stands. The second searches
 * only briefly, since it is asked at every move.
 * Post: DJ_OK if it can, DJ_UNSOLVABLE if it cannot, and any other status if that is not known. */
dj_status dji_coinjump_check_start(const dji_coinjump_game *game, dji_budget *budget);
dj_status dji_coinjump_check_briefly(const dji_coinjump_game *game, dji_budget *budget);

/* Whether the last move is the one that put the goal out of reach.
 * Pre:  a move has been played, and the row is known to be dead.
 * Post: true also if the row before it cannot be judged. */
bool dji_coinjump_move_was_fatal(const dji_record *record, dji_budget *budget);

/* Finds the moves of a shortest game from the start.
 * Post: *best is set only on DJ_OK. Unless it was stopped, the answer is kept in the game. */
dj_status dji_coinjump_best_game(dji_coinjump_game *game, dji_budget *budget, dji_tally *best);

/* Counts the shortest solutions from the row as it stands, in a second or so at most. It gives up
 * on more than DJI_MOST_SOLUTIONS, the last number that every reader of JSON holds exactly.
 *
 * Post: *count means something only on DJ_OK. */
#define DJI_MOST_SOLUTIONS ((UINT64_C(1) << 53) - 1)
dj_status dji_coinjump_count_solutions(const dji_coinjump_game *game, dji_budget *budget,
                                       uint64_t *count);

/* The milliseconds between the moves of "show me", for a solution of this length. A speed is 0 as
 * a rule, and each step up or down doubles or halves it. */
enum { DJI_SLOWEST_SPEED = -2, DJI_FASTEST_SPEED = 3 };
int dji_show_beat(int moves, int speed);

#define DJI_NO_SOLUTION_WORDS "This row has no solution, however it is played."
#define DJI_FATAL_MOVE_WORDS "That move makes the goal unreachable."
#define DJI_UNJUDGED_MOVE_WORDS "This row has too many states to judge that move."

/* "8 moves", for a noun that takes an s; "4 slides and 4 jumps"; and "X slides from 1 to 2". */
dji_phrase dji_word_count(int count, const char *noun);
dji_phrase dji_word_tally(dji_tally moves);
dji_phrase dji_word_coin_move(dji_move move);

/* A hint without its move, in whole sentences: the moves left, or how many to undo. */
dji_phrase dji_word_row_hint(dji_row_hint hint);

/* "Solved in 8 moves", or "Shown in 8 moves" if any of them were. It has no full stop. */
dji_phrase dji_word_solved(const dji_record *record);

/* A sentence on the jam that dji_row_find_jam finds.
 * Pre: the row is stuck. */
dji_phrase dji_word_jam(const dj_row *row);

/* A sentence on how a solved game compares with what dji_coinjump_best_game gave. */
dji_phrase dji_word_comparison(dji_tally played, dj_status status, dji_tally best);

#endif
