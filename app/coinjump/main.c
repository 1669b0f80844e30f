/* coinjump: plays Coin Jump or its lesson, or prints a shortest solution or the answers. */
#include "cli.h"
#include "options.h"
#include "solve.h"
#include "table.h"
#include "view/presenters.h"

#include <string.h>

static int run(command which, int argc, char *argv[])
{
    command_line options;
    dji_record *game = NULL;

    int status = read_command_line(argc, argv, which, &options);
    if (status == CLI_CONTINUE && options.investigate)
        return investigate(&options.lesson, &options.play);
    if (status == CLI_CONTINUE)
        status = open_game(&options, &game);
    if (status != CLI_CONTINUE)
        return status;

    if (which == COMMAND_SOLVE)
        status = solve(game, options.output);
    else
        status =
            play(game, &(players){0}, (presenters){&coinjump_text, &coinjump_view}, &options.play);
    dji_record_free(game);
    return status;
}

int main(int argc, char *argv[])
{
    cli_start("coinjump");
    if (argc > 1 && strcmp(argv[1], "solve") == 0) {
        cli_set_subcommand("solve");
        return cli_finish(run(COMMAND_SOLVE, argc - 1, argv + 1));
    }
    if (argc > 1 && strcmp(argv[1], "table") == 0) {
        cli_set_subcommand("table");
        return cli_finish(table_command(argc - 1, argv + 1));
    }
    return cli_finish(run(COMMAND_PLAY, argc, argv));
}
