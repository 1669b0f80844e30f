/* The command line of coinjump. The game and `solve` take the same options for the set-up, so that
 * one list of them can be given to both ends of a pipe. */
#ifndef DJ_APP_COINJUMP_OPTIONS_H
#define DJ_APP_COINJUMP_OPTIONS_H

#include "lesson/investigate.h"
#include "play.h"
#include "solve.h"

#include <dropjump/coinjump.h>

typedef enum command { COMMAND_PLAY, COMMAND_SOLVE } command;

/* A count that was not given is 0, and a row NULL. */
typedef struct command_line {
    int coins, tails, heads, gaps;
    const char *row;
    dj_jump_rule rule;
    bool rule_given;
    bool coach;
    solve_output output;
    play_options play;
    bool investigate;
    lesson_options lesson;
    const char *lesson_option; /* the name of one that was given */
} command_line;

/* Reads the options, and answers --help and --version.
 * Pre:  argv[0] is the name of the program or of the subcommand.
 * Post: CLI_CONTINUE, with options that agree with each other, or else an exit status. */
int read_command_line(int argc, char *argv[], command which, command_line *options);

/* Starts the game that the options describe, or opens the saved one that they name.
 * Pre:  read_command_line gave CLI_CONTINUE.
 * Post: on CLI_CONTINUE the caller owns *game; otherwise the failure has been reported. */
int open_game(const command_line *options, dji_record **game);

#endif
