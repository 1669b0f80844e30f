/* Follows the best moves to the end of the game, once or many times. */
#include "connect4/coach/finding.h"

#include <core/dice.h>
#include <core/search.h>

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

static int random_column(column_set columns, uint64_t *dice)
{
    for (int skipped = dji_roll_below(dice, count_columns(columns)); skipped > 0; skipped--)
        columns &= columns - 1;
    return first_column(columns);
}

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

dj_status dji_survey(dj_solver *solver, const dj_board *board, const dj_board *line, int most_cells,
                     dji_budget *budget, survey *found)
{
    const cell_set empty = dji_position_of_board(board).empty;
    const int score = finished_score(line) * ((line->move_count - board->move_count) % 2 ? -1 : 1);
    examiner e = {solver, budget, DJ_OK};
    uint64_t dice = 0;
    *found = (survey){0};
    do {
        dj_board game = found->games == 0 ? *line : *board;
        play_any_best(&e, &game, score, &dice);
        if (e.status != DJ_OK)
            return e.status;
        found->fours[found->games++] = game.winning & empty;
        found->last_discs |= last_cell(&game);
        found->endings |= 1U << dji_ending_of(&game, board->move_count).kind;
    } while (found->games < SURVEY_GAMES && meet_with(found, 0, empty, most_cells));
    return DJ_OK;
}
