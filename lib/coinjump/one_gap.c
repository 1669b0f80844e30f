/* The formula for rows with one gap. Without its finished coins, a row is a left side, the gap and
 * a right side; whatever holds for one side holds for the other in a mirror. */
#include "row.h"

#include <assert.h>
#include <string.h>

/* One side of the gap, read outward from it. */
typedef struct {
    const char *gap;
    int step; /* -1 for the left side and 1 for the right */
    int length;
    char waiting; /* the kind of coin that has yet to pass the gap from this side */
    char passed;  /* the kind that has passed it */
} side;

static char coin_at(const side *s, int distance)
{
    return s->gap[(ptrdiff_t)distance * s->step];
}

/* Whether the coin beside the gap has its back to it. */
static bool faces_away(const side *s)
{
    return s->length > 0 && coin_at(s, 1) == s->passed;
}

/* Whether the side is just XO. */
static bool is_last_pair(const side *s)
{
    return s->length == 2 && faces_away(s);
}

/* Two passed coins in a row can never be jumped by the waiting coin beyond them. */
static bool is_blocked(const side *s)
{
    for (int distance = 1; distance < s->length; distance++)
        if (coin_at(s, distance) == s->passed && coin_at(s, distance + 1) == s->passed)
            return true;
    return false;
}

enum { EVEN = 1, ODD = 2 };

/* The parities found among the passed coins' distances from the gap, as a set of EVEN and ODD. */
static unsigned parities(const side *s, bool ignore_nearest)
{
    unsigned found = 0;

    for (int distance = 1; distance <= s->length; distance++) {
        if (coin_at(s, distance) != s->passed)
            continue;
        if (!ignore_nearest)
            found |= distance % 2 == 0 ? EVEN : ODD;
        ignore_nearest = false;
    }
    return found;
}

/* The side whose nearest passed coin is exempt from the parity rule, if any. At an end of the row
 * the gap can turn round in two ways, which differ by one cell. */
static const side *exempt_side(const side *left, const side *right)
{
    if (left->length == 0)
        return right;
    if (right->length == 0 || is_last_pair(left))
        return left;
    return is_last_pair(right) ? right : NULL;
}

static bool is_solvable(const side *left, const side *right)
{
    if (is_blocked(left) || is_blocked(right) || (faces_away(left) && faces_away(right)))
        return false;

    const side *exempt = exempt_side(left, right);
    const unsigned heads = parities(left, exempt == left);
    const unsigned tails = parities(right, exempt == right);
    return heads != (EVEN | ODD) && tails != (EVEN | ODD) && (heads & tails) == 0;
}

/* With nothing on the other side, the waiting coins beside the gap can go home in pairs, one
 * jumping the other in place of two slides. */
static int own_jumps(const side *s, const side *other)
{
    int run = 0;

    if (other->length > 0)
        return 0;
    while (run < s->length && coin_at(s, run + 1) == s->waiting)
        run++;
    return run / 2;
}

int dji_one_gap_length(const dj_row *row)
{
    const char *gap = strchr(row_cells(row), DJ_GAP);
    assert(gap != NULL && strchr(gap + 1, DJ_GAP) == NULL);
    const int index = (int)(gap - row_cells(row));
    const row_span span = dji_row_unfinished(row);
    const side left = {gap, -1, index - span.first, DJ_TAIL, DJ_HEAD};
    const side right = {gap, 1, span.end - 1 - index, DJ_HEAD, DJ_TAIL};

    if (!is_solvable(&left, &right))
        return ROW_DEAD;
    if (row->rule == DJ_JUMP_OPPOSITE)
        return dji_row_classic_length(row);
    return dji_row_classic_length(row) - own_jumps(&left, &right) - own_jumps(&right, &left);
}

/* Tries each move against the formula. */
static row_move best_move(dj_row *row, int length)
{
    row_move move = {0, 0};

    for (int cursor = 0; dji_row_next_move(row, &cursor, &move);) {
        row_make(row, move);
        const int rest = dji_one_gap_length(row);
        row_unmake(row, move);
        if (rest == length - 1)
            break;
    }
    return move;
}

row_move dji_one_gap_step(dj_row *row, int gap, int length)
{
    const char *cells = row_cells(row);
    row_move move = {gap, gap};

    assert(cells[gap] == DJ_GAP && length > 0);
    /* A jump over the opposite kind is forced, since any other move blocks that side. All but one
     * move for each coin are such jumps, so the formula is seldom needed. */
    if (cells[gap - 2] == DJ_TAIL && cells[gap - 1] == DJ_HEAD)
        move.from = gap - 2;
    else if (cells[gap + 2] == DJ_HEAD && cells[gap + 1] == DJ_TAIL)
        move.from = gap + 2;
    else
        move = best_move(row, length);
    row_make(row, move);
    return move;
}
