/* Names the ending of a line. A loser that plays its best makes a safe move for as long as it has
 * one, and there are only three ways to have none:
 *
 *     fork           stack          zugzwang
 *     . . . . .      . . * . .      O X O * X       * is a threat of the winner's
 *     * X X X *      . . * . .      X O O . O       and the loser is to move
 */
#include "connect4/coach/finding.h"

/* The index of the move after which some cells were all threats for good.
 * Pre: they are now. */
static int move_that_made(const dj_board *board, int side, cell_set set)
{
    dj_board before = *board;
    while (!(set & ~threats_of(&before, side)))
        dj_board_undo(&before);
    return before.move_count;
}

static void name_last_turn(const dj_board *board, ending *found)
{
    const position at = dji_position_of_board(board);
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
    const bool has_last_turn = last > from;
    const dj_board board = board_at(end, last - has_last_turn);
    found.shown = board.move_count;
    if (has_last_turn) {
        name_last_turn(&board, &found);
    } else {
        const position at = dji_position_of_board(&board);
        found.kind = DJI_ENDING_IMMEDIATE;
        found.threats = last < from ? last_cell(end) : lowest(at.empty) & at.mover_threats;
    }
    const bool is_double = found.kind == DJI_ENDING_FORK || found.kind == DJI_ENDING_STACK;
    found.threat_move =
        move_that_made(&board, last % 2, is_double ? found.threats : last_cell(end));
    return found;
}
