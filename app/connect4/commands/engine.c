/* connect4 engine: its options and its help. The work is done in bots/. */
#include "subcommands.h"

#include "bots/engine.h"

#include <core/connect4_game.h>

static int run(cli_parser *parser)
{
    engine_options options = {.shared = default_shared_options(), .level = DJ_PERFECT};
    options.shared.threads = 1;
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    cli_choice(parser, "--level LEVEL", &options.level, names + DJI_WHO_BEGINNER, DJ_PERFECT + 1,
               "how well it plays");
    cli_uint64(parser, "--seed N", &options.seed, "make its choices repeatable");
    add_solver_options(parser, &options.shared);
    add_size_options(parser, &options.shared);
    int status = cli_parse(parser);
    if (status == CLI_CONTINUE)
        status = check_size(&options.shared);
    if (!cli_given(parser, "--seed"))
        options.seed = fresh_seed();
    return status == CLI_CONTINUE ? run_engine(options) : status;
}

const cli_command engine_command = {
    .name = "engine",
    .summary = "play through the UGI protocol",
    .about = "Plays as an engine that speaks UGI, the Universal Game Interface, on standard input "
             "and output. A move is its column's letter, from a.",
    .examples = "  printf 'position startpos moves d d\\ngo movetime 100\\n' | connect4 engine\n"
                "  connect4 match 'ugi:connect4 engine --no-book' expert --movetime 20",
    .run = run,
};
