/* The positions that a command line gives: as arguments, by --input FILE, or on standard input. */
#ifndef DJ_APP_CONNECT4_OPTIONS_INPUT_H
#define DJ_APP_CONNECT4_OPTIONS_INPUT_H

#include "shared_options.h"

/* Declares --input and --strict. */
void add_input_options(cli_parser *parser, position_input *input);

/* Opens the input and its board, once the options have been read.
 * Pre:  `arguments` ends with NULL.
 * Post: CLI_CONTINUE, or else the exit status with the reason printed. Either way the caller must
 *       close it. */
int open_input(position_input *input, const shared_options *options, char **arguments);

#endif
