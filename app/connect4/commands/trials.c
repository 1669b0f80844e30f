/* connect4 sample, grade and match: their options and their help. The work is done in bots/. */
#include "subcommands.h"

#include "bots/runner.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static trial_options default_trial_options(dji_trial_kind kind)
{
    return (trial_options){.trial = {kind, .seed = 1, .outcome = DJI_ANY_OUTCOME, .worst = 5},
                           .shared = default_shared_options()};
}

static void read_plies(const cli_option *option, const char *text)
{
    dji_plies *const plies = option->target;
    dji_span rest = dji_span_of(text);
    plies->are_given = true;
    plies->least = dji_span_number(dji_take_until(&rest, '-'));
    plies->most = strchr(text, '-') ? dji_span_number(rest) : plies->least;
    if (plies->least < 0 || plies->least > plies->most)
        cli_refuse(option, text, "a number, or a rising range such as 8-20");
}

static void add_plies_option(cli_parser *parser, dji_plies *plies)
{
    cli_custom(parser, "--plies A-B", read_plies, plies, "positions of A to B moves")->otherwise =
        "all; on another board than 7x6, those with up to 30 empty cells";
}

static int run_sample(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_SAMPLE);
    cli_int(parser, "--count N", &options.trial.count, 1, INT_MAX,
            "how many; if fewer exist, it says so and the exit status is 1")
        ->is_required = true;
    add_plies_option(parser, &options.trial.plies);
    cli_choice(parser, "--outcome OUTCOME", &options.trial.outcome, dji_outcome_choices,
               DJI_ANY_OUTCOME, "only this outcome for the side to move, or a third of each");
    cli_uint64(parser, "--seed N", &options.trial.seed, "another seed gives other positions");
    add_solver_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    cli_parse(parser);
    return run_trial(&options);
}

const cli_command sample_command = {
    .name = "sample",
    .summary = "print distinct positions with their scores",
    .about = "Prints 'POSITION SCORE' for unfinished positions from realistic play. No two are "
             "the same board or mirror images, and the scores are exact, as from solve.",
    .examples = "  connect4 sample --count 10\n"
                "  connect4 sample --count 30000 --plies 16-36 --outcome balanced > train.txt",
    .run = run_sample,
};

static void add_player_options(cli_parser *parser, trial_options *options, const char *at_a_time)
{
    cli_flag(parser, "--json", &options->json, "report as one JSON object");
    cli_int(parser, "--concurrency N", &options->trial.threads, 1, DJ_MAX_THREADS, at_a_time)
        ->otherwise = "as many as threads";
    add_bot_options(parser, &options->bots, &options->trace);
    add_solver_options(parser, &options->shared);
}

static int run_grade(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_GRADE);
    cli_int(parser, "--count N", &options.trial.count, 1, INT_MAX, "the size of the suite")
        ->otherwise = "400";
    add_plies_option(parser, &options.trial.plies);
    cli_uint64(parser, "--seed N", &options.trial.seed, "for the suite and the levels' choices");
    add_input_options(parser, &options.input);
    cli_exclude(parser, "--count --plies", "--input");
    cli_int(parser, "--worst N", &options.trial.worst, 0, DJI_MAX_WORST, "list this many errors");
    add_player_options(parser, &options, "positions at a time");
    add_time_limit_option(parser, &options.shared);
    add_reading_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    parse_with_bots(parser, 1, &options.trial);
    if (options.shared.time_limit && !options.input.path)
        cli_usage_error("--time-limit needs --input: a seed's suite must not depend on time");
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
    .run = run_grade,
};

static void read_sprt(const cli_option *option, const char *text)
{
    dji_sprt *const test = option->target;
    char *comma = NULL;
    char *end = NULL;
    test->elo0 = strtod(text, &comma);
    if (comma != text && *comma == ',') {
        test->elo1 = strtod(comma + 1, &end);
        if (end != comma + 1 && *end == '\0' && dji_sprt_is_valid(*test))
            return;
    }
    cli_refuse(option, text, "two rising numbers from %d to %d, such as 0,20", -DJI_MAX_ELO,
               DJI_MAX_ELO);
}

static int run_match(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_MATCH);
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
    add_player_options(parser, &options, "games at a time");
    add_reading_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    parse_with_bots(parser, 2, &options.trial);
    if (options.log_path && strcmp(options.log_path, "-") == 0)
        cli_usage_error("--log needs the name of a file, not '-'");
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
    .run = run_match,
};
