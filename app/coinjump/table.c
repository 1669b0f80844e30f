/* Prints the moves, slides and jumps of every start with one gap, up to a size. */
#include "commands.h"

#include <core/lesson.h>

#include <stdio.h>

enum { USUAL_UP_TO = 10 };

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

static int run(cli_parser *parser)
{
    int up_to = USUAL_UP_TO;
    bool csv = false;
    cli_int(parser, "--up-to N", &up_to, 1, DJI_MOST_IN_A_TEAM, "the largest team");
    cli_flag(parser, "--csv", &csv, "print a row of CSV for every two teams");
    cli_parse(parser);
    if (csv) {
        print_csv(up_to);
    } else {
        print_equal_teams(up_to);
        putchar('\n');
        print_any_teams(up_to);
    }
    return CLI_DONE;
}

const cli_command table_command = {
    .name = "table",
    .summary = "print the lesson's answers",
    .about = "Prints how many moves, slides and jumps it takes to swap two teams over one gap. "
             "These are the answers to coinjump --investigate.",
    .examples = "  coinjump table --up-to 5\n"
                "  coinjump table --csv > answers.csv",
    .run = run,
};
