/* Plays each level against the one below it, with sides alternating, and prints a table. */
#include "cli.h"
#include "progress.h"
#include "solver_pool.h"

#include <core/platform.h>
#include <dropjump/connect4.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PERCENT = 65, MOST_PERCENT = 90, MAX_GAMES = 10000 };
enum { OPTION_GAMES = CLI_LONG_ONLY, OPTION_SEED };

static const char help[] =
    "Usage: ladder [OPTION]... [LEVEL]...\n"
    "Play each LEVEL (default: all) against the one below it. A draw is half a point.\n"
    "The exit status is 1 if a score is not from 65% to 90%.\n"
    "\n"
    "      --games N             the games in each match (default 200)\n"
    "      --seed N              the seed of the first game (default 1)\n" SIZE_HELP SOLVER_HELP
        STANDARD_HELP;

typedef struct {
    shared_options shared;
    int games;
    uint64_t seed;
    unsigned levels; /* a bit for each one that is to play the one below */
} settings;

/* A match, as the higher level sees it. */
typedef struct {
    int wins[2]; /* as X, then as O */
    int draws[2];
    int games[2];
    int distinct;
    int64_t slowest_move; /* in microseconds */
} tally;

static void play_game(dj_solver *solver, dj_board *board, dj_level level, int side, uint64_t seed,
                      tally *match)
{
    dj_board_clear(board);
    while (dj_board_result(board) == DJ_PLAYING) {
        const bool is_higher = dj_board_move_count(board) % 2 == side;
        const int64_t started = dji_clock();
        int column = 0;
        if (dj_choose_move(solver, board, is_higher ? level : level - 1, seed, &column, NULL) !=
                DJ_OK ||
            dj_board_drop(board, column) != DJ_OK)
            exit(cli_error("the opponent made no legal move"));
        const int64_t taken = dji_clock() - started;
        if (is_higher && taken > match->slowest_move)
            match->slowest_move = taken;
    }
    match->games[side]++;
    match->draws[side] += dj_board_result(board) == DJ_DRAW;
    match->wins[side] += dj_board_result(board) == (side == 0 ? DJ_X_WINS : DJ_O_WINS);
}

static tally play_match(dj_solver *solver, dj_board *board, dj_level level, const settings *chosen)
{
    static char games[MAX_GAMES][DJ_MOVES_SIZE];
    tally match = {0};
    for (int game = 0; game < chosen->games; game++) {
        if (progress_is_due())
            progress_show("%s: game %d of %d", dj_level_name(level), game + 1, chosen->games);
        play_game(solver, board, level, game % 2, chosen->seed + (uint64_t)game, &match);
        dj_board_get_moves(board, games[game], sizeof games[game]);
        int first_alike = 0;
        while (strcmp(games[first_alike], games[game]) != 0)
            first_alike++;
        match.distinct += first_alike == game;
    }
    progress_clear();
    return match;
}

static double percent(int wins, int draws, int games)
{
    return (100.0 * wins + 50.0 * draws) / games;
}

/* Prints a row of the table, and tells whether the score is on target. */
static bool report(dj_level level, const tally *match)
{
    const int wins = match->wins[0] + match->wins[1];
    const int draws = match->draws[0] + match->draws[1];
    const int games = match->games[0] + match->games[1];
    const double score = percent(wins, draws, games);
    printf("| %-7s | %-8s | %5.1f%% | %3.0f%% | %3.0f%% | %3d | %5d | %4d | %14d | %9.0f ms |\n",
           dj_level_name(level), dj_level_name(level - 1), score,
           percent(match->wins[0], match->draws[0], match->games[0]),
           percent(match->wins[1], match->draws[1], match->games[1]), wins, draws,
           games - wins - draws, match->distinct, (double)match->slowest_move / 1e3);
    cli_flush();
    return score >= LEAST_PERCENT && score <= MOST_PERCENT;
}

static int climb(dj_solver *solver, dj_board *board, const settings *chosen)
{
    puts("| Level   | Against  |  Score | As X | As O | Won | Drawn | Lost | Distinct games | "
         "Slowest move |\n"
         "|---------|----------|-------:|-----:|-----:|----:|------:|-----:|---------------:|------"
         "-------:|");
    int status = CLI_DONE;
    for (dj_level level = DJ_EASY; level <= DJ_PERFECT; level++) {
        if (chosen->levels && !(chosen->levels >> level & 1))
            continue;
        const tally match = play_match(solver, board, level, chosen);
        if (!report(level, &match))
            status = CLI_FAILED;
    }
    return status;
}

static bool read_option(settings *chosen, int option)
{
    if (option == OPTION_GAMES)
        return cli_int_option("--games", optarg, 2, MAX_GAMES, &chosen->games);
    if (option == OPTION_SEED)
        return cli_uint64_option("--seed", optarg, &chosen->seed);
    return read_shared_option(&chosen->shared, option, optarg);
}

static int read_settings(int argc, char *argv[], settings *chosen)
{
    static const struct option table[] = {{"games", required_argument, NULL, OPTION_GAMES},
                                          {"seed", required_argument, NULL, OPTION_SEED},
                                          SIZE_OPTIONS,
                                          SOLVER_OPTIONS,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    for (int option; (option = cli_next_option(argc, argv, table)) != CLI_OPTIONS_END;) {
        if (option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION)
            return cli_answer_standard_option(option, help);
        if (!read_option(chosen, option))
            return CLI_USAGE;
    }
    const char *names[DJ_PERFECT];
    for (dj_level level = DJ_EASY; level <= DJ_PERFECT; level++)
        names[level - DJ_EASY] = dj_level_name(level);
    for (int i = optind; i < argc; i++) {
        int index = 0;
        if (!cli_choice_option("LEVEL", argv[i], names, DJ_PERFECT, &index))
            return CLI_USAGE;
        chosen->levels |= 1U << (DJ_EASY + index);
    }
    return CLI_CONTINUE;
}

int main(int argc, char *argv[])
{
    cli_start("ladder");
    settings chosen = {.shared = default_shared_options(), .games = 200, .seed = 1};
    dj_board *board = NULL;
    solver_pool pool = {0};
    int status = read_settings(argc, argv, &chosen);
    if (status == CLI_CONTINUE)
        status = open_board(&chosen.shared, NULL, &board);
    if (status == CLI_CONTINUE)
        status = solver_pool_open_one(&pool, &chosen.shared)
                     ? climb(pool.solvers[0], board, &chosen)
                     : CLI_FAILED;
    solver_pool_close(&pool);
    dj_board_free(board);
    return cli_finish(status);
}
