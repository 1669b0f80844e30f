/* The best moves for both sides, to the end of a game of Connect Four. */
#ifndef DJ_CORE_BEST_LINE_H
#define DJ_CORE_BEST_LINE_H

#include <core/budget.h>

typedef struct dji_moves {
    int length;
    uint8_t columns[DJ_MAX_CELLS];
} dji_moves;

/* The winner takes the shortest way and the loser the longest. Of equal columns the line takes the
 * one that a person would expect.
 * Pre:  `best` has columns of this board that are proven best, or is 0 to have them found.
 * Post: on DJ_TIMED_OUT or DJ_CANCELLED *line has the moves found so far. */
dj_status dji_best_line(dj_solver *solver, const dj_board *board, uint32_t best, dji_budget *budget,
                        dji_moves *line);

/* Plays the first `moves` moves of a line.
 * Pre: the line starts from this board, and has that many. */
void dji_play_moves(dj_board *board, const dji_moves *line, int moves);

#endif
