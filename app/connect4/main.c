/* connect4: plays Connect Four, or runs one of its subcommands. */
#include "shared_options.h"
#include "subcommands.h"

static const cli_command *const subcommands[] = {&solve_command,  &analyze_command,
                                                 &review_command, &puzzle_command,
                                                 &learn_command,  &train_command,
                                                 &games_command,  &convert_command,
                                                 &book_command,   &engine_command,
                                                 &match_command,  &grade_command,
                                                 &sample_command, NULL};

static const char *advise(const char *stray)
{
    return *stray >= '1' && *stray <= '9' ? "to play on from a position, use --position" : NULL;
}

static const cli_command connect4 = {
    .name = "connect4",
    .summary = "play, solve and review Connect Four, and rate bots at it",
    .about = "Plays Connect Four: on the full screen at a terminal, and otherwise line by line. "
             "Two players take turns to drop a disc into a column, X first. Four in a row, column "
             "or diagonal wins; a full board without one is a draw.",
    .notes = BOT_NAME_HELP
    " It may also be human. A saved game never holds a command: name that player again "
    "when you load it.",
    .examples = "  connect4 --vs medium                 you against the computer\n"
                "  connect4 --first hard                the computer starts\n"
                "  connect4 --columns 9 --rows 7        two people, on a larger board\n"
                "  connect4 --position 4453 --vs easy   play on from a position\n"
                "  connect4 --resume                    go on with the game that you left",
    .run = run_game,
    .subcommands = subcommands,
    .advise = advise,
};

int main(int argc, char *argv[])
{
    return cli_main(&connect4, argc, argv);
}
