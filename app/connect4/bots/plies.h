/* A range of plies, and the option --plies A-B that gives one. */
#ifndef DJ_APP_CONNECT4_BOTS_PLIES_H
#define DJ_APP_CONNECT4_BOTS_PLIES_H

#include "shared_options.h"

/* How many moves a position may have, both ends included. */
typedef struct ply_range {
    int least;
    int most;
} ply_range;

// clang-format off
#define NO_PLIES {0, -1}
// clang-format on

static inline bool are_given(ply_range plies)
{
    return plies.least <= plies.most;
}

/* Declares --plies, which takes "A-B" or one number. */
void add_plies_option(cli_parser *parser, ply_range *plies);

/* Checks the board's size, fills in the default, and keeps the plies that leave `empty_cells`.
 * Post: CLI_CONTINUE, or else the exit status with the reason printed. */
int fit_plies(ply_range *plies, const shared_options *options, int empty_cells);

#endif
