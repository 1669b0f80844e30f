/* connect4: plays Connect Four, or runs one of its subcommands. */
#include "cli.h"
#include "subcommands.h"

int main(int argc, char *argv[])
{
    cli_start("connect4");
    return cli_finish(run_subcommand(argc, argv));
}
