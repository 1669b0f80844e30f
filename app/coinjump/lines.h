/* What Coin Jump prints in line mode. game.h says when the line loop calls each function. */
#ifndef APP_COINJUMP_LINES_H
#define APP_COINJUMP_LINES_H

#include "play/game.h"

/* The goal and the rule for jumps; and that there is no solution, if there is none.
 * Pre:  the game is of Coin Jump, as for all of these.
 * Post: whole lines are written, and the position is unchanged, as for all but the prompt. */
void print_opening(const game_record *game, FILE *out);

/* The row under its indices, wrapped to the terminal's width.
 * Pre:  none.
 * Post: a very long row that a pipe is playing shows only the part where the last move ended. */
void print_board(const game_record *game, FILE *out);

/* Asks for a coin and its destination, or with `known` at 1 for the destination.
 * Pre:  the game is not over.
 * Post: the line is left open. */
void print_prompt(const game_record *game, game_move move, int known, FILE *out);

/* The move in words, and the coach's warning if it is due.
 * Pre:  the move has just been made.
 * Post: without a coach, nothing tells whether it was a good one. */
void print_move(const game_record *game, game_move move, FILE *out);

/* A best move and the moves left, or how many to undo.
 * Pre:  the game is not over.
 * Post: one line. */
void print_hint(const game_record *game, FILE *out);

/* "No moves left", or "Solved in 8 moves" and how that compares with the shortest.
 * Pre:  the game is over.
 * Post: the quoted phrase has a line to itself. */
void print_ending(const game_record *game, FILE *out);

#endif
