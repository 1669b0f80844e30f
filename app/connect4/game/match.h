/* The state of a game of Connect Four: who plays it, on what board, and what the computer thinks.
 */
#ifndef DROPJUMP_CONNECT4_GAME_MATCH_H
#define DROPJUMP_CONNECT4_GAME_MATCH_H

#include "play/game.h"

#include "coach/coach.h"

#include <dropjump/connect4.h>

/* Who plays a side: a person, or the computer at level `who - WHO_BEGINNER`. */
enum { WHO_HUMAN, WHO_BEGINNER, WHO_PERFECT = WHO_BEGINNER + DJ_PERFECT, WHO_COUNT };

typedef struct match_players {
    int first;
    int second;
    uint64_t seed;
} match_players;

typedef struct match {
    dj_board *board;
    int given_moves; /* those of the starting position, which are not in the game's history */
    match_players players;
    dj_solver *solver;       /* made when it is first needed */
    atomic_int guessed_move; /* the number of the last move that `perfect` could not prove, or 0 */
} match;

/* Makes a match that starts from a position.
 * Pre:  none.
 * Post: it owns the board. Without memory the board is freed, and the result is NULL. */
match *match_new(dj_board *start, match_players players, refusal *why);

/* Makes a match on the board of another, starting after its first `given_moves` moves.
 * Pre:  that many have been played.
 * Post: NULL without memory. */
match *match_from(const match *old, int given_moves, match_players players, refusal *why);

/* Frees a match.
 * Pre:  `state` is a match.
 * Post: it must not be used again. */
void match_free(void *state);

/* Makes an empty board.
 * Pre:  none.
 * Post: NULL for a size that is not allowed, and without memory. */
dj_board *match_empty_board(int columns, int rows, refusal *why);

/* The words for a side's player, indexed by who: "human", "beginner" and so on.
 * Pre:  none.
 * Post: all WHO_COUNT of them are set, and static. */
void match_who_names(const char *names[WHO_COUNT]);

/* Who plays a side, as a number and as a word.
 * Pre:  `side` is DJ_X or DJ_O.
 * Post: the word is static. */
int match_who(const match *state, dj_player side);
const char *match_who_name(const match *state, dj_player side);

/* Whether the last move was the perfect player's, and only a guess.
 * Pre:  none; the computer may be thinking on another thread.
 * Post: false for the lower levels, which never claim a proof. */
bool match_last_move_is_guess(const match *state);

/* Ask the solver for the computer's column, from 0, for a hint, and for a review.
 * Pre:  `cancel` may be NULL. One thread at a time asks, and none changes the board meanwhile.
 * Post: soon after *cancel becomes true they return DJ_CANCELLED. */
dj_status match_choose_column(match *state, const atomic_bool *cancel, int *column);
dj_status match_hint(match *state, const atomic_bool *cancel, dj_hint *hint);
dj_status match_review(match *state, const atomic_bool *cancel, game_review *review);

#endif
