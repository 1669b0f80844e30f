/* The state of a game of Coin Jump: its set-up, its row, and the solver that advises on it. */
#ifndef APP_COINJUMP_PUZZLE_H
#define APP_COINJUMP_PUZZLE_H

#include "play/game.h"

#include <dropjump/coinjump.h>

/* The two numbers of a game_move. */
enum { FROM, TO };

/* The rules for jumps, by their numbers, as options and saves name them. */
enum { RULE_COUNT = 2 };
extern const char *const rule_names[RULE_COUNT];

/* Likewise for the coach: "off" and "on". */
extern const char *const coach_names[2];

/* The most tails, heads or gaps in a start, which has one at least of each. */
enum { MOST_OF_A_KIND = DJ_MAX_ROW_LENGTH - 2 };

typedef struct puzzle {
    dj_row *start;
    dj_row *row;
    bool coach;
    dj_row_solver *solver;

    /* The shortest solution from the start, kept since the search for it can take seconds. */
    bool shortest_sought;
    dj_status shortest_status;
    int shortest;

    /* The distance of the last row whose shortest solution was past the search's limit, or 0. */
    int too_far;
} puzzle;

/* A number of moves, and how they divide. */
typedef struct tally {
    int moves, slides, jumps;
} tally;

/* Make a first row, from counts or from what a user typed.
 * Pre:  the counts are positive.
 * Post: the caller owns the row; or NULL, with the reason. */
dj_row *row_from_counts(int tails, int heads, int gaps, dj_jump_rule rule, refusal *why);
dj_row *row_from_text(const char *text, dj_jump_rule rule, refusal *why);

/* Makes a puzzle at its first move.
 * Pre:  the caller gives up `start`, even on failure.
 * Post: the caller owns the puzzle; or NULL, with the reason. */
puzzle *puzzle_new(dj_row *start, bool coach, refusal *why);

/* Frees a puzzle.
 * Pre:  `state` may be NULL.
 * Post: it must not be used again. */
void puzzle_free(puzzle *state);

/* The puzzle of a game.
 * Pre:  the game is of Coin Jump.
 * Post: it still belongs to the game. */
puzzle *puzzle_of(const game_record *game);

/* Whether the first `known` numbers of a move are acceptable.
 * Pre:  none; any numbers may be given.
 * Post: on false, *why names the rule that they break. */
bool puzzle_check(const puzzle *state, game_move move, int known, refusal *why);

/* Finds the one move of the coin at `from`.
 * Pre:  none; any number may be given.
 * Post: on false, *why says why it has none. */
bool puzzle_pick(const puzzle *state, int from, game_move *move, refusal *why);

/* How many of a row's cells hold DJ_TAIL, DJ_HEAD or DJ_GAP.
 * Pre:  none.
 * Post: no move changes the answer. */
int count_cells(const dj_row *row, char cell);

/* Whether a move is a jump.
 * Pre:  it is legal on some row.
 * Post: false for a slide. */
bool is_jump(game_move move);

/* Divides moves that cover `distance` cells into slides and jumps.
 * Pre:  moves <= distance <= 2 * moves.
 * Post: the slides and jumps add up to the moves. */
tally tally_of(int moves, int distance);

/* The moves made so far.
 * Pre:  the game is of Coin Jump.
 * Post: undone moves do not count. */
tally tally_played(const game_record *game);

#endif
