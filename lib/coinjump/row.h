/* The inside of a row, and the unchecked moves that the solver makes on it. */
#ifndef DJ_LIB_COINJUMP_ROW_H
#define DJ_LIB_COINJUMP_ROW_H

#include <dropjump/coinjump.h>

#include <assert.h>
#include <stdlib.h>

/* As far as a coin can jump. So many NULs lie on each side of the cells, so that looking around a
 * cell needs no bounds check. */
enum { ROW_MARGIN = 2 };

/* Stands for the length of a solution where there is none. */
enum { ROW_DEAD = -1 };

struct dj_row {
    int length;
    int distance;
    dj_jump_rule rule;
    char padded[ROW_MARGIN + DJ_MAX_ROW_LENGTH + ROW_MARGIN];
};

typedef struct {
    int from, to;
} row_move;

/* The cells from `first` up to, but without, `end`. */
typedef struct {
    int first, end;
} row_span;

/* Fills in a row.
 * Pre:  `cells` has `length` valid cells, at most DJ_MAX_ROW_LENGTH, and is not inside `row`.
 * Post: the row is ready for use. */
void dji_row_set(dj_row *row, const char *cells, int length, dj_jump_rule rule);

/* What is left without the finished coins: the heads at the left end and the tails at the right.
 * Post: the span holds every gap, and no coin outside it can ever move or be jumped. */
row_span dji_row_unfinished(const dj_row *row);

/* The length of a solution in which no coin jumps its own kind.
 * Pre:  the row has a solution.
 * Post: every such solution has this length. */
int dji_row_classic_length(const dj_row *row);

/* The cells.
 * Post: ROW_MARGIN cells beyond each end may be read too. */
static inline const char *row_cells(const dj_row *row)
{
    return row->padded + ROW_MARGIN;
}

/* Makes a move, and takes it back.
 * Pre:  the move is legal, or was the last one made.
 * Post: the distance is up to date. */
static inline void row_make(dj_row *row, row_move move)
{
    assert(row_cells(row)[move.to] == DJ_GAP);
    row->padded[ROW_MARGIN + move.to] = row->padded[ROW_MARGIN + move.from];
    row->padded[ROW_MARGIN + move.from] = DJ_GAP;
    row->distance -= abs(move.to - move.from);
}

static inline void row_unmake(dj_row *row, row_move move)
{
    assert(row_cells(row)[move.from] == DJ_GAP);
    row->padded[ROW_MARGIN + move.from] = row->padded[ROW_MARGIN + move.to];
    row->padded[ROW_MARGIN + move.to] = DJ_GAP;
    row->distance += abs(move.to - move.from);
}

/* Steps through the legal moves, gap by gap from the left.
 * Pre:  *cursor is 0 at first, and the row is the same at every call.
 * Post: false when no move is left; otherwise *move is the next. */
bool dji_row_next_move(const dj_row *row, int *cursor, row_move *move);

/* --- Rows with one gap, which need no search. docs/coinjump.md explains the formula --- */

/* The number of moves in a shortest solution, in time linear in the row's length.
 * Pre:  the row has one gap.
 * Post: ROW_DEAD if there is no solution. */
int dji_one_gap_length(const dj_row *row);

/* Makes the first move of a shortest solution.
 * Pre:  the row has one gap, at `gap`, and a shortest solution of `length` moves, at least one.
 * Post: the move is returned; its origin is the new gap. */
row_move dji_one_gap_step(dj_row *row, int gap, int length);

#endif
