/* Plays games between the levels until one holds a puzzle that is near enough to what was asked.
 * No choice here depends on a clock or on a count of nodes, so a seed means the same everywhere. */
#include <core/puzzle.h>

#include "connect4/coach/coach.h"

#include <stdlib.h>

enum {
    RANDOM_MOVES = 4, /* the levels alone repeat their openings, and so would the puzzles */
    TRIALS = 4,       /* a level solves a puzzle if it does so with this many seeds, not by luck */
    PER_LEVEL = 200,
    PER_MOVE = 100,
    GAMES_PER_POINT = 2, /* of tolerance, so that a rare difficulty is not sought for long */
    SECONDS_PER_DAY = 86400
};

const char *const dji_theme_names[DJI_THEME_ANY + 1] = {"fork",    "stack",   "zugzwang", "quiet",
                                                        "defence", "opening", "any"};

/* In the winner's moves. */
enum { LONGEST_SOLUTION = 7, LONGEST_REFUTATION = 5 };

/* With fewer moves to choose from, a guess would do. */
enum { FEWEST_SAFE_MOVES = 3 };

/* --- What makes a puzzle. Most positions are not one, so the cheap tests come first: a search for
 * a win in a few moves costs far less than one for the outcome. --- */

static bool wins_within(examiner *e, const dj_board *board, int moves)
{
    const int score = score_of_win(board->columns * board->rows, board->move_count + 2 * moves - 1);
    return dji_scores_at_least(e, board, score > 0 ? score : 1);
}

