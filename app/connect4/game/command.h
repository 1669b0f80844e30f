/* connect4 with no subcommand: the game. */
#ifndef DJ_APP_CONNECT4_GAME_COMMAND_H
#define DJ_APP_CONNECT4_GAME_COMMAND_H

/* Reads the game's options and plays it.
 * Pre:  the arguments are main's.
 * Post: returns the exit status. */
int game_command(int argc, char *argv[]);

#endif
