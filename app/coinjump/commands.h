/* The subcommands of coinjump. */
#ifndef DJ_APP_COINJUMP_COMMANDS_H
#define DJ_APP_COINJUMP_COMMANDS_H

#include "cli_options.h"

#include <core/record.h>

typedef enum solve_output { OUTPUT_MOVES, OUTPUT_LENGTH, OUTPUT_SHOW, OUTPUT_JSON } solve_output;

/* Solves a game from where it stands, and writes the answer to standard output.
 * Pre:  the game is of Coin Jump.
 * Post: returns the exit status; the position is unchanged. */
int solve(const dji_record *game, solve_output output);

/* --- coinjump table: the answers to the lesson, for its teacher --- */

extern const cli_command table_command;

#endif
