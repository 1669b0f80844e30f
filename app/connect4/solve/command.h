/* connect4 solve: prints the exact score of positions. */
#ifndef CONNECT4_SOLVE_COMMAND_H
#define CONNECT4_SOLVE_COMMAND_H

/* Runs the subcommand.
 * Pre:  argv[0] is its name.
 * Post: returns the exit status. */
int solve_command(int argc, char *argv[]);

#endif
