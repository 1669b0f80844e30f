/* Finds and proves pairing plans: the argument of the solver's follow-up bound, in a form that a
 * person can play. Under a plan each empty cell has an owner from the start, so it needs no search:
 *
 *     o o o o       X is to move, and O answers in the same column
 *     x x x x       x and o are the cells that each would get
 *     X O O o
 *     O X X x
 */
#include "connect4/coach/coach.h"

/* No board has more lines than four for each cell. */
enum { MAX_LINES = 4 * DJ_MAX_CELLS };

/* A plan of the waiter's. */
typedef struct {
    geometry g;
    position at;
    cell_set claimed; /* the cells that it takes whenever the mover plays beneath them */
    cell_set pairs[DJI_MAX_PAIRS];
    int pair_count;
} pairing;

/* Lists the lines of four that lie wholly in a set, and returns how many there are. */
static int list_lines(cell_set set, int rows, cell_set lines[MAX_LINES])
{
    const int steps[] = {1, rows, rows + 1, rows + 2};
    int found = 0;
    for (int i = 0; i < 4; i++) {
        const cell_set twos = set & set >> steps[i];
        for (cell_set starts = twos & twos >> 2 * steps[i]; starts;
             starts = all_but_first(starts)) {
            const cell_set half = first(starts) | first(starts) << steps[i];
            lines[found++] = half | half << 2 * steps[i];
        }
    }
    return found;
}

/* Whether the waiter has four before the mover can reach some cells, all beneath which must fill.
 */
static bool comes_too_late(const pairing *plan, cell_set set)
{
    const cell_set beneath = columns_of(&plan->g, set) & ~upward(&plan->g, set);
    return board_fours(plan->at.waiter | (plan->claimed & beneath), plan->g.rows) != 0;
}

/* Whether the mover never makes four with the cells that it `gets`, whichever one it gives up of
 * each pair from `pair` on. */
static bool holds(const pairing *plan, cell_set gets, int pair)
{
    if (pair < plan->pair_count)
        return holds(plan, gets & ~first(plan->pairs[pair]), pair + 1) &&
               holds(plan, gets & ~all_but_first(plan->pairs[pair]), pair + 1);
    cell_set lines[MAX_LINES];
    int left = list_lines(gets, plan->g.rows, lines);
    while (left > 0 && comes_too_late(plan, lines[left - 1]))
        left--;
    return left == 0;
}

/* Tries every way to pair off the `loose` cells. */
static bool pair_off(pairing *plan, cell_set loose, int pair)
{
    plan->pair_count = pair;
    if (!loose || pair == DJI_MAX_PAIRS)
        return !loose && holds(plan, plan->at.mover | (plan->at.empty & ~plan->claimed), 0);
    for (cell_set rest = all_but_first(loose); rest; rest = all_but_first(rest)) {
        plan->pairs[pair] = first(loose) | first(rest);
        if (pair_off(plan, loose ^ plan->pairs[pair], pair + 1))
            return true;
    }
    return false;
}

/* The waiter needs an answer to every move, so in each column it claims the top cell and every
 * second one below (claimeven), or else the other rows up to a threat that ends the game. A claim
 * on a playable cell cannot be kept, so those are paired off (baseinverse), as few as will do. */
static bool find_pairing(const dj_board *board, bool wins, pairing *plan)
{
    *plan = (pairing){.g = geometry_of(board->columns, board->rows),
                      .at = dji_position_of_board(board)};
    const geometry *const g = &plan->g;
    const cell_set playable = lowest(plan->at.empty);
    if (dj_board_result(board) != DJ_PLAYING || (playable & plan->at.waiter_threats))
        return false;
    const cell_set odd = lowest(upward(g, plan->at.waiter_threats & ~g->upper));
    for (int pairs = 0; pairs <= DJI_MAX_PAIRS; pairs++) {
        cell_set chosen = 0;
        do {
            const cell_set rows = g->upper ^ columns_of(g, chosen);
            plan->claimed = plan->at.empty & ~playable & rows;
            if (count(playable & rows) == 2 * pairs &&
                wins == (board_fours(plan->at.waiter | plan->claimed, g->rows) != 0) &&
                pair_off(plan, playable & rows, 0))
                return true;
            chosen = (chosen - odd) & odd; /* the next subset */
        } while (chosen);
    }
    return false;
}

/* The fewest claimed cells that make four, or none. */
static cell_set targets_of(const pairing *plan)
{
    const position *const at = &plan->at;
    const cell_set sure =
        at->waiter | (plan->claimed & ~above(&plan->g, plan->claimed & at->waiter_threats));
    cell_set lines[MAX_LINES];
    cell_set targets = 0;
    for (int i = list_lines(sure, plan->g.rows, lines) - 1; i >= 0; i--)
        if (!targets || count(lines[i] & at->empty) <= count(targets))
            targets = lines[i] & at->empty;
    return targets;
}

/* With a column of -1 it looks for a plan of the waiter's. */
static bool find_after(const dj_board *board, int column, bool wins, dji_plan *plan)
{
    if (column >= 0 && dj_board_check(board, column) != DJ_OK)
        return false;
    const dj_board next = column < 0 ? *board : board_with(board, column);
    pairing found;
    if (!find_pairing(&next, wins, &found))
        return false;
    *plan = (dji_plan){.player = dji_mover_of(next.move_count + 1),
                       .wins = wins,
                       .targets = targets_of(&found),
                       .first_column = column,
                       .pair_count = found.pair_count};
    for (int i = 0; i < found.pair_count; i++) {
        plan->pairs[i][0] = column_of(board, found.pairs[i]);
        plan->pairs[i][1] = column_of(board, all_but_first(found.pairs[i]));
    }
    plan->text = dji_sentence_of(dji_plan_clause(plan, "can").text);
    return true;
}

dji_plan dji_find_plan(const dj_board *board, dj_result result, int column)
{
    dji_plan plan = {.player = DJ_NOBODY};
    for (int wins = 1; wins >= 0; wins--) {
        if (result != DJ_PLAYING && wins == (result == DJ_DRAW))
            continue;
        if (find_after(board, column, wins, &plan))
            return plan;
        for (int other = -1; other < board->columns; other++)
            if (other != column && find_after(board, other, wins, &plan))
                return plan;
    }
    return plan;
}
