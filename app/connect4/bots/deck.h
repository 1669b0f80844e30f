/* Deals unfinished positions from realistic play, never the same board or its mirror image twice,
 * until there are none left. The order depends on the seed alone, and not on the solver. */
#ifndef DJ_APP_CONNECT4_BOTS_DECK_H
#define DJ_APP_CONNECT4_BOTS_DECK_H

#include "pipeline.h"
#include "plies.h"
#include "position_set.h"

typedef struct deck {
    uint64_t dice;
    int plies[DJ_MAX_CELLS]; /* those that may still have a position */
    int ply_count;
    int misses[DJ_MAX_CELLS]; /* for each ply, the games in a row that gave nothing new */
    position_set spent;       /* tagged with a ply at which they lead to nothing new */
    bool failed;              /* memory ran out, which has been reported */
} deck;

/* Pre: the plies are less than the number of cells. */
deck deck_of(ply_range plies, uint64_t seed);

/* Leaves the next position on the workspace's board. Each ply is as likely as any other that has
 * positions left. Returns false if none has, on failure, and if the workspace is cancelled. */
bool deck_deal(deck *cards, workspace *own);

void deck_free(deck *cards);

#endif
