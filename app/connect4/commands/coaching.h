/* The options and the input of analyze and review: an argument, a file or standard input. */
#ifndef DJ_APP_CONNECT4_COMMANDS_COACHING_H
#define DJ_APP_CONNECT4_COMMANDS_COACHING_H

#include "game.h"

// clang-format off
#define COACHING_HELP                                                                \
    "  -i, --input FILE          read any number from FILE (- for standard input)\n" \
    "      --json                print a JSON object on a line for each instead\n"   \
    SCREEN_HELP SIZE_HELP FORMAT_HELP READING_HELP SOLVER_HELP
// clang-format on

/* Runs review, whose argument may name a file; or else analyze. Returns the exit status. */
int run_coaching(bool is_review, const char *help, int argc, char *argv[]);

#endif
