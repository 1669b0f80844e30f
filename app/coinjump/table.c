/* Prints the moves, slides and jumps of every start with one gap, up to a size. */
#include "table.h"

#include "cli.h"
#include "cli_options.h"

#include <core/echo.h>
#include <core/lesson.h>

#include <stdio.h>

enum { OPTION_UP_TO = CLI_LONG_ONLY, OPTION_CSV };
enum { USUAL_UP_TO = 10 };

static const char help[] =
    "Usage: coinjump table [OPTION]...\n"
    "Print how many moves, slides and jumps it takes to swap two teams over one gap.\n"
    "These are the answers to coinjump --investigate.\n"
    "\n"
    "Options:\n"
    "      --up-to N             the largest team: 1 to 100 (default 10)\n"
    "      --csv                 print a row of CSV for every two teams\n"
    "  -h, --help                show this text\n"
    "  -V, --version             show the version\n"
    "\n"
    "Examples:\n"
    "  coinjump table --up-to 5\n"
    "  coinjump table --csv > answers.csv\n";

typedef struct table_options {
    int up_to;
    bool csv;
} table_options;

static bool take_option(void *context, int option)
{
    table_options *options = context;

    if (option == OPTION_UP_TO)
        return cli_int_option("--up-to", optarg, 1, DJI_MOST_IN_A_TEAM, &options->up_to);
    options->csv = true;
    return true;
}

static void print_csv(int up_to)
{
    puts("tails,heads,moves,slides,jumps");
    for (int tails = 1; tails <= up_to; tails++) {
        for (int heads = 1; heads <= up_to; heads++) {
            const dji_tally answer = dji_teams_answer((dji_teams){tails, heads});
            printf("%d,%d,%d,%d,%d\n", tails, heads, answer.moves, answer.slides, answer.jumps);
        }
    }
}

static void print_equal_teams(int up_to)
{
    puts("Equal teams: n*n + 2n moves, of which 2n are slides and n*n jumps.\n\n"
         "Coins a side (n)  Moves  Slides  Jumps");
    for (int coins = 1; coins <= up_to; coins++) {
        const dji_tally answer = dji_teams_answer((dji_teams){coins, coins});
        printf("%16d  %5d  %6d  %5d\n", coins, answer.moves, answer.slides, answer.jumps);
    }
}

static void print_any_teams(int up_to)
{
    const int width = snprintf(NULL, 0, "  %d", dji_teams_answer((dji_teams){up_to, up_to}).moves);

    printf("Any teams: mn + m + n moves, of which m + n are slides and mn jumps.\n\n"
           "Moves      Heads (n)\nTails (m)");
    for (int heads = 1; heads <= up_to; heads++)
        printf("%*d", width, heads);
    for (int tails = 1; tails <= up_to; tails++) {
        printf("\n%9d", tails);
        for (int heads = 1; heads <= up_to; heads++)
            printf("%*d", width, dji_teams_answer((dji_teams){tails, heads}).moves);
    }
    putchar('\n');
}

int table_command(int argc, char *argv[])
{
    static const struct option table[] = {
        {"up-to", required_argument, NULL, OPTION_UP_TO},
        {"csv", no_argument, NULL, OPTION_CSV},
        CLI_STANDARD_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    table_options options = {.up_to = USUAL_UP_TO};
    const int status = cli_read_options(argc, argv, table, help, take_option, &options);

    if (status != CLI_CONTINUE)
        return status;
    if (optind < argc)
        return cli_usage_error("unexpected argument '%s'", dji_echo(argv[optind]).text);
    if (options.csv) {
        print_csv(options.up_to);
    } else {
        print_equal_teams(options.up_to);
        putchar('\n');
        print_any_teams(options.up_to);
    }
    return CLI_DONE;
}
