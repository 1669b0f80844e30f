/* Tells a puzzle from any other position. Most are not one, so the cheap tests come first: a search
 * for a win in a few moves costs far less than one for the outcome. */
#include "connect4/coach/puzzle_rules.h"

#include "connect4/coach/ending.h"

#include <core/search.h>
#include <core/wording.h>

/* In the winner's moves. */
enum { LONGEST_SOLUTION = 7, LONGEST_REFUTATION = 5 };

/* With fewer moves to choose from, a guess would do. */
enum { FEWEST_SAFE_MOVES = 3 };

static bool scores_at_least(examiner *e, const dj_board *board, int threshold)
{
    dj_bounds score = {0};
    if (e->status == DJ_OK)
        e->status = dji_search_threshold(e->solver, board, threshold, e->budget, &score);
    return e->status == DJ_OK && score.lower >= threshold;
}

static bool wins_within(examiner *e, const dj_board *board, int moves)
{
    const int score = score_of_win(board->columns * board->rows, board->move_count + 2 * moves - 1);
    return scores_at_least(e, board, score > 0 ? score : 1);
}

static column_set best_columns(examiner *e, const dj_board *board)
{
    dj_bounds score;
    column_set best = 0;
    if (e->status == DJ_OK)
        e->status = dji_search_best_columns(e->solver, board, DJ_EXACT, e->budget, &score, &best);
    return best;
}

static bool no_other_wins(examiner *e, const dj_board *board, int column)
{
    for (column_set rest = dji_open_columns(board) & ~(1U << column); rest; rest &= rest - 1) {
        const dj_board next = board_with(board, first_column(rest));
        if (!scores_at_least(e, &next, 0))
            return false;
    }
    return true;
}

static dji_theme theme_of(dji_ending kind)
{
    if (kind == DJI_ENDING_ZUGZWANG)
        return DJI_THEME_ZUGZWANG;
    return kind == DJI_ENDING_FORK ? DJI_THEME_FORK : DJI_THEME_STACK;
}

/* Looks for a best line in which the mover, who wins, never has a second winning move. */
static bool find_forced_line(examiner *e, const dj_board *board, int from, dji_theme theme,
                             ending *found)
{
    const column_set best = best_columns(e, board);
    if (count_columns(best) != 1)
        return false;
    const dj_board next = board_with(board, first_column(best));
    bool is_forced = false;
    if (dj_board_result(&next) != DJ_PLAYING) {
        *found = dji_ending_of(&next, from);
        is_forced = theme > DJI_THEME_ZUGZWANG || theme == theme_of(found->kind);
    }
    /* A loser who has no safe move should still block, as a person would. */
    const column_set blocks = columns_landing_on(&next, position_of_board(&next).waiter_threats);
    column_set replies = best_columns(e, &next) & (blocks ? blocks : dji_open_columns(&next));
    while (replies && !is_forced) {
        const int reply = first_column(most_central(board, replies));
        const dj_board later = board_with(&next, reply);
        is_forced = find_forced_line(e, &later, from, theme, found);
        replies &= ~(1U << reply);
    }
    return is_forced && no_other_wins(e, board, first_column(best));
}

static bool is_attack(examiner *e, const dj_board *board, dji_theme theme, dji_puzzle *puzzle)
{
    const int from = board->move_count;
    ending found;
    if (!wins_within(e, board, LONGEST_SOLUTION) ||
        !find_forced_line(e, board, from, theme, &found))
        return false;
    const dj_board next = board_with(board, found.end.moves[from]);
    puzzle->themes |= 1U << theme_of(found.kind) | (unsigned)!urgent_cells(&next)
                                                       << DJI_THEME_QUIET;
    if (!(puzzle->themes >> theme & 1))
        return false;

    dji_exercise *const exercise = &puzzle->exercise;
    exercise->solution = moves_from(&found.end, from);
    puzzle->length = (exercise->solution.length + 1) / 2;
    exercise->must_win = true;
    exercise->task = dji_phrase_of("%c to play and win in %d moves.",
                                   dji_player_letter(dj_board_turn(board)), puzzle->length);
    return true;
}

static bool is_defence(examiner *e, const dj_board *board, dji_puzzle *puzzle)
{
    column_set holding = 0;
    puzzle->length = 1;
    for (column_set rest = dji_open_columns(board); rest; rest &= rest - 1) {
        const dj_board next = board_with(board, first_column(rest));
        int moves = puzzle->length;
        while (moves <= LONGEST_REFUTATION && !wins_within(e, &next, moves))
            moves++;
        if (moves <= LONGEST_REFUTATION)
            puzzle->length = moves;
        else if (holding)
            return false;
        else
            holding = 1U << first_column(rest);
    }
    if (!holding || !scores_at_least(e, board, 0))
        return false;
    puzzle->themes |= 1U << DJI_THEME_DEFENCE;
    puzzle->exercise.solution = (dji_moves){1, {(uint8_t)first_column(holding)}};
    puzzle->exercise.task = dji_phrase_of("%c to play. Find the only move that does not lose.",
                                          dji_player_letter(dj_board_turn(board)));
    return true;
}

bool dji_is_puzzle(examiner *e, const dj_board *board, dji_theme theme, dji_puzzle *puzzle)
{
    assert(dj_board_result(board) == DJ_PLAYING && theme < DJI_THEME_ANY);
    const position at = position_of_board(board);
    if (count(at.moves) < FEWEST_SAFE_MOVES || (lowest(at.empty) & at.mover_threats))
        return false;
    *puzzle = (dji_puzzle){.exercise = {.columns = board->columns,
                                        .rows = board->rows,
                                        .position = moves_from(board, 0)},
                           .themes = (unsigned)(theme == DJI_THEME_OPENING) << DJI_THEME_OPENING};
    return (theme != DJI_THEME_DEFENCE && is_attack(e, board, theme, puzzle)) ||
           (theme >= DJI_THEME_DEFENCE && is_defence(e, board, puzzle));
}
