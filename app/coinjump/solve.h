/* coinjump solve: prints a shortest solution. */
#ifndef DJ_APP_COINJUMP_SOLVE_H
#define DJ_APP_COINJUMP_SOLVE_H

#include <core/record.h>

typedef enum solve_output { OUTPUT_MOVES, OUTPUT_LENGTH, OUTPUT_SHOW, OUTPUT_JSON } solve_output;

/* Solves a game from where it stands, and writes the answer to standard output.
 * Pre:  the game is of Coin Jump.
 * Post: returns the exit status; the position is unchanged. */
int solve(const dji_record *game, solve_output output);

#endif
