/* What each feature of a move is worth when the search decides which to try first. */
#ifndef DJ_LIB_CONNECT4_SOLVER_WEIGHTS_H
#define DJ_LIB_CONNECT4_SOLVER_WEIGHTS_H

#include <stdint.h>

typedef enum {
    ORDER_CELL_LINES,       /* lines through the cell, on an empty board */
    ORDER_CENTRALITY,       /* columns between it and the nearer side */
    ORDER_HEIGHT,           /* its row */
    ORDER_UPPER_ROW,        /* it has an even number of cells above it */
    ORDER_UNDER_OWN_THREAT, /* the move gives a threat away */
    ORDER_EXTENDS,          /* the mover's started lines that it adds to */
    ORDER_BLOCKS,           /* the opponent's started lines that it blocks */
    ORDER_BLOCKS_HALF,      /* those with two discs */
    ORDER_OPENS,            /* the opponent's started lines through the cell above */
    ORDER_OPENS_HALF,       /* those with two discs */
    ORDER_THREAT,           /* new threats, but for those just above one of the opponent's */
    ORDER_THREAT_NOW,       /* those that can be played at once */
    ORDER_THREAT_NEXT,      /* those just above a playable cell */
    ORDER_THREAT_GOOD,      /* those on the rows that the mover gets if the board fills up */
    ORDER_THREAT_CUTS,      /* the cells that those put out of play */
    ORDER_THREAT_SHADOWED,  /* new threats above any older one */
    ORDER_THREAT_STACKED,   /* a new threat is directly above or below another */
    ORDER_AFTER_MOVE,       /* how it has fared after the same last move, from -1 to 1 */
    ORDER_WITH_THREATS,     /* and with the same threats on the board */
    ORDER_FEATURES
} order_feature;

/* A position is early if it has at least so many empty cells. */
enum { ORDER_EARLY = 22 };

/* By whether the position is early, whether the mover must win rather than only hold out, and
 * whether the empty cells are odd in number. */
typedef struct {
    int16_t of[2][2][2][ORDER_FEATURES];
} order_weights;

/* Found by bench/tune. */
extern const order_weights dji_order_weights;

#endif
