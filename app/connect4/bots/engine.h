/* The computer opponent as a UGI engine, on standard input and output. */
#ifndef DJ_APP_CONNECT4_BOTS_ENGINE_H
#define DJ_APP_CONNECT4_BOTS_ENGINE_H

#include "shared_options.h"

#include <core/rules.h>
#include <dropjump/connect4/player.h>

typedef struct engine_options {
    shared_options shared;
    dj_level level;
    uint64_t seed; /* of the first game; each new game adds 1 */
} engine_options;

/* Obeys commands until `quit` or the end of the input, and returns the exit status.
 * Pre: open_board has accepted the size. */
int run_engine(engine_options options);

/* Makes the board that the arguments of `position` describe, cutting them up as it goes. `columns`
 * and `rows` are the size of "startpos"; a FEN has its own. Post: the caller owns the board; or
 * NULL, with the reason. */
dj_board *engine_position(char *arguments, int columns, int rows, dji_refusal *why);

#endif
