/* connect4 solve: its options and its help. The work is done in batch/. */
#include "subcommands.h"

#include "batch.h"

static int run_solve(cli_parser *parser)
{
    shared_options shared = default_shared_options();
    position_input input = {0};
    batch_job job = {.options = &shared, .input = &input, .out = stdout};
    cli_arguments(parser, "[POSITION]...");
    add_input_options(parser, &input);
    cli_flag(parser, "-a, --each-move", &job.each_move,
             "one score per column instead; -1000 for a full one");
    cli_flag(parser, "-w, --weak", &job.weak, "only 1, 0 or -1, which is quicker");
    cli_flag(parser, "--json", &job.json, "one JSON object a line, with the best columns too");
    cli_flag(parser, "--stats", &job.stats, "append the nodes searched and the microseconds taken");
    cli_flag(parser, "--cold", &job.cold, "forget everything between positions");
    cli_text(parser, "--checkpoint FILE", &job.checkpoint,
             "keep the work on one long POSITION in FILE, every few minutes and on a signal, so "
             "that the same command carries on after a kill");
    add_solver_options(parser, &shared);
    add_time_limit_option(parser, &shared);
    add_reading_options(parser, &shared);
    add_size_options(parser, &shared);
    cli_parse(parser);
    if (job.checkpoint && (parser->argument_count != 1 || *job.checkpoint == '\0'))
        cli_usage_error("--checkpoint needs a FILE, and exactly one POSITION");

    open_input(&input, &shared, parser->arguments);
    const int status = solve_batch(&job);
    close_input(&input);
    return status;
}

const cli_command solve_command = {
    .name = "solve",
    .summary = "print the exact score of positions",
    .about = "Prints 'POSITION SCORE' for each position, in order, as soon as it is known. With "
             "no POSITION it reads standard input. Unless --strict is given, a line may go on "
             "with a score and further numbers, a result or a # comment; anything else needs "
             "--field 1.\n"
             "A position is its moves, such as 4453, or 'start'; 'connect4 convert --help' shows "
             "the other formats. A score is for the side to move: 0 is a draw, above 0 a win and "
             "below 0 a loss. The sooner the game is won, the further it is from 0.",
    .notes = "A bad position prints 'POSITION error', and one that runs out of time 'POSITION "
             "unknown'. The rest are still solved, and the exit status is 1.",
    .examples = "  connect4 solve 4453\n"
                "  connect4 solve --each-move --json 4453 start\n"
                "  connect4 solve --weak --input positions.csv > labels.txt\n"
                "  connect4 solve --columns 9 --rows 5 --time-limit 10 5544\n"
                "  connect4 solve --columns 11 --rows 4 --checkpoint 11x4.work start",
    .run = run_solve,
};
