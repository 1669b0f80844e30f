/* The table of subcommands, and the choice between them. */
#include "subcommands.h"

#include "book/command.h"
#include "cli.h"
#include "convert.h"
#include "echo.h"

#include <stdio.h>
#include <string.h>

/* `run` is called as main is, with the subcommand's name in argv[0], and returns an exit status. */
typedef struct subcommand {
    const char *name;
    int (*run)(int argc, char *argv[]);
    const char *summary;
} subcommand;

static const subcommand subcommands[] = {
    {"convert", convert_command, "write positions in another format"},
    {"book", book_command, "make an opening book"},
    {NULL, NULL, NULL} /* the last row, with no name, is what runs when none is given */
};

static const subcommand *find_subcommand(const char *name)
{
    const subcommand *row = subcommands;
    while (row->name && strcmp(row->name, name) != 0)
        row++;
    return row;
}

int run_subcommand(int argc, char *argv[])
{
    const char *const word = argc > 1 ? argv[1] : "";
    const subcommand *const chosen = find_subcommand(word);
    if (chosen->name) {
        cli_set_subcommand(chosen->name);
        return chosen->run(argc - 1, argv + 1);
    }
    if (argc > 1 && *word != '-')
        return cli_usage_error("unknown subcommand '%s'", echo(word).text);
    return chosen->run ? chosen->run(argc, argv) : cli_usage_error("a subcommand is needed");
}

void print_subcommands(void)
{
    for (const subcommand *row = subcommands; row->name; row++)
        printf("  %-9s %s\n", row->name, row->summary);
}
