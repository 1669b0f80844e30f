/* connect4 sample: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bots/sample.h"
#include "cli.h"

#include <core/echo.h>

#include <limits.h>

enum { OPTION_COUNT = CLI_LONG_ONLY, OPTION_PLIES, OPTION_OUTCOME, OPTION_SEED };

// clang-format off
static const char help[] =
    "Usage: connect4 sample --count N [OPTION...]\n"
    "Prints 'POSITION SCORE' for unfinished positions from realistic play. No two are\n"
    "the same board or mirror images, and the scores are exact, as from solve.\n"
    "\n"
    "      --count N             how many; if fewer exist, the exit status is 1\n"
    PLIES_HELP
    "      --outcome OUTCOME     only a win, draw or loss for the side to move; or\n"
    "                            balanced, for a third of each\n"
    "      --seed N              another seed gives other positions (default 1)\n"
    SOLVER_HELP
    SIZE_HELP
    STANDARD_HELP
    "\n"
    "Examples:\n"
    "  connect4 sample --count 10\n"
    "  connect4 sample --count 30000 --plies 16-36 --outcome balanced > train.txt\n";
// clang-format on

static bool read_option(void *context, int option)
{
    static const char *const outcomes[SAMPLE_ANY] = {"win", "draw", "loss", "balanced"};
    sample_options *const options = context;
    switch (option) {
    case OPTION_COUNT:
        return cli_int_option("--count", optarg, 1, INT_MAX, &options->count);
    case OPTION_PLIES:
        return read_plies(optarg, &options->plies);
    case OPTION_OUTCOME:
        return cli_choice_option("--outcome", optarg, outcomes, SAMPLE_ANY, &options->outcome);
    case OPTION_SEED:
        return cli_uint64_option("--seed", optarg, &options->seed);
    default:
        return read_shared_option(&options->shared, option, optarg);
    }
}

int sample_command(int argc, char *argv[])
{
    static const struct option table[] = {{"count", required_argument, NULL, OPTION_COUNT},
                                          {"plies", required_argument, NULL, OPTION_PLIES},
                                          {"outcome", required_argument, NULL, OPTION_OUTCOME},
                                          {"seed", required_argument, NULL, OPTION_SEED},
                                          SOLVER_OPTIONS,
                                          SIZE_OPTIONS,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    sample_options options = {
        .shared = default_shared_options(), .plies = NO_PLIES, .outcome = SAMPLE_ANY, .seed = 1};
    int status = cli_read_options(argc, argv, table, help, read_option, &options);
    if (status != CLI_CONTINUE)
        return status;
    if (optind < argc)
        return cli_usage_error("unexpected argument '%s'", dji_echo(argv[optind]).text);
    if (options.count == 0)
        return cli_usage_error("--count is needed");
    status = fit_plies(&options.plies, &options.shared, 1);
    return status == CLI_CONTINUE ? run_sample(&options) : status;
}
