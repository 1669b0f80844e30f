/* The subcommand `connect4 book`. */
#ifndef CONNECT4_BOOK_COMMAND_H
#define CONNECT4_BOOK_COMMAND_H

/* Runs `book list` or `book build`.
 * Pre:  argv[0] is "book".
 * Post: returns the exit status. */
int book_command(int argc, char *argv[]);

#endif
