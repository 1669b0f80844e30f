/* How a line ends. */
#ifndef DJ_LIB_CONNECT4_COACH_ENDING_H
#define DJ_LIB_CONNECT4_COACH_ENDING_H

#include "connect4/coach/cell_sets.h"

#include <core/reason.h>

typedef struct {
    dji_ending kind;
    dj_board end;     /* the game with the line played */
    int shown;        /* the number of the game's moves when the threats are there to see */
    cell_set threats; /* the winner's that decide it */
    int threat_move;  /* the index of the move that made the one that decides it, or -1 */
} ending;

/* Pre: both sides played their best in `end` from move index `from` on. */
ending dji_ending_of(const dj_board *end, int from);

/* The cells that a line's last threats and their fours take up.
 * Pre: somebody has won. */
static inline cell_set needed_cells(const ending *how)
{
    return board_fours(how->end.discs[1 - how->end.move_count % 2] | how->threats, how->end.rows);
}

/* What a fork or a stack is, and perhaps where: "two ways to make four at once (a fork), at ...".
 */
dji_phrase dji_trap_text(const ending *how, bool names_cells);

#endif
