/* Reads coinjump's options, and turns them into a game. */
#include "options.h"

#include "cli.h"
#include "cli_options.h"

#include <core/coinjump_game.h>
#include <core/echo.h>

#include <string.h>

enum { DEFAULT_COINS = 2, DEFAULT_GAPS = 1 };

enum {
    OPTION_LENGTH = CLI_LONG_ONLY,
    OPTION_SHOW,
    OPTION_JSON,
    OPTION_COINS,
    OPTION_TAILS,
    OPTION_HEADS,
    OPTION_GAPS,
    OPTION_ROW,
    OPTION_JUMPS,
    OPTION_COACH,
    OPTION_INVESTIGATE,
    OPTION_UP_TO,
    OPTION_HINTS,
    OPTION_KEEP,
    OPTION_AFRESH
};

/* The first rows belong to `solve` alone. */
enum { SOLVE_ONLY_ROWS = 3 };
static const struct option option_table[] = {
    {"length", no_argument, NULL, OPTION_LENGTH},
    {"show", no_argument, NULL, OPTION_SHOW},
    {"json", no_argument, NULL, OPTION_JSON},
    {"coins", required_argument, NULL, OPTION_COINS},
    {"tails", required_argument, NULL, OPTION_TAILS},
    {"heads", required_argument, NULL, OPTION_HEADS},
    {"gaps", required_argument, NULL, OPTION_GAPS},
    {"row", required_argument, NULL, OPTION_ROW},
    {"jumps", required_argument, NULL, OPTION_JUMPS},
    {"coach", no_argument, NULL, OPTION_COACH},
    {"investigate", no_argument, NULL, OPTION_INVESTIGATE},
    {"up-to", required_argument, NULL, OPTION_UP_TO},
    {"allow-hints", no_argument, NULL, OPTION_HINTS},
    {"keep", required_argument, NULL, OPTION_KEEP},
    {"afresh", no_argument, NULL, OPTION_AFRESH},
    PLAY_LONG_OPTIONS,
    {"a", no_argument, NULL, PLAY_OPTION_ASCII}, /* an abbreviation that --afresh must not take */
    CLI_STANDARD_OPTIONS,
    {NULL, 0, NULL, 0},
};

#define SETUP_HELP                                                                                 \
    "      --coins N             N coins of each kind (default 2)\n"                               \
    "      --tails N             N tails (X), on the left (default 2)\n"                           \
    "      --heads N             N heads (O), on the right (default 2)\n"                          \
    "      --gaps N              N gaps between them (default 1)\n"                                \
    "      --row ROW             any row of up to 2001 X, O and _ or . for a gap\n"                \
    "      --jumps RULE          coins that may be jumped: any (default) or opposite\n"

#define STANDARD_HELP                                                                              \
    "  -h, --help                show this text\n"                                                 \
    "  -V, --version             show the version\n"

static const char play_help[] =
    "Usage: coinjump [OPTION]...\n"
    "       coinjump solve | table [OPTION]...\n"
    "Play Coin Jump: get the heads (O) to the left and the tails (X) to the right.\n"
    "X moves only right and O only left, into a gap: one step, or two over a coin.\n"
    "\n"
    "Options:\n" SETUP_HELP
    "      --coach               warn when a move makes the goal unreachable\n" PLAY_OPTIONS_HELP
        STANDARD_HELP "\n"
    "The lesson, in which a pupil predicts, plays and looks for the rule:\n"
    "      --investigate         start it, or go on with it\n"
    "      --up-to N             the largest equal teams: 2 to 10 (default 4)\n"
    "      --allow-hints         allow hints and \"show me\", and mark where they helped\n"
    "      --keep FILE           keep the pupil's table in this file\n"
    "      --afresh              start with an empty table\n"
    "\n"
    "Subcommands:\n"
    "  solve     print a shortest solution (see coinjump solve --help)\n"
    "  table     print the lesson's answers\n"
    "\n"
    "Examples:\n"
    "  coinjump                            two coins of each kind\n"
    "  coinjump --coins 4 --coach          four of each, with warnings\n"
    "  coinjump --investigate              the lesson\n"
    "  coinjump --row XOX_O --plain        your own row, line by line\n"
    "  coinjump solve | coinjump           watch it being solved\n";

