/* Plays a random mover and each level against medium, reviews the games, and prints a table. */
#include "cli.h"
#include "progress.h"
#include "solver_pool.h"

#include <core/review.h>
#include <dropjump/connect4.h>

#include <stdio.h>
#include <stdlib.h>

enum { RANDOM = DJ_BEGINNER - 1, OPTION_GAMES = CLI_LONG_ONLY };

static const char help[] =
    "Usage: accuracy [OPTION]...\n"
    "Measure the accuracy of a random mover and of each level against medium.\n"
    "The exit status is 1 unless it rises with every step.\n"
    "\n"
    "      --games N             the games of each player (default 200)\n" SOLVER_HELP
        STANDARD_HELP;

typedef struct {
    shared_options shared;
    int games;
} settings;

typedef struct {
    dji_accuracy turns;
    int games; /* those with a decisive turn */
    double sum_of_games;
} tally;

static void insist(dj_status status)
{
    if (status != DJ_OK)
        exit(cli_error("%s", dj_status_message(status)));
}

static void play_game(dj_solver *solver, dj_board *board, int player, dj_player side, int seed)
{
    unsigned short dice[3] = {0, 0, (unsigned short)seed};
    dj_board_clear(board);
    while (dj_board_result(board) == DJ_PLAYING) {
        const int mover = dj_board_turn(board) == side ? player : DJ_MEDIUM;
        int column = (int)(erand48(dice) * dj_board_columns(board));
        if (mover != RANDOM)
            insist(dj_choose_move(solver, board, (dj_level)mover, (uint64_t)seed, &column, NULL));
        dj_board_drop(board, column); /* a full column is drawn again */
    }
}

static tally measure(dj_solver *solver, dj_board *board, int player, int games)
{
    tally sum = {0};
    for (int game = 1; game <= games; game++) {
        if (progress_is_due())
            progress_show("Game %d of %d", game, games);
        const dj_player side = game % 2 ? DJ_X : DJ_O;
        play_game(solver, board, player, side, game);
        dji_review review;
        insist(dji_review_game(solver, board, &(dji_budget){0}, &review));
        const dji_accuracy turns = dji_review_turns(&review, side);
        sum.turns.decisive += turns.decisive;
        sum.turns.kept += turns.kept;
        sum.games += turns.decisive > 0;
        sum.sum_of_games += turns.decisive ? (double)turns.kept / turns.decisive : 0;
    }
    progress_clear();
    return sum;
}

static int print_table(dj_solver *solver, dj_board *board, int games)
{
    puts(
        "| Player | Decisive turns | Kept | Accuracy | Mean of the games |\n|---|--:|--:|--:|--:|");
    int status = CLI_DONE;
    double below = 0;
    for (int player = RANDOM; player <= DJ_PERFECT && cli_flush(); player++) {
        const tally sum = measure(solver, board, player, games);
        const double accuracy = 100.0 * sum.turns.kept / sum.turns.decisive;
        printf("| `%s` | %d | %d | %.1f%% | %.1f%% |\n",
               player == RANDOM ? "random" : dj_level_name((dj_level)player), sum.turns.decisive,
               sum.turns.kept, accuracy, 100 * sum.sum_of_games / sum.games);
        status = accuracy > below ? status : CLI_FAILED;
        below = accuracy;
    }
    return status;
}

static bool read_option(void *context, int option)
{
    settings *const chosen = context;
    if (option == OPTION_GAMES)
        return cli_int_option("--games", optarg, 1, UINT16_MAX, &chosen->games);
    return read_shared_option(&chosen->shared, option, optarg);
}

int main(int argc, char *argv[])
{
    static const struct option table[] = {{"games", required_argument, NULL, OPTION_GAMES},
                                          SOLVER_OPTIONS,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    cli_start("accuracy");
    settings chosen = {.shared = default_shared_options(), .games = 200};
    int status = cli_read_options(argc, argv, table, help, read_option, &chosen);
    if (status != CLI_CONTINUE)
        return cli_finish(status);
    dj_board *board = NULL;
    insist(dj_board_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, &board));
    solver_pool pool = {0};
    dj_solver *const solver = solver_pool_open_one(&pool, &chosen.shared);
    status = solver ? print_table(solver, board, chosen.games) : CLI_FAILED;
    solver_pool_close(&pool);
    dj_board_free(board);
    return cli_finish(status);
}
