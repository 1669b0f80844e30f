/* connect4 sample: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bots/sample.h"

#include <limits.h>

static int run(cli_parser *parser)
{
    static const char *const outcomes[SAMPLE_ANY] = {"win", "draw", "loss", "balanced"};
    sample_options options = {.shared = default_shared_options(), .plies = NO_PLIES, .seed = 1};
    unsigned outcome = SAMPLE_ANY;
    cli_int(parser, "--count N", &options.count, 1, INT_MAX,
            "how many; if fewer exist, it says so and the exit status is 1")
        ->is_required = true;
    add_plies_option(parser, &options.plies);
    cli_choice(parser, "--outcome OUTCOME", &outcome, outcomes, SAMPLE_ANY,
               "only this outcome for the side to move, or a third of each");
    cli_uint64(parser, "--seed N", &options.seed, "another seed gives other positions");
    add_solver_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    int status = cli_parse(parser);
    if (status == CLI_CONTINUE)
        status = fit_plies(&options.plies, &options.shared, 1);
    options.outcome = (int)outcome;
    return status == CLI_CONTINUE ? run_sample(&options) : status;
}

const cli_command sample_command = {
    .name = "sample",
    .summary = "print distinct positions with their scores",
    .about = "Prints 'POSITION SCORE' for unfinished positions from realistic play. No two are "
             "the same board or mirror images, and the scores are exact, as from solve.",
    .examples = "  connect4 sample --count 10\n"
                "  connect4 sample --count 30000 --plies 16-36 --outcome balanced > train.txt",
    .run = run,
};
