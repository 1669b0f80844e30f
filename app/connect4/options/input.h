/* The positions that a command line gives: as arguments, by --input FILE, or on standard input. */
#ifndef DJ_APP_CONNECT4_OPTIONS_INPUT_H
#define DJ_APP_CONNECT4_OPTIONS_INPUT_H

#include "position_source.h"
#include "shared_options.h"

/* All zeros at first. */
typedef struct position_input {
    const char *path; /* NULL unless --input was given */
    bool strict;
    bool wants_games; /* the true order of moves, wherever the input has it */
    char **arguments;
    position_source *source;
    dj_board *board;      /* of the options' size */
    position_entry entry; /* the last */
    bool failed;          /* something in the input could not be read */
} position_input;

/* Declares --input and --strict. */
void add_input_options(cli_parser *parser, position_input *input);

/* Opens the source, once the options have been read.
 * Pre:  `arguments` ends with NULL. *input stays where it is until it is closed.
 * Post: CLI_CONTINUE, or else the exit status with the reason printed. Either way the caller must
 *       close it. */
int open_input(position_input *input, const shared_options *options, char **arguments);

/* Sets the input's board to its next position or game. What cannot be read is reported, sets
 * `failed` and is passed over.
 * Post: false at the end. */
bool next_position(position_input *input);

/* Frees the source and the board, if they were opened. */
void close_input(position_input *input);

#endif
