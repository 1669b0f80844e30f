/* connect4 convert: writes positions in another format. */
#ifndef CONNECT4_CONVERT_H
#define CONNECT4_CONVERT_H

/* Runs the subcommand.
 * Pre:  argv[0] is its name.
 * Post: returns the exit status. */
int convert_command(int argc, char *argv[]);

#endif
