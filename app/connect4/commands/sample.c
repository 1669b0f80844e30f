/* connect4 sample: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bot_options.h"
#include "bots/runner.h"

#include <limits.h>

static int run(cli_parser *parser)
{
    trial_options options = default_trial_options(DJI_SAMPLE);
    unsigned outcome = DJI_BALANCED; /* one past the last of the choices */
    cli_int(parser, "--count N", &options.trial.count, 1, INT_MAX,
            "how many; if fewer exist, it says so and the exit status is 1")
        ->is_required = true;
    add_plies_option(parser, &options.trial.plies);
    cli_choice(parser, "--outcome OUTCOME", &outcome, dji_outcome_choices + DJI_ONLY_WINS,
               DJI_BALANCED, "only this outcome for the side to move, or a third of each");
    cli_uint64(parser, "--seed N", &options.trial.seed, "another seed gives other positions");
    add_solver_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    const int status = cli_parse(parser);
    if (cli_given(parser, "--outcome"))
        options.trial.outcome = DJI_ONLY_WINS + (int)outcome;
    return status == CLI_CONTINUE ? run_trial(&options) : status;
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
