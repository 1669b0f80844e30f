/* The pieces from which the coach builds its sentences. */
#ifndef APP_CONNECT4_COACH_PHRASE_H
#define APP_CONNECT4_COACH_PHRASE_H

#include "coach.h"

/* Names some columns: "column 4", "columns 3 and 5", "columns 1, 2 and 7".
 * Pre:  bit c stands for column c, and at least one is set.
 * Post: they are in order. */
phrase phrase_columns(uint32_t columns);

/* Whether a board has the size that needs no options.
 * Pre:  none.
 * Post: none. */
bool has_standard_size(const dj_board *board);

/* A board's position, such as "4453".
 * Pre:  none.
 * Post: "start" for the empty board. */
phrase phrase_moves(const dj_board *board);

/* The side that makes a move.
 * Pre:  `index` counts moves from 0.
 * Post: DJ_X or DJ_O. */
dj_player mover_of(int index);

/* Who wins, given a score for the side that makes move `index`.
 * Pre:  `index` counts moves from 0.
 * Post: DJ_PLAYING if the bounds leave it open. */
dj_result result_of(int index, dj_bounds score);

/* How many more moves the winner makes once `played` moves have been made on this size of board.
 * Pre:  `score` is the exact score of that position, and not 0.
 * Post: 0 if the game has been won. */
int moves_to_win(const dj_board *board, int played, int score);

/* The outcome of the position after `played` moves, in words.
 * Pre:  `score` is for the side to move there.
 * Post: nothing is claimed that the bounds do not prove. */
phrase phrase_outcome(const dj_board *board, int played, dj_bounds score);

#endif