static bool no_other_wins(examiner *e, const dj_board *board, int column)
{
    for (column_set rest = dji_open_columns(board) & ~(1U << column); rest; rest &= rest - 1) {
        const dj_board next = board_with(board, first_column(rest));
        if (!dji_scores_at_least(e, &next, 0))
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
    const column_set best = dji_best_columns(e, board, DJ_EXACT, &(dj_bounds){0});
    if (count_columns(best) != 1)
        return false;
    const dj_board next = board_with(board, first_column(best));
    bool is_forced = false;
    if (dj_board_result(&next) != DJ_PLAYING) {
        *found = dji_ending_of(&next, from);
        is_forced = theme > DJI_THEME_ZUGZWANG || theme == theme_of(found->kind);
    }
    /* A loser who has no safe move should still block, as a person would. */
    const column_set blocks = columns_landing_on(&next, urgent_cells(&next));
    column_set replies = dji_best_columns(e, &next, DJ_EXACT, &(dj_bounds){0}) &
                         (blocks ? blocks : dji_open_columns(&next));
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
    exercise->least = 1;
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
    if (!holding || !dji_scores_at_least(e, board, 0))
        return false;
    puzzle->themes |= 1U << DJI_THEME_DEFENCE;
    puzzle->exercise.solution = (dji_moves){1, {(uint8_t)first_column(holding)}};
    puzzle->exercise.task = dji_phrase_of("%c to play. Find the only move that does not lose.",
                                          dji_player_letter(dj_board_turn(board)));
    return true;
}

/* Sets all of *puzzle but its level and its difficulty. */
static bool is_puzzle(examiner *e, const dj_board *board, dji_theme theme, dji_puzzle *puzzle)
{
    assert(dj_board_result(board) == DJ_PLAYING && theme < DJI_THEME_ANY);
    const position at = dji_position_of_board(board);
    if (count(at.moves) < FEWEST_SAFE_MOVES || (lowest(at.empty) & at.mover_threats))
        return false;
    *puzzle = (dji_puzzle){.exercise = {.board = *board},
                           .themes = (unsigned)(theme == DJI_THEME_OPENING) << DJI_THEME_OPENING};
    return (theme != DJI_THEME_DEFENCE && is_attack(e, board, theme, puzzle)) ||
           (theme >= DJI_THEME_DEFENCE && is_defence(e, board, puzzle));
}

/* --- Looking for one --- */

/* A limit that is never reached keeps the level from setting its own, which would be of time. */
static int move_of(examiner *e, const dj_board *board, dj_level level, uint64_t seed)
{
    dji_budget part = dji_budget_within(e->budget, 0, INT64_MAX / 2);
    int column = -1;
    if (e->status == DJ_OK)
        e->status = dji_choose_move(e->solver, board, level, seed, &part, &column, NULL);
    return column;
}

static bool solves(examiner *e, dj_level level, const dji_exercise *exercise)
{
    const dji_moves *const solution = &exercise->solution;
    for (int step = 0; step < solution->length; step += 2) {
        dj_board board = exercise->board;
        dji_play_moves(&board, solution, step);
        for (uint64_t seed = 0; seed < TRIALS; seed++)
            if (move_of(e, &board, level, seed) != solution->columns[step])
                return false;
    }
    return true;
}

static void rate(examiner *e, dji_puzzle *puzzle)
{
    puzzle->level = DJ_BEGINNER;
    while (puzzle->level < DJ_PERFECT && !solves(e, puzzle->level, &puzzle->exercise))
        puzzle->level++;
    puzzle->difficulty =
        DJI_EASIEST + PER_LEVEL * (int)puzzle->level + PER_MOVE * (puzzle->length - 2);
}

/* Higher levels would take ten times as long, and leave puzzles that are no harder. Only medium
 * often lasts until a zugzwang. */
static dj_board play_game(examiner *e, dji_theme theme, uint64_t *dice)
{
    const int weakest = theme == DJI_THEME_ZUGZWANG ? DJ_MEDIUM : DJ_EASY;
    dj_level levels[2];
    for (int side = 0; side < 2; side++)
        levels[side] = (dj_level)(weakest + dji_roll_below(dice, DJ_MEDIUM + 1 - weakest));
    const uint64_t seed = dji_roll(dice);
    dj_board game = {.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};
    while (game.move_count < RANDOM_MOVES)
        dj_board_drop(&game, dji_roll_below(dice, game.columns));
    const int longest = theme == DJI_THEME_OPENING ? DJI_OPENING_DISCS : DJ_MAX_CELLS;
    while (e->status == DJ_OK && dj_board_result(&game) == DJ_PLAYING && game.move_count < longest)
        dj_board_drop(&game, move_of(e, &game, levels[game.move_count % 2], seed));
    return game;
}

static int distance(const dji_puzzle *puzzle, int difficulty)
{
    return puzzle->difficulty ? abs(puzzle->difficulty - difficulty) : INT32_MAX;
}

/* Goes from the end backwards, so that the table holds what the earlier positions need. */
static void keep_nearest(examiner *e, dj_board game, dji_theme theme, int difficulty,
                         dji_puzzle *nearest)
{
    const int fewest = theme == DJI_THEME_OPENING ? RANDOM_MOVES : DJI_OPENING_DISCS;
    while (e->status == DJ_OK && game.move_count > fewest) {
        dj_board_undo(&game);
        dji_puzzle found;
        if (!is_puzzle(e, &game, theme, &found))
            continue;
        rate(e, &found);
        if (distance(&found, difficulty) <= distance(nearest, difficulty))
            *nearest = found;
    }
}

dj_status dji_find_puzzle(dj_solver *solver, dji_theme theme, int difficulty, uint64_t *seed,
                          dji_budget *budget, dji_puzzle *puzzle)
{
    assert(theme <= DJI_THEME_ANY && difficulty >= 0 && difficulty <= DJI_HARDEST);
    uint64_t next_seed = *seed;
    uint64_t dice = dji_roll(&next_seed);
    if (theme == DJI_THEME_ANY)
        theme = (dji_theme)dji_roll_below(&dice, DJI_THEME_ANY);
    if (difficulty == DJI_ANY_DIFFICULTY)
        difficulty = DJI_EASIEST + dji_roll_below(&dice, DJI_HARDEST - DJI_EASIEST);

    examiner e = {solver, budget, DJ_OK};
    dji_puzzle nearest = {0};
    for (int games = 0; distance(&nearest, difficulty) > PER_MOVE / 2 + games / GAMES_PER_POINT;
         games++) {
        keep_nearest(&e, play_game(&e, theme, &dice), theme, difficulty, &nearest);
        /* A level that ran out of budget has guessed, so nothing found since can be used. */
        if (e.status == DJ_OK)
            e.status = dji_budget_check(budget, (dj_bounds){-DJ_MAX_CELLS, DJ_MAX_CELLS});
        if (e.status != DJ_OK)
            return e.status;
    }
    *puzzle = nearest;
    *seed = next_seed;
    return DJ_OK;
}

int dji_day_of(int64_t seconds)
{
    return (int)(seconds / SECONDS_PER_DAY);
}

/* Scrambled, so that no small --seed gives a daily puzzle away. */
uint64_t dji_daily_seed(int day)
{
    uint64_t dice = (uint64_t)day;
    return dji_roll(&dice);
}
