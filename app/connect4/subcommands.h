/* The subcommands of connect4, and the choice between them. */
#ifndef CONNECT4_SUBCOMMANDS_H
#define CONNECT4_SUBCOMMANDS_H

/* Runs the subcommand that the command line names, or without one the game.
 * Pre:  the arguments are main's.
 * Post: returns the exit status. */
int run_subcommand(int argc, char *argv[]);

/* Lists the subcommands on standard output, a line each, for --help.
 * Pre:  none.
 * Post: none. */
void print_subcommands(void);

#endif
