/* connect4 grade: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/runner.h"

#include <limits.h>

static int run(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_GRADE);
    add_bot_arguments(parser, "WHO");
    cli_int(parser, "--count N", &options.trial.count, 1, INT_MAX, "the size of the suite")
        ->otherwise = "400";
    add_plies_option(parser, &options.trial.plies);
    cli_uint64(parser, "--seed N", &options.trial.seed, "for the suite and the levels' choices");
    add_input_options(parser, &options.input);
    cli_exclude(parser, "--count --plies", "--input");
    cli_int(parser, "--worst N", &options.trial.worst, 0, DJI_MAX_WORST, "list this many errors");
    cli_flag(parser, "--json", &options.json, "report as one JSON object");
    cli_int(parser, "--concurrency N", &options.concurrency, 1, MAX_WORKERS, "positions at a time")
        ->otherwise = "as many as threads";
    add_bot_options(parser, &options.bots, &options.trace);
    add_solver_options(parser, &options.shared);
    add_time_limit_option(parser, &options.shared);
    add_reading_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    if (!read_bot_names(parser, 1, options.trial.players))
        return CLI_USAGE;
    if (options.shared.time_limit && !options.input.path)
        return cli_usage_error(
            "--time-limit needs --input: a seed's suite must not depend on time");
    return run_trial(&options);
}

const cli_command grade_command = {
    .name = "grade",
    .summary = "compare a bot's moves with perfect play",
    .about = "Asks a player for its move in decisive positions: those whose moves differ in "
             "outcome. They are a seeded suite, or those of --input. Reports how often it kept "
             "the outcome and found a best move, in all and by ply, and explains its worst errors.",
    .notes = BOT_NAME_HELP,
    .examples = "  connect4 grade medium\n"
                "  connect4 grade 'ugi:python3 bot.py' --movetime 100 --plies 20-40\n"
                "  connect4 grade ugi:./bot --input positions.csv --json",
    .run = run,
};
