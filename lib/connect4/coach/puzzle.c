/* Plays games between the levels until one holds a puzzle that is near enough to what was asked.
 * No choice here depends on a clock or on a count of nodes, so a seed means the same everywhere. */
#include <core/puzzle.h>

#include "connect4/coach/puzzle_rules.h"
#include "connect4/player/columns.h"

#include <core/dice.h>
#include <core/player.h>

#include <stdlib.h>

enum {
    RANDOM_MOVES = 4, /* the levels alone repeat their openings, and so would the puzzles */
    TRIALS = 4,       /* a level solves a puzzle if it does so with this many seeds, not by luck */
    PER_LEVEL = 200,
    PER_MOVE = 100,
    GAMES_PER_POINT = 2, /* of tolerance, so that a rare difficulty is not sought for long */
    SECONDS_PER_DAY = 86400
};

const char *const dji_theme_names[DJI_THEME_ANY] = {
    [DJI_THEME_FORK] = "fork",   [DJI_THEME_STACK] = "stack",     [DJI_THEME_ZUGZWANG] = "zugzwang",
    [DJI_THEME_QUIET] = "quiet", [DJI_THEME_DEFENCE] = "defence", [DJI_THEME_OPENING] = "opening"};

/* A limit that is never reached keeps the level from setting its own, which would be of time. */
static int move_of(examiner *e, const dj_board *board, dj_level level, uint64_t seed)
{
    dji_budget part = dji_budget_within(e->budget, 0, INT64_MAX / 2);
    int column = -1;
    if (e->status == DJ_OK)
        e->status = dji_choose_move(e->solver, board, level, seed, &part, &column, NULL);
    return column;
}

static bool solves(examiner *e, dj_level level, const dj_board *start, const dji_moves *solution)
{
    for (int step = 0; step < solution->length; step += 2) {
        dj_board board = *start;
        dji_play_moves(&board, solution, step);
        for (uint64_t seed = 0; seed < TRIALS; seed++)
            if (move_of(e, &board, level, seed) != solution->columns[step])
                return false;
    }
    return true;
}

static void rate(examiner *e, const dj_board *board, dji_puzzle *puzzle)
{
    puzzle->level = DJ_BEGINNER;
    while (puzzle->level < DJ_PERFECT &&
           !solves(e, puzzle->level, board, &puzzle->exercise.solution))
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
        if (!dji_is_puzzle(e, &game, theme, &found))
            continue;
        rate(e, &game, &found);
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
