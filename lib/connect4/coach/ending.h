/* How a line ends. */
#ifndef DJ_LIB_CONNECT4_COACH_ENDING_H
#define DJ_LIB_CONNECT4_COACH_ENDING_H

#include "connect4/coach/cell_sets.h"

#include <core/reason.h>

typedef struct {
    dji_ending kind;
    dj_board end;      /* the game with the line played */
    int shown;         /* the number of the game's moves when the threats are there to see */
    cell_set threats;  /* the winner's that decide it */
    cell_set deciding; /* the newest of a fork's or a stack's; else the one that makes the four */
    cell_set fours;    /* the discs that the threats would join */
    int threat_move;   /* the index of the move that made `deciding` a threat, or -1 */
} ending;

/* Pre: both sides played their best in `end` from move index `from` on. */
ending dji_ending_of(const dj_board *end, int from);

#endif
