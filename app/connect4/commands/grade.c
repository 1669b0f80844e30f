/* connect4 grade: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/grade.h"
#include "bots/plies.h"
#include "cli.h"

#include <limits.h>

enum {
    OPTION_COUNT = CLI_LONG_ONLY,
    OPTION_PLIES,
    OPTION_SEED,
    OPTION_WORST,
    OPTION_CONCURRENCY,
    OPTION_JSON
};

enum { USUAL_COUNT = 400, USUAL_WORST = 5, FEWEST_CELLS_FOR_A_CHOICE = 2 };

// clang-format off
static const char help[] =
    "Usage: connect4 grade WHO [OPTION...]\n"
    "Asks a player for its move in decisive positions: those whose moves differ in\n"
    "outcome. Reports how often it kept the outcome and found a best move, in all and\n"
    "by ply, and explains its worst errors.\n"
    BOT_NAME_HELP
    "\n"
    "      --count N             the size of the suite (default 400)\n"
    PLIES_HELP
    "      --seed N              for the suite and the levels' choices (default 1)\n"
    INPUT_HELP
    "      --worst N             list this many errors (default 5)\n"
    "      --json                report as one JSON object\n"
    "      --concurrency N       positions at a time (default: as many as threads)\n"
    BOT_HELP
    TRACE_HELP
    TIME_LIMIT_HELP
    SOLVER_HELP
    FORMAT_HELP
    SIZE_HELP
    STANDARD_HELP
    "\n"
    "Examples:\n"
    "  connect4 grade medium\n"
    "  connect4 grade 'ugi:python3 bot.py' --movetime 100 --plies 20-40\n"
    "  connect4 grade ugi:./bot --input positions.csv --json\n";
// clang-format on

static bool read_option(void *context, int option)
{
    grade_options *const options = context;
    switch (option) {
    case OPTION_COUNT:
        return cli_int_option("--count", optarg, 1, INT_MAX, &options->count);
    case OPTION_PLIES:
        return read_plies(optarg, &options->plies);
    case OPTION_SEED:
        return cli_uint64_option("--seed", optarg, &options->seed);
    case OPTION_WORST:
        return cli_int_option("--worst", optarg, 0, MAX_WORST, &options->worst);
    case OPTION_CONCURRENCY:
        return cli_int_option("--concurrency", optarg, 1, MAX_WORKERS, &options->concurrency);
    case OPTION_JSON:
        options->json = true;
        return true;
    case OPTION_INPUT:
    case OPTION_STRICT:
        return read_input_option(&options->input, option, optarg);
    default:
        return is_bot_option(option) ? read_bot_option(&options->bots, option, optarg)
                                     : read_shared_option(&options->shared, option, optarg);
    }
}

static int plan_suite(grade_options *options)
{
    if (options->shared.time_limit)
        return cli_usage_error(
            "--time-limit needs --input: a seed's suite must not depend on time");
    if (options->count == 0)
        options->count = USUAL_COUNT;
    return fit_plies(&options->plies, &options->shared, FEWEST_CELLS_FOR_A_CHOICE);
}

static int read_options(int argc, char *argv[], grade_options *options)
{
    static const struct option table[] = {
        {"count", required_argument, NULL, OPTION_COUNT},
        {"plies", required_argument, NULL, OPTION_PLIES},
        {"seed", required_argument, NULL, OPTION_SEED},
        {"worst", required_argument, NULL, OPTION_WORST},
        {"concurrency", required_argument, NULL, OPTION_CONCURRENCY},
        {"json", no_argument, NULL, OPTION_JSON},
        INPUT_OPTIONS,
        BOT_OPTIONS,
        TRACE_OPTION,
        TIME_LIMIT_OPTION,
        SOLVER_OPTIONS,
        FORMAT_OPTION,
        SIZE_OPTIONS,
        CLI_STANDARD_OPTIONS,
        {0}};
    const int status = cli_read_options(argc, argv, table, help, read_option, options);
    if (status != CLI_CONTINUE)
        return status;
    if (!read_bot_names(argv + optind, 1, &options->player))
        return CLI_USAGE;
    if (options->concurrency == 0)
        options->concurrency = pipeline_usual_workers(&options->shared);
    if (!options->input.path)
        return plan_suite(options);
    if (options->count || are_given(options->plies))
        return cli_usage_error("--count and --plies describe a suite, which --input replaces");
    return open_input(&options->input, &options->shared, argv + argc);
}

int grade_command(int argc, char *argv[])
{
    grade_options options = {.shared = default_shared_options(),
                             .bots = DEFAULT_BOT_SETTINGS,
                             .seed = 1,
                             .plies = NO_PLIES,
                             .worst = USUAL_WORST};
    int status = read_options(argc, argv, &options);
    if (status == CLI_CONTINUE)
        status = run_grade(&options);
    close_input(&options.input);
    return status;
}
