/* Deals unfinished positions from realistic play, never the same board or its mirror image twice,
 * until there are none left. The order depends on the seed alone, and not on the solver. */
#ifndef DJ_LIB_CONNECT4_TRIAL_DECK_H
#define DJ_LIB_CONNECT4_TRIAL_DECK_H

#include <core/budget.h>

/* Positions, each with a small tag. A board and its mirror image are the same member. */
typedef struct dji_position_set {
    struct dji_position_key *keys;
    size_t capacity;
    size_t count;
} dji_position_set;

/* All zeros is an empty deck. */
typedef struct dji_deck {
    uint64_t dice;
    int plies[DJ_MAX_CELLS];  /* those that may still have a position */
    int ply_count;            /* 0 once it has run out */
    int misses[DJ_MAX_CELLS]; /* for each ply, the games in a row that gave nothing new */
    dji_position_set spent;   /* tagged with a ply at which they lead to nothing new */
    bool failed;              /* memory ran out */
} dji_deck;

/* Pre: the plies are less than the number of cells. */
dji_deck dji_deck_of(int least, int most, uint64_t seed);

/* Sets a board to the next position. Each ply is as likely as any other that has positions left.
 * Returns false if none has, on failure, and if the budget is cancelled. */
bool dji_deck_deal(dji_deck *cards, dj_board *board, dj_solver *solver, const dji_budget *budget);

void dji_deck_free(dji_deck *cards);

#endif
