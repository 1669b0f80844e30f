/* coinjump table: the answers to the lesson, for its teacher. */
#ifndef DJ_APP_COINJUMP_TABLE_H
#define DJ_APP_COINJUMP_TABLE_H

/* Returns the exit status.
 * Pre: argv[0] is the name of the subcommand. */
int table_command(int argc, char *argv[]);

#endif
