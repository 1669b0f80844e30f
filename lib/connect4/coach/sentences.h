/* Chooses what to say of a position or a move, and says it. No verb that follows X or O changes its
 * form for "you". tests/coach/claims.c reads each sentence back and checks it. */
#ifndef DJ_LIB_CONNECT4_COACH_SENTENCES_H
#define DJ_LIB_CONNECT4_COACH_SENTENCES_H

#include "connect4/coach/best_line.h"

/* The most cells that are named for a win within DJI_SHORT_WIN, and for a later one. */
enum { SHORT_KEYS = 3, LATER_KEYS = 2 };

/* What was found of best play from a position. */
typedef struct {
    dj_board start;
    bool is_untold; /* only its line will be shown, so it needs no survey */
    dj_result result;
    ending how; /* of one line */
    survey games;
    dji_plan plan;
} finding;

/* Each sets a reason's basis, text, tip, key cells and marks: for the position at the start, for
 * the move that led to it, or for that move as a fault. `better` starts before the move. */
void dji_tell_position(const finding *found, dji_reason *reason);
void dji_tell_move(const finding *found, dji_reason *reason);
void dji_tell_fault(const finding *played, const finding *better, dji_fault fault,
                    dji_reason *reason);

#endif
