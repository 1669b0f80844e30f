/* Names the ending of a line. A loser that plays its best makes a safe move for as long as it has
 * one, and there are only three ways to have none:
 *
 *     fork           stack          zugzwang
 *     . . . . .      . . * . .      O X O * X       * is a threat of the winner's
 *     * X X X *      . . * . .      X O O . O       and the loser is to move
 */
#include "connect4/coach/ending.h"

/* The index of the move after which a cell was a threat for good.
 * Pre: it is one now. */
static int move_that_made(const dj_board *board, int side, cell_set cell)
{
    dj_board before = *board;
    while (threats_of(&before, side) & cell)
        dj_board_undo(&before);
    return before.move_count;
}

static cell_set newest_of(const dj_board *board, int side, cell_set threats)
{
    cell_set newest = first(threats);
    for (; threats; threats = all_but_first(threats))
        if (move_that_made(board, side, first(threats)) > move_that_made(board, side, newest))
            newest = first(threats);
    return newest;
}

static void name_last_turn(const dj_board *board, ending *found)
{
    const position at = position_of_board(board);
    const cell_set playable = lowest(at.empty);
    const cell_set urgent = playable & at.waiter_threats;
    if (all_but_first(urgent)) {
        found->kind = DJI_ENDING_FORK;
        found->threats = urgent;
    } else if (urgent) {
        found->kind = DJI_ENDING_STACK;
        found->threats = (urgent | urgent << 1) & at.waiter_threats;
    } else {
        found->kind = DJI_ENDING_ZUGZWANG;
        found->threats = playable << 1 & at.waiter_threats;
    }
}

ending dji_ending_of(const dj_board *end, int from)
{
    ending found = {.end = *end, .shown = end->move_count, .threat_move = -1};
    if (!end->winning) {
        found.kind = dj_board_result(end) == DJ_DRAW ? DJI_ENDING_DRAW : DJI_ENDING_UNKNOWN;
        return found;
    }
    const int last = end->move_count - 1;
    const int winner = last % 2;
    const bool has_last_turn = last > from;
    const dj_board board = board_at(end, last - has_last_turn);
    found.shown = board.move_count;
    found.deciding = landing_cell(end, end->moves[last]) >> 1;
    if (has_last_turn) {
        name_last_turn(&board, &found);
    } else {
        const position at = position_of_board(&board);
        found.kind = DJI_ENDING_IMMEDIATE;
        found.threats = last < from ? found.deciding : lowest(at.empty) & at.mover_threats;
    }
    if (found.kind == DJI_ENDING_FORK || found.kind == DJI_ENDING_STACK)
        found.deciding = newest_of(&board, winner, found.threats);
    found.threat_move = move_that_made(&board, winner, found.deciding);
    for (cell_set rest = found.threats; rest; rest = all_but_first(rest))
        found.fours |= board_fours(board.discs[winner] | first(rest), board.rows) & ~first(rest);
    return found;
}
