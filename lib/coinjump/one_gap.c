/* The formula for rows with one gap. Without its finished coins a row is a left side, the gap and a
 * right side. The heads on the left and the tails on the right have passed the gap. */
#include "solver.h"

#include <string.h>

/* The one passed coin that need not keep to the parity, if any. At an end of the row the gap can
 * turn round in two ways, which differ by one cell. `left` and `right` are the sides' lengths. */
static const char *exempt_coin(const char *gap, int left, int right)
{
    if (left == 0)
        return strchr(gap, DJ_TAIL);
    if (right == 0)
        return strrchr(gap - left, DJ_HEAD);
    if (left == 2 && gap[-1] == DJ_HEAD)
        return gap - 1;
    return right == 2 && gap[1] == DJ_TAIL ? gap + 1 : NULL;
}

static bool is_solvable(const char *gap, int left, int right)
{
    const char *exempt = exempt_coin(gap, left, right);
    bool has_parity[2] = {false, false};

    if (left > 0 && right > 0 && gap[-1] == DJ_HEAD && gap[1] == DJ_TAIL)
        return false;
    for (int offset = -left; offset <= right; offset++) {
        if (gap[offset] != (offset < 0 ? DJ_HEAD : DJ_TAIL))
            continue;
        if (gap[offset + 1] == gap[offset]) /* a jam */
            return false;
        if (gap + offset != exempt) /* the heads must have one parity, and the tails the other */
            has_parity[(abs(offset) + (offset < 0)) % 2] = true;
    }
    return !has_parity[0] || !has_parity[1];
}

int dji_one_gap_length(const dj_row *row)
{
    const char *gap = strchr(row_cells(row), DJ_GAP);
    const row_span span = dji_row_unfinished(row);
    const int left = (int)(gap - row_cells(row)) - span.first;
    const int right = span.end - span.first - 1 - left;
    int run = 0;

    /* With nothing on the other side, a run of coins beside the gap can go home in pairs, one
     * jumping the other in place of two slides. */
    while ((left == 0 && gap[run + 1] == DJ_HEAD) || (right == 0 && gap[-run - 1] == DJ_TAIL))
        run++;
    return is_solvable(gap, left, right) ? dji_row_classic_length(row) - run / 2 : ROW_DEAD;
}

int dji_forced_jump(const dj_row *row, int gap)
{
    const char *cells = row_cells(row);

    if (cells[gap - 2] == DJ_TAIL && cells[gap - 1] == DJ_HEAD)
        return gap - 2;
    return cells[gap + 2] == DJ_HEAD && cells[gap + 1] == DJ_TAIL ? gap + 2 : -1;
}