static const char solve_help[] =
    "Usage: coinjump solve [OPTION]...\n"
    "Print a shortest solution, as FROM TO on each line.\n"
    "\n"
    "Options:\n" SETUP_HELP "      --load FILE           solve a saved game from where it stands\n"
    "      --resume              the same for the last unfinished game\n"
    "      --length              print only the number of moves\n"
    "      --show                draw the row after each move, and the pattern\n"
    "      --json                print one JSON object\n" STANDARD_HELP
    "The game's other options are accepted, and change nothing.\n"
    "\n"
    "A row with no solution prints \"unsolvable\". One gap is solved at any length.\n"
    "Several gaps need a search, which prints \"unknown\" if it would pass 4,000,000\n"
    "states; a state counts once for each 32 cells. Both exit with status 1.\n"
    "\n"
    "Examples:\n"
    "  coinjump solve --coins 3 --show\n"
    "  coinjump solve --tails 5 --heads 7 --length\n"
    "  coinjump solve --row _OOXO --jumps opposite --json\n"
    "  coinjump solve --coins 8 --gaps 3 | coinjump --coins 8 --gaps 3\n";

static bool take_count(const char *name, int *count)
{
    return cli_int_option(name, optarg, 1, DJI_MOST_OF_A_KIND, count);
}

static bool take_rule(command_line *options)
{
    int rule = 0;

    if (!cli_choice_option("--jumps", optarg, dji_jump_rule_names, DJI_JUMP_RULES, &rule))
        return false;
    options->rule = (dj_jump_rule)rule;
    options->rule_given = true;
    return true;
}

static bool take_output(command_line *options, solve_output output)
{
    if (options->output != OUTPUT_MOVES && options->output != output) {
        cli_usage_error("only one of --length, --show and --json can be given");
        return false;
    }
    options->output = output;
    return true;
}

/* Returns false once it, or cli_next_option, has reported wrong usage. */
static bool take_option(command_line *options, int code)
{
    switch (code) {
    case OPTION_LENGTH:
        return take_output(options, OUTPUT_LENGTH);
    case OPTION_SHOW:
        return take_output(options, OUTPUT_SHOW);
    case OPTION_JSON:
        return take_output(options, OUTPUT_JSON);
    case OPTION_COINS:
        return cli_int_option("--coins", optarg, 1, (DJ_MAX_ROW_LENGTH - 1) / 2, &options->coins);
    case OPTION_TAILS:
        return take_count("--tails", &options->tails);
    case OPTION_HEADS:
        return take_count("--heads", &options->heads);
    case OPTION_GAPS:
        return take_count("--gaps", &options->gaps);
    case OPTION_ROW:
        options->row = optarg;
        return true;
    case OPTION_JUMPS:
        return take_rule(options);
    case OPTION_COACH:
        options->coach = true;
        return true;
    case OPTION_INVESTIGATE:
        options->investigate = true;
        return true;
    case OPTION_UP_TO:
        options->lesson_option = "--up-to";
        return cli_int_option("--up-to", optarg, DJI_LESSON_LEAST_UP_TO, DJI_LESSON_MOST_UP_TO,
                              &options->lesson.settings.up_to);
    case OPTION_HINTS:
        options->lesson_option = "--allow-hints";
        options->lesson.settings.hints = true;
        return true;
    case OPTION_KEEP:
        options->lesson_option = "--keep";
        options->lesson.keep = optarg;
        return true;
    case OPTION_AFRESH:
        options->lesson_option = "--afresh";
        options->lesson.afresh = true;
        return true;
    default:
        return play_take_option(&options->play, code, optarg);
    }
}

/* The name of an option that gave a count, or NULL. */
static const char *count_option(const command_line *options)
{
    if (options->tails != 0)
        return "--tails";
    if (options->heads != 0)
        return "--heads";
    if (options->coins != 0)
        return "--coins";
    return options->gaps != 0 ? "--gaps" : NULL;
}

/* The name of an option that sets up a new game, or NULL. */
static const char *setup_option(const command_line *options)
{
    if (options->row != NULL)
        return "--row";
    return options->rule_given ? "--jumps" : count_option(options);
}

