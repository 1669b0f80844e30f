/* What the solver needs of a row, such as unchecked moves. */
#ifndef DJ_LIB_COINJUMP_ROW_H
#define DJ_LIB_COINJUMP_ROW_H

#include <core/coinjump_game.h>

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int from, to;
} row_move;

/* The cells from `first` up to, but without, `end`. */
typedef struct {
    int first, end;
} row_span;

/* Fills in a row.
 * Pre: `cells` has `length` valid cells, at most DJ_MAX_ROW_LENGTH, and is not inside `row`. */
void dji_row_set(dj_row *row, const char *cells, int length, dj_jump_rule rule);

/* What is left without the finished coins: the heads at the left end and the tails at the right.
 * Post: the span holds every gap, and no coin outside it can ever move or be jumped. */
row_span dji_row_unfinished(const dj_row *row);

/* The length of a solution in which no coin jumps its own kind.
 * Pre:  the row has a solution.
 * Post: every such solution has this length. */
int dji_row_classic_length(const dj_row *row);

/* The cells.
 * Post: DJI_ROW_MARGIN cells beyond each end may be read too. */
static inline const char *row_cells(const dj_row *row)
{
    return row->padded + DJI_ROW_MARGIN;
}

/* Makes a move that is legal, or takes back the last one made. */
static inline void row_flip(dj_row *row, row_move move)
{
    char *cells = row->padded + DJI_ROW_MARGIN;
    const char was = cells[move.to];

    cells[move.to] = cells[move.from];
    cells[move.from] = was;
    row->distance += (was == DJ_GAP ? -1 : 1) * abs(move.to - move.from);
}

/* Steps through the legal moves, gap by gap from the left.
 * Pre:  *cursor is 0 at first, and the row is the same at every call.
 * Post: false when no move is left; otherwise *move is the next. */
bool dji_row_next_move(const dj_row *row, int *cursor, row_move *move);

#endif
