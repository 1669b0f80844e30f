/* connect4 analyze: its help. The work is done by coaching.c. */
#include "subcommands.h"

#include "coaching.h"

static const char help[] =
    "Usage: connect4 analyze [OPTION]... [POSITION]\n"
    "Show a position's board, each column's outcome, the best line of play, and why.\n"
    "\"X wins in 7 moves\" counts the moves of X alone.\n"
    "\n" COACHING_HELP
    "      --time-limit SECONDS  stop after this long, and mark what is not proven\n"
    "                            (default: none on the standard board, else 10)\n" STANDARD_HELP
    "\n"
    "The exit status is 1 if anything was left unproven.\n"
    "\n"
    "Examples:\n"
    "  connect4 analyze 4453\n"
    "  connect4 analyze --screen 4453\n"
    "  connect4 analyze --json 4453\n"
    "  connect4 analyze --input board.txt\n"
    "  connect4 analyze 'd1 d2 e1 c1'\n"
    "  connect4 analyze --columns 6 --rows 4 start\n";

int analyze_command(int argc, char *argv[])
{
    return run_coaching(false, help, argc, argv);
}
