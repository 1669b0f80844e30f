/* connect4 engine: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bots/engine.h"
#include "cli.h"

#include <core/connect4_game.h>
#include <core/echo.h>

enum { OPTION_LEVEL = CLI_LONG_ONLY, OPTION_SEED };

// clang-format off
static const char help[] =
    "Usage: connect4 engine [OPTION...]\n"
    "Plays as an engine that speaks UGI, the Universal Game Interface, on standard\n"
    "input and output. A move is its column's letter, from a.\n"
    "\n"
    "      --level LEVEL         beginner, easy, medium, hard, expert or perfect\n"
    "                            (default perfect)\n"
    "      --seed N              make its choices repeatable\n"
    "      --threads N           search on N threads (default 1)\n"
    TABLE_HELP
    SIZE_HELP
    STANDARD_HELP
    "\n"
    "Examples:\n"
    "  printf 'position startpos moves d d\\ngo movetime 100\\n' | connect4 engine\n"
    "  connect4 match 'ugi:connect4 engine --no-book' expert --movetime 20\n";
// clang-format on

static bool read_level(dj_level *level)
{
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    int index = 0;
    if (!cli_choice_option("--level", optarg, names + DJI_WHO_BEGINNER, DJ_PERFECT + 1, &index))
        return false;
    *level = (dj_level)index;
    return true;
}

static bool read_option(void *context, int option)
{
    engine_options *const options = context;
    if (option == OPTION_LEVEL)
        return read_level(&options->level);
    if (option == OPTION_SEED)
        return cli_uint64_option("--seed", optarg, &options->seed);
    return read_shared_option(&options->shared, option, optarg);
}

int engine_command(int argc, char *argv[])
{
    static const struct option table[] = {{"level", required_argument, NULL, OPTION_LEVEL},
                                          {"seed", required_argument, NULL, OPTION_SEED},
                                          SOLVER_OPTIONS,
                                          SIZE_OPTIONS,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    engine_options options = {default_shared_options(), DJ_PERFECT, fresh_seed()};
    options.shared.threads = 1;
    int status = cli_read_options(argc, argv, table, help, read_option, &options);
    if (status == CLI_CONTINUE && optind < argc)
        return cli_usage_error("unexpected argument '%s'", dji_echo(argv[optind]).text);
    if (status == CLI_CONTINUE)
        status = check_size(&options.shared);
    return status == CLI_CONTINUE ? run_engine(options) : status;
}
