/* The line-by-line front end: for pipes, plain terminals and screen readers. */
#ifndef DJ_APP_LINE_LINE_H
#define DJ_APP_LINE_LINE_H

#include "request.h"

/* Runs a session on standard input and standard output.
 * Pre:  standard input has not been read.
 * Post: returns the exit status. It stops at a failed write, which cli_finish will report. */
int play_line_by_line(const sitting *here);

#endif
