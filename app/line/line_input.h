/* The answers to prompts on standard output, read from standard input. */
#ifndef DJ_APP_LINE_LINE_INPUT_H
#define DJ_APP_LINE_LINE_INPUT_H

#include "line_reader.h"

#include <core/rules.h>

typedef struct line_input {
    line_reader *reader;
    bool at_terminal; /* someone types and reads there, and it echoes their Enter */
    bool failed;
} line_input;

/* Each returns false if input has failed, which has been reported.
 * Pre: to open, standard input has not been read. */
bool line_input_open(line_input *in);
bool line_input_close(line_input *in);

/* Reads an answer, or refuses a line that cannot be one. A pipe's empty lines are passed over.
 * Post: *text may be changed, and lasts until the next call. It is NULL at the end of input, and
 *       after a failure of input or output. */
bool line_input_read(line_input *in, char **text, dji_refusal *why);

#endif