static int conflict(const char *first, const char *second)
{
    return cli_usage_error("%s cannot be combined with %s", first, second);
}

/* The lesson sets up its own games. */
static int find_lesson_conflict(const command_line *options)
{
    if (setup_option(options) != NULL)
        return conflict("--investigate", setup_option(options));
    if (play_wants_saved_game(&options->play))
        return cli_usage_error(
            "--investigate goes on by itself from where it stopped, and takes no %s",
            options->play.resume ? "--resume" : "--load; its file is --keep FILE");
    return options->coach ? conflict("--investigate", "--coach") : CLI_CONTINUE;
}

static int find_conflict(const command_line *options, command which)
{
    if (options->investigate)
        return which == COMMAND_SOLVE ? conflict("solve", "--investigate")
                                      : find_lesson_conflict(options);
    if (options->lesson_option != NULL)
        return cli_usage_error("%s is for the lesson: add --investigate", options->lesson_option);
    if (options->coins != 0 && (options->tails != 0 || options->heads != 0))
        return conflict("--coins", count_option(options));
    if (options->row != NULL && count_option(options) != NULL)
        return conflict("--row", count_option(options));
    if (options->play.load != NULL && options->play.resume)
        return conflict("--load", "--resume");
    if (play_wants_saved_game(&options->play) && setup_option(options) != NULL)
        return conflict(options->play.resume ? "--resume" : "--load", setup_option(options));
    return CLI_CONTINUE;
}

static int refuse_argument(const char *argument, command which)
{
    dj_row *row = NULL;
    const bool is_row = dj_row_parse(argument, DJ_JUMP_ANY, &row, NULL) == DJ_OK;

    dj_row_free(row);
    if (is_row)
        return cli_usage_error("a row is given as --row %s", dji_echo(argument).text);
    if (which == COMMAND_PLAY && (strcmp(argument, "solve") == 0 || strcmp(argument, "table") == 0))
        return cli_usage_error("%s must come before its options", argument);
    return cli_usage_error(which == COMMAND_PLAY ? "unknown subcommand '%s'"
                                                 : "unexpected argument '%s'",
                           dji_echo(argument).text);
}

int read_command_line(int argc, char *argv[], command which, command_line *options)
{
    const struct option *table = option_table + (which == COMMAND_SOLVE ? 0 : SOLVE_ONLY_ROWS);

    *options = (command_line){.rule = DJ_JUMP_ANY, .lesson.settings.up_to = DJI_LESSON_USUAL_UP_TO};
    for (int code; (code = cli_next_option(argc, argv, table)) != CLI_OPTIONS_END;) {
        if (code == CLI_OPTION_HELP) {
            fputs(which == COMMAND_SOLVE ? solve_help : play_help, stdout);
            return CLI_DONE;
        }
        if (code == CLI_OPTION_VERSION)
            return cli_print_version();
        if (!take_option(options, code))
            return CLI_USAGE;
    }
    return optind < argc ? refuse_argument(argv[optind], which) : find_conflict(options, which);
}

static int or_else(int given, int fallback)
{
    return given != 0 ? given : fallback;
}

static dj_row *make_start(const command_line *options, dji_refusal *why)
{
    const int coins = or_else(options->coins, DEFAULT_COINS);

    if (options->row != NULL)
        return dji_row_from_text(options->row, options->rule, why);
    return dji_row_from_counts(or_else(options->tails, coins), or_else(options->heads, coins),
                               or_else(options->gaps, DEFAULT_GAPS), options->rule, why);
}

int open_game(const command_line *options, dji_record **game)
{
    dji_refusal why;

    if (play_wants_saved_game(&options->play)) {
        *game = play_open_saved_game(&dji_coinjump_rules, &options->play);
        if (*game == NULL)
            return CLI_FAILED;
        dji_coinjump_of(*game)->coach |= options->coach;
        return CLI_CONTINUE;
    }

    dj_row *start = make_start(options, &why);
    if (start == NULL)
        return cli_usage_error("%s", why.text);
    *game =
        dji_record_new(&dji_coinjump_rules, dji_coinjump_new(start, options->coach, &why), &why);
    return *game != NULL ? CLI_CONTINUE : cli_error("%s", why.text);
}
