/* The subcommands of coinjump. */
#ifndef DJ_APP_COINJUMP_COMMANDS_H
#define DJ_APP_COINJUMP_COMMANDS_H

#include "cli_options.h"

#include <dropjump/coinjump.h>

/* At most one is set. With none, the output is the moves. */
typedef struct solve_output {
    bool length, show, json;
} solve_output;

/* Writes a row's solution to standard output, and returns the exit status. */
int solve(const dj_row *row, solve_output output);

/* The answers to the lesson, for its teacher. */
extern const cli_command table_command;

#endif
