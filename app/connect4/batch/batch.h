/* Solves a stream of positions on several threads, and writes the answers in order. */
#ifndef DJ_APP_CONNECT4_BATCH_BATCH_H
#define DJ_APP_CONNECT4_BATCH_BATCH_H

#include "answer.h"
#include "position_source.h"
#include "shared_options.h"

#include <stdio.h>

typedef struct batch_job {
    const shared_options *options;
    position_source *source;
    answer_style style;
    bool cold;              /* forget everything before each position */
    const char *checkpoint; /* a path, if there is just one position; or NULL */
    FILE *out;
    const char *out_name; /* for a message; NULL if `out` is standard output */
} batch_job;

/* Writes a line for each position, whole and as soon as it is known, with progress on a terminal.
 * Pre:  open_board has accepted the size. The process has no other thread.
 * Post: CLI_DONE if every position was answered, or the reader of standard output has left;
 *       otherwise CLI_FAILED, with the reasons printed. On Ctrl-C the process dies, once the
 *       answers so far are written. */
int solve_batch(const batch_job *job);

#endif
