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
#define PLIES_HELP                                                                     \
    "      --plies A-B           positions of A to B moves (default: all; on another\n" \
    "                            board than 7x6, those with up to 30 empty cells)\n"
// clang-format on

static inline bool are_given(ply_range plies)
{
    return plies.least <= plies.most;
}

/* Reads "A-B", or one number. On false the usage error has been printed. */
bool read_plies(const char *text, ply_range *plies);

/* Checks the board's size, fills in the default, and keeps the plies that leave `empty_cells`.
 * Post: CLI_CONTINUE, or else the exit status with the reason printed. */
int fit_plies(ply_range *plies, const shared_options *options, int empty_cells);

#endif
