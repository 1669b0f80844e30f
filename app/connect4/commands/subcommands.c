/* The table of subcommands, and the choice between them. */
#include "subcommands.h"

#include "cli.h"

#include <core/echo.h>

#include <stdio.h>
#include <string.h>

/* `run` is called as main is, with the subcommand's name in argv[0], and returns an exit status. */
typedef struct subcommand {
    const char *name;
    int (*run)(int argc, char *argv[]);
    const char *summary;
} subcommand;

static const subcommand subcommands[] = {
    {"solve", solve_command, "print the exact score of positions"},
    {"analyze", analyze_command, "explain a position in words"},
    {"review", review_command, "judge every move of a game"},
    {"puzzle", puzzle_command, "solve puzzles"},
    {"games", games_command, "list your finished games, and open one"},
    {"convert", convert_command, "write positions in another format"},
    {"book", book_command, "make an opening book"},
    {"engine", engine_command, "play through the UGI protocol"},
    {"match", match_command, "play two bots against each other, and rate them"},
    {"grade", grade_command, "compare a bot's moves with perfect play"},
    {"sample", sample_command, "print distinct positions with their scores"},
};

enum { SUBCOMMANDS = sizeof subcommands / sizeof *subcommands };

static const subcommand *find_subcommand(const char *name)
{
    for (const subcommand *row = subcommands; row < subcommands + SUBCOMMANDS; row++)
        if (strcmp(row->name, name) == 0)
            return row;
    return NULL;
}

static int refuse_subcommand(const char *name)
{
    if (*name >= '1' && *name <= '9')
        return cli_usage_error(
            "unknown subcommand '%s'; to play on from a position, use --position",
            dji_echo(name).text);
    return cli_usage_error("unknown subcommand '%s'", dji_echo(name).text);
}

/* Every subcommand takes the board's size, so that may come before its name too. */
static int count_size_options(int argc, char *argv[])
{
    int next = 1;
    while (next < argc && (strncmp(argv[next], "--columns", strlen("--columns")) == 0 ||
                           strncmp(argv[next], "--rows", strlen("--rows")) == 0))
        next += strchr(argv[next], '=') ? 1 : 2;
    return next - 1;
}

int run_subcommand(int argc, char *argv[])
{
    static char help_option[] = "--help";
    if (argc > 1 && strcmp(argv[1], "help") == 0) { /* "help solve" is "solve --help" */
        memmove(argv + 1, argv + 2, (size_t)(argc - 2) * sizeof *argv);
        argv[argc - 1] = help_option;
    }
    const int before = count_size_options(argc, argv);
    char *const name = 1 + before < argc ? argv[1 + before] : NULL;
    if (!name || *name == '-')
        return game_command(argc, argv);
    const subcommand *const chosen = find_subcommand(name);
    if (!chosen)
        return refuse_subcommand(name);
    memmove(argv + 2, argv + 1, (size_t)before * sizeof *argv);
    argv[1] = name;
    cli_set_subcommand(chosen->name);
    return chosen->run(argc - 1, argv + 1);
}

void print_subcommands(void)
{
    for (const subcommand *row = subcommands; row < subcommands + SUBCOMMANDS; row++)
        printf("  %-9s %s\n", row->name, row->summary);
}
