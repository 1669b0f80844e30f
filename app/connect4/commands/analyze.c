/* connect4 analyze: its options and its input. */
#include "subcommands.h"

#include "cli.h"
#include "coach/commands.h"
#include "game.h"

enum { OPTION_JSON = CLI_LONG_ONLY };

static const char help[] =
    "Usage: connect4 analyze [OPTION]... POSITION\n"
    "Show a position's board, each column's outcome, the best line of play, and why.\n"
    "\"X wins in 7 moves\" counts the moves of X alone.\n"
    "\n"
    "      --json                print one JSON object instead\n" SCREEN_HELP SIZE_HELP FORMAT_HELP
        SOLVER_HELP
    "      --time-limit SECONDS  stop after this long, and mark what is not proven\n"
    "                            (default: none on the standard board, else 10)\n" STANDARD_HELP
    "\n"
    "The exit status is 1 if anything was left unproven.\n"
    "\n"
    "Examples:\n"
    "  connect4 analyze 4453\n"
    "  connect4 analyze --screen 4453\n"
    "  connect4 analyze --json 4453\n"
    "  connect4 analyze 'd1 d2 e1 c1'\n"
    "  connect4 analyze --columns 6 --rows 4 start\n";

static int analyze(const shared_options *options, dj_board *board, bool json)
{
    solver_pool pool;
    dj_solver *const solver = solver_pool_open_one(&pool, options);
    if (!solver)
        return CLI_FAILED;
    const int status = print_analysis(solver, board, options->time_limit, json);
    solver_pool_close(&pool);
    return status;
}

int analyze_command(int argc, char *argv[])
{
    static const struct option table[] = {{"json", no_argument, NULL, OPTION_JSON},
                                          SCREEN_OPTIONS,
                                          SIZE_OPTIONS,
                                          FORMAT_OPTION,
                                          SOLVER_OPTIONS,
                                          TIME_LIMIT_OPTION,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    shared_options options = default_shared_options();
    play_options shown = {0};
    bool json = false;
    bool on_screen = false;
    for (int option; (option = cli_next_option(argc, argv, table)) != CLI_OPTIONS_END;) {
        if (option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION)
            return cli_answer_standard_option(option, help);
        json |= option == OPTION_JSON;
        on_screen |= option == OPTION_SCREEN;
        if (option != OPTION_JSON && option != OPTION_SCREEN &&
            !play_take_option(&shown, option, optarg) &&
            !read_shared_option(&options, option, optarg))
            return CLI_USAGE;
    }
    if (json && on_screen)
        return cli_usage_error("--json and --screen cannot be used together");
    const char *const position = sole_argument(argc, argv, "position");
    if (!position)
        return CLI_USAGE;

    dj_board *board = NULL;
    int status = open_board(&options, position, &board);
    if (status == CLI_CONTINUE)
        status = on_screen ? study_board(board, false, &options, &shown)
                           : analyze(&options, board, json);
    dj_board_free(board);
    return status;
}
