/* Follows the best moves to the end of the game, once or many times. */
#include "connect4/coach/finding.h"

#include <core/dice.h>
#include <core/search.h>

int dji_natural_column(const dj_board *board, column_set best, int score)
{
    const position at = dji_position_of_board(board);
    column_set plain = best & columns_landing_on(board, at.waiter_threats);
    if (!plain && score > 0 && moves_to_win(board, score) <= DJI_QUICK_WIN) {
        for (column_set rest = best; rest; rest &= rest - 1) {
            const dj_board next = board_with(board, first_column(rest));
            plain |= (column_set)(urgent_cells(&next) != 0) << first_column(rest);
        }
    }
    return first_column(most_central(board, plain ? plain : best));
}

static int random_column(column_set columns, uint64_t *dice)
{
    for (int skipped = dji_roll_below(dice, count_columns(columns)); skipped > 0; skipped--)
        columns &= columns - 1;
    return first_column(columns);
}

dj_status dji_play_best(dj_solver *solver, dj_board *game, uint64_t *dice, dji_budget *budget)
{
    while (dj_board_result(game) == DJ_PLAYING) {
        dj_bounds score;
        column_set best = 0;
        const dj_status status =
            dji_search_best_columns(solver, game, DJ_EXACT, budget, &score, &best);
        if (status != DJ_OK)
            return status;
        best = best ? best : dji_open_columns(game); /* only a wrong book leaves none */
        dj_board_drop(game, dice ? random_column(best, dice)
                                 : dji_natural_column(game, best, score.lower));
    }
    return DJ_OK;
}

dj_status dji_best_line(dj_solver *solver, const dj_board *board, uint32_t best, dji_budget *budget,
                        dji_moves *line)
{
    dj_board game = best ? board_with(board, dji_natural_column(board, best, 0)) : *board;
    const dj_status status = dji_play_best(solver, &game, NULL, budget);
    *line = moves_from(&game, board->move_count);
    return status;
}

void dji_play_moves(dj_board *board, const dji_moves *line, int moves)
{
    assert(moves <= line->length);
    for (int i = 0; i < moves; i++)
        *board = board_with(board, line->columns[i]);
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

dj_status dji_survey(dj_solver *solver, const dj_board *board, const dj_board *line, int most_cells,
                     dji_budget *budget, survey *found)
{
    const cell_set empty = dji_position_of_board(board).empty;
    uint64_t dice = 0;
    *found = (survey){0};
    do {
        dj_board game = found->games == 0 ? *line : *board;
        const dj_status status = dji_play_best(solver, &game, &dice, budget);
        if (status != DJ_OK)
            return status;
        found->fours[found->games++] = game.winning & empty;
        found->last_discs |= last_cell(&game);
        found->endings |= 1U << dji_ending_of(&game, board->move_count).kind;
    } while (found->games < SURVEY_GAMES && meet_with(found, 0, empty, most_cells));
    return DJ_OK;
}
