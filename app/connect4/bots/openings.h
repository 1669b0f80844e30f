/* The positions from which a match's games start: the user's own, or drawn ones. */
#ifndef DJ_APP_CONNECT4_BOTS_OPENINGS_H
#define DJ_APP_CONNECT4_BOTS_OPENINGS_H

#include "deck.h"
#include "input.h"

typedef struct openings {
    deck cards; /* empty, for the user's own */
    bool must_be_drawn;
    char (*known)[DJ_MOVES_SIZE];
    size_t count;
    size_t used;
    bool failed; /* the reason has been printed */
} openings;

/* Drawn positions of a few moves. On a board too large to solve they are not proven drawn, and a
 * note says so. */
openings openings_drawn(const shared_options *options, uint64_t seed);

/* Reads all of an input. It fails if any position is bad or finished, or if there is none. */
openings openings_read(position_input *input);

/* The next opening, or after the last the first again. It lasts until the next call.
 * Post: NULL on failure, and if the workspace is cancelled. */
const char *openings_next(openings *list, workspace *own);

void openings_free(openings *list);

#endif
