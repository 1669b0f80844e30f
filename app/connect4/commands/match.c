/* connect4 match: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/runner.h"

#include <stdlib.h>
#include <string.h>

static bool read_sprt(const cli_option *option, const char *text)
{
    dji_sprt *const test = option->target;
    char *comma = NULL;
    char *end = NULL;
    test->elo0 = strtod(text, &comma);
    if (comma != text && *comma == ',') {
        test->elo1 = strtod(comma + 1, &end);
        dji_refusal why;
        if (end != comma + 1 && *end == '\0' && dji_sprt_check(*test, &why))
            return true;
    }
    return cli_refuse(option, text, "two rising numbers from %d to %d, such as 0,20", -DJI_MAX_ELO,
                      DJI_MAX_ELO);
}

static int run(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_MATCH);
    add_bot_arguments(parser, "WHO WHO");
    cli_int(parser, "--games N", &options.trial.count, 1, DJI_MAX_GAMES, "how many to play")
        ->otherwise = "100, or with --sprt at most 20000";
    cli_uint64(parser, "--seed N", &options.trial.seed, "for the openings and the levels' choices");
    cli_text(parser, "--openings FILE", &options.input.path,
             "start from these positions in turn, not from drawn ones");
    cli_custom(parser, "--sprt ELO0,ELO1", read_sprt, &options.trial.test,
               "stop once a sequential test can tell which of the two the first player's lead is");
    cli_text(parser, "--log FILE", &options.log_path,
             "keep each game here as a line of JSON, and resume after those that it has");
    cli_flag(parser, "--same-players", &options.same_players,
             "resume without checking that the players are still those of the log")
        ->needs = "--log";
    cli_flag(parser, "--no-accuracy", &options.trial.no_accuracy,
             "do not judge the moves, which is much quicker");
    cli_flag(parser, "--json", &options.json, "report as one JSON object");
    cli_int(parser, "--concurrency N", &options.concurrency, 1, MAX_WORKERS, "games at a time")
        ->otherwise = "as many as threads";
    add_bot_options(parser, &options.bots, &options.trace);
    add_solver_options(parser, &options.shared);
    add_reading_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    if (options.log_path && strcmp(options.log_path, "-") == 0)
        return cli_usage_error("--log needs the name of a file, not '-'");
    if (!read_bot_names(parser, 2, options.trial.players))
        return CLI_USAGE;
    if (options.trial.count % 2 == 1)
        cli_note("each opening is played from both sides, so there will be %d games",
                 options.trial.count + 1);
    return run_trial(&options);
}

const cli_command match_command = {
    .name = "match",
    .summary = "play two bots against each other, and rate them",
    .about = "Plays each opening from both sides. Reports the first player's wins, draws and "
             "losses, the Elo difference with its 95% interval, and the accuracy of both.",
    .notes = BOT_NAME_HELP,
    .examples = "  connect4 match hard medium\n"
                "  connect4 match 'ugi:python3 bot.py' easy --movetime 100 --log games.jsonl\n"
                "  connect4 match ugi:./new ugi:./old --sprt 0,20 --no-accuracy",
    .run = run,
};
