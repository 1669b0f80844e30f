/* What the solver knows, put into words for people: outcomes, hints and reviews. All of it is
 * plain ASCII, with columns and moves counted from 1. */
#ifndef APP_CONNECT4_COACH_H
#define APP_CONNECT4_COACH_H

#include "short_text.h"

#include <dropjump/connect4.h>

#include <stdio.h>

/* A score in words: "X wins in 7 moves" (counting the winner's), "O wins", "draw", "not proven".
 * Pre:  `score` is that of the board, or of one of its columns.
 * Post: "full" for a column that cannot be played. */
phrase coach_outcome(const dj_board *board, dj_bounds score);

/* The same for a label over a column, seen from the side to move: "win 7", "lose 3", "draw", "?",
 * or with a `width` under 7 "W7", "L3", "=", and under 3 only the first character.
 * Pre:  as for coach_outcome; `width` is at least 1.
 * Post: "" for a column that cannot be played. */
phrase coach_label(const dj_board *board, dj_bounds score, int width);

/* A hint in one sentence: "Best: column 4 (X wins in 21 moves)." or "Best guess: ...".
 * Pre:  the hint is for this board.
 * Post: a guess is called "not proven". */
phrase coach_advice(const dj_board *board, const dj_hint *hint);

/* Prints that sentence, then a line for each column.
 * Pre:  the hint is for this board.
 * Post: ends with a newline. */
void coach_print_hint(FILE *out, const dj_board *board, const dj_hint *hint);

/* What bounds on a position's score prove: "X wins in 7 to 12 moves", or "no win for X in under 9
 * moves, nor for O in under 8".
 * Pre:  the game is not over, and the position can have both scores.
 * Post: for an exact score, as coach_outcome. */
phrase coach_bounds(const dj_board *board, dj_bounds score);

/* A verdict in one word: "best", "good", "mistake", "blunder" or "unproven".
 * Pre:  none.
 * Post: the text is static. */
const char *coach_verdict(dj_verdict verdict);

/* How a game stands: "X wins", "O wins", "draw" or "unfinished".
 * Pre:  none.
 * Post: the text is static. */
const char *coach_result(dj_result result);

/* A game and what dj_review_game made of it. */
typedef struct {
    const dj_board *game;
    dj_ply plies[DJ_MAX_CELLS];
} game_review;

/* What to say of one move after its verdict: "O wins in 9 moves; column 3 was better (draw)".
 * Pre:  `index` is that of a move, counting from 0.
 * Post: it begins with the outcome after the move. */
phrase coach_comment(const game_review *review, int index);

/* Who wins with best play after a move.
 * Pre:  `index` is that of a move, counting from 0.
 * Post: DJ_PLAYING if that is not proven. */
dj_result coach_leader(const game_review *review, int index);

/* The percentage of a player's judged moves that kept the best outcome.
 * Pre:  `player` is DJ_X or DJ_O.
 * Post: -1 if none was judged; 100 only if there was no mistake. */
int coach_accuracy(const game_review *review, dj_player player);

/* The index of the turning point: the last move that is proven to have changed the outcome.
 * Pre:  none.
 * Post: -1 if there is none. */
int coach_turning_point(const game_review *review);

/* Prints the whole review: the moves, the accuracies, the chart and the turning point.
 * Pre:  none.
 * Post: ends with a newline; on DJ_NO_MEMORY nothing has been printed. */
dj_status coach_print_review(FILE *out, const game_review *review);

#endif
