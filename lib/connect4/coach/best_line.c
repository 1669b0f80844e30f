/* Follows the best moves to the end of the game, once or many times, and names the endings. */
#include "connect4/coach/coach.h"

/* --- Endings --- */

cell_set dji_threats(const dj_board *board, dj_player player)
{
    assert(player == DJ_X || player == DJ_O);
    const position at = dji_position_of_board(board);
    return player == dji_mover_of(board->move_count) ? at.mover_threats : at.waiter_threats;
}

/* The index of the move after which some cells were all threats for good.
 * Pre: they are now. */
static int move_that_made(dj_board board, dj_player player, cell_set set)
{
    while (!(set & ~dji_threats(&board, player)))
        dj_board_undo(&board);
    return board.move_count;
}

/* A loser that plays its best makes a safe move for as long as it has one, and there are only three
 * ways to have none:
 *
 *     fork           stack          zugzwang
 *     . . . . .      . . * . .      O X O * X       * is a threat of the winner's
 *     * X X X *      . . * . .      X O O . O       and the loser is to move
 */
ending dji_ending_of(const dj_board *end, int from)
{
    ending found = {.end = *end, .shown = end->move_count, .threat_move = -1};
    if (!end->winning) {
        found.kind = dj_board_result(end) == DJ_DRAW ? DJI_ENDING_DRAW : DJI_ENDING_UNKNOWN;
        return found;
    }
    const int last = end->move_count - 1;
    const dj_board board = board_at(end, last > from ? last - 1 : last);
    const position at = dji_position_of_board(&board);
    cell_set deciding = last_cell(end);
    if (last <= from) {
        found.kind = DJI_ENDING_IMMEDIATE;
        found.threats = last < from ? deciding : lowest(at.empty) & at.mover_threats;
    } else if (!urgent(&at)) {
        found.kind = DJI_ENDING_ZUGZWANG;
        found.threats = lowest(at.empty) << 1 & at.waiter_threats;
    } else {
        found.kind = count(urgent(&at)) > 1 ? DJI_ENDING_FORK : DJI_ENDING_STACK;
        const cell_set upper = found.kind == DJI_ENDING_STACK ? urgent(&at) << 1 : 0;
        found.threats = deciding = urgent(&at) | (upper & at.waiter_threats);
    }
    found.shown = board.move_count;
    found.threat_move = move_that_made(board, dji_mover_of(last), deciding);
    return found;
}

/* --- One game --- */

bool dji_scores_at_least(examiner *e, const dj_board *board, int threshold)
{
    dj_bounds score = {0};
    if (e->status == DJ_OK)
        e->status = dji_search_threshold(e->solver, board, threshold, e->budget, &score);
    return e->status == DJ_OK && score.lower >= threshold;
}

column_set dji_best_columns(examiner *e, const dj_board *board, dj_strength strength,
                            dj_bounds *score)
{
    column_set best = 0;
    if (e->status == DJ_OK)
        e->status = dji_search_best_columns(e->solver, board, strength, e->budget, score, &best);
    return best;
}

int dji_natural_column(const dj_board *board, column_set best, int score)
{
    column_set plain = best & columns_landing_on(board, urgent_cells(board));
    if (!plain && score > 0 && moves_to_win(board, score) <= DJI_QUICK_WIN) {
        for (column_set rest = best; rest; rest &= rest - 1) {
            const dj_board next = board_with(board, first_column(rest));
            plain |= (column_set)(urgent_cells(&next) != 0) << first_column(rest);
        }
    }
    return first_column(most_central(board, plain ? plain : best));
}

void dji_play_best(examiner *e, dj_board *game)
{
    while (e->status == DJ_OK && dj_board_result(game) == DJ_PLAYING) {
        dj_bounds score;
        const column_set best = dji_best_columns(e, game, DJ_EXACT, &score);
        if (e->status == DJ_OK) /* only a wrong book leaves no column */
            dj_board_drop(
                game, dji_natural_column(game, best ? best : dji_open_columns(game), score.lower));
    }
}

void dji_play_moves(dj_board *board, const dji_moves *line, int moves)
{
    assert(moves <= line->length);
    for (int i = 0; i < moves; i++)
        *board = board_with(board, line->columns[i]);
}

/* --- Many games --- */

/* Best play keeps the score, so that is never sought again; and of columns that are tried in a
 * random order, the first to keep it is a fair choice among all that do. */
static void play_any_best(examiner *e, dj_board *game, int score, uint64_t *dice)
{
    for (; e->status == DJ_OK && dj_board_result(game) == DJ_PLAYING; score = -score) {
        column_set untried = dji_open_columns(game);
        dj_board next;
        do {
            const int column = random_column(untried, dice);
            untried ^= 1U << column;
            next = board_with(game, column);
        } while (untried && dji_scores_at_least(e, &next, 1 - score));
        *game = next;
    }
}

static cell_set meet_with(const survey *games, cell_set chosen, cell_set allowed, int more)
{
    int missed = 0;
    while (missed < games->games && (games->fours[missed] & chosen))
        missed++;
    if (missed == games->games)
        return chosen;
    cell_set found = 0;
    for (cell_set rest = games->fours[missed] & allowed; more > 0 && rest && !found;
         rest = all_but_first(rest))
        found = meet_with(games, chosen | first(rest), allowed, more - 1);
    return found;
}

cell_set dji_meet_fours(const survey *games, cell_set chosen, cell_set allowed, int most)
{
    cell_set found = 0;
    for (int more = 0; more <= most && !found && games->games == SURVEY_GAMES; more++)
        found = meet_with(games, chosen, allowed, more);
    return found;
}

survey dji_survey(examiner *e, const dj_board *board, const dj_board *line, int most_cells)
{
    const cell_set empty = dji_position_of_board(board).empty;
    const int score = finished_score(line) * ((line->move_count - board->move_count) % 2 ? -1 : 1);
    uint64_t dice = 0;
    survey found = {0};
    for (dj_board game = *line; e->status == DJ_OK;) {
        found.fours[found.games++] = game.winning & empty;
        found.last_discs |= last_cell(&game);
        found.endings |= 1U << dji_ending_of(&game, board->move_count).kind;
        if (found.games == SURVEY_GAMES || !meet_with(&found, 0, empty, most_cells))
            break;
        game = *board;
        play_any_best(e, &game, score, &dice);
    }
    return found;
}
