/* connect4 match: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/match.h"
#include "bots/pipeline.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 100, USUAL_SEQUENTIAL_GAMES = 20000, MAX_GAMES = 10000000, MAX_ELO = 2000 };

static bool read_sprt(const cli_option *option, const char *text)
{
    sprt *const test = option->target;
    char *comma = NULL;
    char *end = NULL;
    test->elo0 = strtod(text, &comma);
    if (comma != text && *comma == ',') {
        test->elo1 = strtod(comma + 1, &end);
        if (end != comma + 1 && *end == '\0' && -MAX_ELO <= test->elo0 && test->elo0 < test->elo1 &&
            test->elo1 <= MAX_ELO)
            return true;
    }
    return cli_refuse(option, text, "two rising numbers from %d to %d, such as 0,20", -MAX_ELO,
                      MAX_ELO);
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

static int read_options(cli_parser *parser, match_options *options)
{
    add_bot_arguments(parser, "WHO WHO");
    cli_int(parser, "--games N", &options->games, 1, MAX_GAMES, "how many to play")->otherwise =
        "100, or with --sprt at most 20000";
    cli_uint64(parser, "--seed N", &options->seed, "for the openings and the levels' choices");
    cli_text(parser, "--openings FILE", &options->openings.path,
             "start from these positions in turn, not from drawn ones");
    cli_custom(parser, "--sprt ELO0,ELO1", read_sprt, &options->test,
               "stop once a sequential test can tell which of the two the first player's lead is");
    cli_text(parser, "--log FILE", &options->log_path,
             "keep each game here as a line of JSON, and resume after those that it has");
    cli_flag(parser, "--no-accuracy", &options->no_accuracy,
             "do not judge the moves, which is much quicker");
    cli_flag(parser, "--json", &options->json, "report as one JSON object");
    cli_int(parser, "--concurrency N", &options->concurrency, 1, MAX_WORKERS, "games at a time")
        ->otherwise = "as many as threads";
    add_bot_options(parser, &options->bots, true);
    add_solver_options(parser, &options->shared);
    add_reading_options(parser, &options->shared);
    add_size_options(parser, &options->shared);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    if (options->log_path && strcmp(options->log_path, "-") == 0)
        return cli_usage_error("--log needs the name of a file, not '-'");
    if (!read_bot_names(parser, 2, options->players))
        return CLI_USAGE;
    options->is_sequential = cli_given(parser, "--sprt");
    fill_in_defaults(options);
    return options->openings.path
               ? open_input(&options->openings, &options->shared, (char *[]){NULL})
               : check_size(&options->shared);
}

static int run(cli_parser *parser)
{
    match_options options = {
        .shared = default_shared_options(), .bots = DEFAULT_BOT_SETTINGS, .seed = 1};
    int status = read_options(parser, &options);
    if (status == CLI_CONTINUE)
        status = run_match(&options);
    close_input(&options.openings);
    return status;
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
