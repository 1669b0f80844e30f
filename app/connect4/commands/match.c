/* connect4 match: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/match.h"
#include "bots/pipeline.h"
#include "cli.h"

#include <core/echo.h>

#include <stdlib.h>
#include <string.h>

enum {
    OPTION_GAMES = CLI_LONG_ONLY,
    OPTION_SEED,
    OPTION_OPENINGS,
    OPTION_CONCURRENCY,
    OPTION_SPRT,
    OPTION_LOG,
    OPTION_NO_ACCURACY,
    OPTION_JSON
};

enum { USUAL_GAMES = 100, USUAL_SEQUENTIAL_GAMES = 20000, MAX_GAMES = 10000000, MAX_ELO = 2000 };

// clang-format off
static const char help[] =
    "Usage: connect4 match WHO WHO [OPTION...]\n"
    "Plays each opening from both sides, and reports from the first player's side:\n"
    "wins, draws and losses, the Elo difference with its interval, and accuracy.\n"
    BOT_NAME_HELP
    "\n"
    "      --games N             how many to play (default 100, or with --sprt 20000)\n"
    "      --seed N              for the openings and the levels' choices (default 1)\n"
    "      --openings FILE       start from these positions, not from drawn ones\n"
    "      --sprt ELO0,ELO1      stop once it is clear which of the two the lead is\n"
    "      --log FILE            keep every game here, and resume from those it has\n"
    "      --no-accuracy         do not judge the moves, which is much quicker\n"
    "      --json                report as one JSON object\n"
    "      --concurrency N       games at a time (default: as many as threads)\n"
    BOT_HELP
    TRACE_HELP
    SOLVER_HELP
    FORMAT_HELP
    READING_HELP
    SIZE_HELP
    STANDARD_HELP
    "\n"
    "Examples:\n"
    "  connect4 match hard medium\n"
    "  connect4 match 'ugi:python3 bot.py' easy --movetime 100 --log games.jsonl\n"
    "  connect4 match ugi:./new ugi:./old --sprt 0,20 --no-accuracy\n";
// clang-format on

static bool read_sprt(const char *text, sprt *test)
{
    char *comma = NULL;
    char *end = NULL;
    test->elo0 = strtod(text, &comma);
    if (comma != text && *comma == ',') {
        test->elo1 = strtod(comma + 1, &end);
        if (end != comma + 1 && *end == '\0' && -MAX_ELO <= test->elo0 && test->elo0 < test->elo1 &&
            test->elo1 <= MAX_ELO)
            return true;
    }
    cli_usage_error("--sprt needs two rising numbers from %d to %d, such as 0,20, not '%s'",
                    -MAX_ELO, MAX_ELO, dji_echo(text).text);
    return false;
}

static bool read_option(void *context, int option)
{
    match_options *const options = context;
    switch (option) {
    case OPTION_GAMES:
        return cli_int_option("--games", optarg, 1, MAX_GAMES, &options->games);
    case OPTION_SEED:
        return cli_uint64_option("--seed", optarg, &options->seed);
    case OPTION_OPENINGS:
        options->openings.path = optarg;
        return true;
    case OPTION_CONCURRENCY:
        return cli_int_option("--concurrency", optarg, 1, MAX_WORKERS, &options->concurrency);
    case OPTION_SPRT:
        options->is_sequential = true;
        return read_sprt(optarg, &options->test);
    case OPTION_LOG:
        options->log_path = optarg;
        if (strcmp(optarg, "-") != 0)
            return true;
        cli_usage_error("--log needs the name of a file, not '-'");
        return false;
    case OPTION_NO_ACCURACY:
        options->no_accuracy = true;
        return true;
    case OPTION_JSON:
        options->json = true;
        return true;
    default:
        return is_bot_option(option) ? read_bot_option(&options->bots, option, optarg)
                                     : read_shared_option(&options->shared, option, optarg);
    }
}

static void fill_in_defaults(match_options *options)
{
    if (options->games == 0)
        options->games = options->is_sequential ? USUAL_SEQUENTIAL_GAMES : USUAL_GAMES;
    if (options->games % 2 == 1)
        cli_note("each opening is played from both sides, so there will be %d games",
                 ++options->games);
    if (options->concurrency == 0)
        options->concurrency = pipeline_usual_workers(&options->shared);
}

static int read_options(int argc, char *argv[], match_options *options)
{
    static const struct option table[] = {
        {"games", required_argument, NULL, OPTION_GAMES},
        {"seed", required_argument, NULL, OPTION_SEED},
        {"openings", required_argument, NULL, OPTION_OPENINGS},
        {"concurrency", required_argument, NULL, OPTION_CONCURRENCY},
        {"sprt", required_argument, NULL, OPTION_SPRT},
        {"log", required_argument, NULL, OPTION_LOG},
        {"no-accuracy", no_argument, NULL, OPTION_NO_ACCURACY},
        {"json", no_argument, NULL, OPTION_JSON},
        BOT_OPTIONS,
        TRACE_OPTION,
        SOLVER_OPTIONS,
        FORMAT_OPTION,
        READING_OPTIONS,
        SIZE_OPTIONS,
        CLI_STANDARD_OPTIONS,
        {0}};
    const int status = cli_read_options(argc, argv, table, help, read_option, options);
    if (status != CLI_CONTINUE)
        return status;
    if (!read_bot_names(argv + optind, 2, options->players))
        return CLI_USAGE;
    fill_in_defaults(options);
    return options->openings.path ? open_input(&options->openings, &options->shared, argv + argc)
                                  : check_size(&options->shared);
}

int match_command(int argc, char *argv[])
{
    match_options options = {
        .shared = default_shared_options(), .bots = DEFAULT_BOT_SETTINGS, .seed = 1};
    int status = read_options(argc, argv, &options);
    if (status == CLI_CONTINUE)
        status = run_match(&options);
    close_input(&options.openings);
    return status;
}
