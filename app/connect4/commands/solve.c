/* connect4 solve: its options and its help. The work is done in batch/. */
#include "subcommands.h"

#include "batch.h"
#include "cli.h"
#include "input.h"

enum {
    OPTION_EACH_MOVE = 'a',
    OPTION_WEAK = 'w',
    OPTION_JSON = CLI_LONG_ONLY,
    OPTION_STATS,
    OPTION_COLD,
    OPTION_CHECKPOINT
};

// clang-format off
static const char help[] =
    "Usage: connect4 solve [OPTION...] [POSITION...]\n"
    "Prints 'POSITION SCORE' for each position, in order, as soon as it is known.\n"
    "With no POSITION it reads standard input, and ignores what follows the position\n"
    "on each line, unless --strict is given.\n"
    "\n"
    "A position is its moves, such as 4453, or 'start'; 'connect4 convert --help'\n"
    "shows the other formats. A score is for the side to move: 0 is a draw, above 0\n"
    "a win and below 0 a loss. The sooner the game is won, the further it is from 0.\n"
    "\n"
    INPUT_HELP
    "  -a, --each-move           one score per column instead; -1000 for a full one\n"
    "  -w, --weak                only 1, 0 or -1, which is quicker\n"
    "      --json                one JSON object a line, with the best columns too\n"
    "      --stats               append the nodes searched and the microseconds taken\n"
    "      --cold                forget everything between positions\n"
    "      --checkpoint FILE     keep the work on one long POSITION in FILE, so that\n"
    "                            the same command carries on after a kill\n"
    TIME_LIMIT_HELP
    SOLVER_HELP
    FORMAT_HELP
    SIZE_HELP
    STANDARD_HELP
    "\n"
    "A bad position prints 'POSITION error', and one that runs out of time\n"
    "'POSITION unknown'. The rest are still solved, and the exit status is 1.\n"
    "\n"
    "Examples:\n"
    "  connect4 solve 4453\n"
    "  connect4 solve --each-move --json 4453 start\n"
    "  connect4 solve --weak --input positions.csv > labels.txt\n"
    "  connect4 solve --columns 9 --rows 5 --time-limit 10 5544\n"
    "  connect4 solve --columns 11 --rows 4 --checkpoint 11x4.work start\n";
// clang-format on

typedef struct solve_options {
    shared_options shared;
    position_input input;
    batch_job job;
} solve_options;

static bool read_option(void *context, int option)
{
    solve_options *const options = context;
    answer_style *const style = &options->job.style;
    switch (option) {
    case OPTION_EACH_MOVE:
        style->each_move = true;
        return true;
    case OPTION_WEAK:
        style->strength = DJ_WEAK;
        return true;
    case OPTION_JSON:
        style->json = true;
        return true;
    case OPTION_STATS:
        style->stats = true;
        return true;
    case OPTION_COLD:
        options->job.cold = true;
        return true;
    case OPTION_CHECKPOINT:
        options->job.checkpoint = optarg;
        return true;
    case OPTION_INPUT:
    case OPTION_STRICT:
        return read_input_option(&options->input, option, optarg);
    default:
        return read_shared_option(&options->shared, option, optarg);
    }
}

static int read_options(int argc, char *argv[], solve_options *options)
{
    static const struct option long_options[] = {
        {"each-move", no_argument, NULL, OPTION_EACH_MOVE},
        {"weak", no_argument, NULL, OPTION_WEAK},
        {"json", no_argument, NULL, OPTION_JSON},
        {"stats", no_argument, NULL, OPTION_STATS},
        /* Abbreviations that --strict must not take away. */
        {"s", no_argument, NULL, OPTION_STATS},
        {"st", no_argument, NULL, OPTION_STATS},
        {"cold", no_argument, NULL, OPTION_COLD},
        {"checkpoint", required_argument, NULL, OPTION_CHECKPOINT},
        INPUT_OPTIONS,
        TIME_LIMIT_OPTION,
        SOLVER_OPTIONS,
        MEMORY_ABBREVIATION,
        FORMAT_OPTION,
        SIZE_OPTIONS,
        CLI_STANDARD_OPTIONS,
        {0}};
    const int status = cli_read_options(argc, argv, long_options, help, read_option, options);
    if (status != CLI_CONTINUE)
        return status;
    if (options->job.checkpoint && (argc - optind != 1 || *options->job.checkpoint == '\0'))
        return cli_usage_error("--checkpoint needs a FILE, and exactly one POSITION");
    return open_input(&options->input, &options->shared, argv + optind);
}

int solve_command(int argc, char *argv[])
{
    solve_options options = {.shared = default_shared_options()};
    int status = read_options(argc, argv, &options);
    if (status == CLI_CONTINUE) {
        options.job.options = &options.shared;
        options.job.source = options.input.source;
        options.job.out = stdout;
        status = solve_batch(&options.job);
    }
    close_input(&options.input);
    return status;
}
