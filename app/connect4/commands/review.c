/* connect4 review: its help. The work is done by coaching.c. */
#include "subcommands.h"

#include "coaching.h"

static const char help[] =
    "Usage: connect4 review [OPTION]... [GAME]\n"
    "Judge every move of a game, finished or not, and say why each mistake was one.\n"
    "GAME is its moves, a saved game, or a file of games.\n"
    "\n" COACHING_HELP
    "      --time-limit SECONDS  stop after this long, and mark what is not proven\n"
    "                            (default: none on the standard board, else 2.5)\n" STANDARD_HELP
    "\n"
    "Verdicts:\n"
    "  best      no column scores more\n"
    "  good      the same outcome as the best: a slower win, or a quicker loss\n"
    "  mistake   a win became a draw, or a draw a loss\n"
    "  blunder   a win became a loss\n"
    "  unproven  the search could not tell in time\n"
    "\n"
    "Accuracy counts only decisive turns: those whose moves differ in outcome.\n"
    "\n"
    "Examples:\n"
    "  connect4 review 4453623\n"
    "  connect4 review --screen my-game.txt\n"
    "  connect4 review --json --input games.csv\n"
    "  connect4 review --json --columns 5 --rows 4 3324\n";

int review_command(int argc, char *argv[])
{
    return run_coaching(true, help, argc, argv);
}
