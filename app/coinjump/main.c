/* coinjump: plays Coin Jump or its lesson, or prints a shortest solution or the answers. The game
 * and `solve` take the same options, so that one list of them can be given to both ends of a pipe.
 */
#include "commands.h"
#include "play.h"
#include "store.h"
#include "view/view.h"

#include <inttypes.h>
#include <locale.h>
#include <unistd.h>
#include <wctype.h>

enum { USUAL_COINS = 2, USUAL_GAPS = 1, TERMINAL_LINE = 4097 /* the longest that one passes on */ };

#define SETUP_OPTIONS "--row --jumps --tails --heads --coins --gaps"

typedef struct game_options {
    int coins, gaps;
    int tails, heads; /* 0 for as many as `coins` */
    const char *row;
    dj_jump_rule rule;
    bool coach;
    play_options play;
} game_options;

typedef struct lesson_options {
    int up_to;
    bool hints, afresh;
} lesson_options;

static void add_setup_options(cli_parser *parser, game_options *options)
{
    *options = (game_options){.coins = USUAL_COINS, .gaps = USUAL_GAPS, .rule = DJ_JUMP_ANY};
    cli_int(parser, "--coins N", &options->coins, 1, (DJ_MAX_ROW_LENGTH - 1) / 2,
            "N coins of each kind");
    cli_int(parser, "--tails N", &options->tails, 1, DJI_MOST_OF_A_KIND, "N tails (X), on the left")
        ->otherwise = "as --coins";
    cli_int(parser, "--heads N", &options->heads, 1, DJI_MOST_OF_A_KIND,
            "N heads (O), on the right")
        ->otherwise = "as --coins";
    cli_int(parser, "--gaps N", &options->gaps, 1, DJI_MOST_OF_A_KIND, "N gaps between them");
    cli_text(parser, "--row ROW", &options->row,
             "any row of up to 2001 X, O and _ or . for a gap, such as XOX_O");
    cli_choice(parser, "--jumps RULE", &options->rule, dji_jump_rule_names, DJI_JUMP_RULES,
               "coins that may be jumped; opposite is the classic rule");
    cli_exclude(parser, "--coins", "--tails --heads");
    cli_exclude(parser, "--row", "--tails --heads --coins --gaps");
    add_saved_game_options(parser, &options->play, SETUP_OPTIONS);
    cli_flag(parser, "--coach", &options->coach, "warn when a move makes the goal unreachable");
    add_display_options(parser, &options->play);
}

static dj_row make_start(const game_options *options, dji_refusal *why)
{
    if (options->row != NULL)
        return dji_row_from_text(options->row, options->rule, why);
    return dji_row_from_counts(options->tails != 0 ? options->tails : options->coins,
                               options->heads != 0 ? options->heads : options->coins, options->gaps,
                               options->rule, why);
}

/* Starts the game that the options describe, or opens the saved one that they name. */
static dji_record *open_game(const game_options *options)
{
    dji_refusal why;
    dji_record *const game = options->play.load || options->play.resume
                                 ? play_open_saved_game(&dji_coinjump_rules, &options->play)
                                 : dji_coinjump_new(make_start(options, &why), &why);
    if (game == NULL)
        cli_usage_error("%s", why.text);
    dji_coinjump_of(game)->coach |= options->coach;
    return game;
}

/* Pupils may share an account. So once it has a table, a terminal is asked whose work this is
 * before any is shown. The name stays "" for the first pupil. Returns false at the end of input. */
static bool ask_for_pupil(char name[DJI_NAME_SIZE])
{
    char line[TERMINAL_LINE];
    char path[PATH_MAX];
    dji_refusal why;

    if (!isatty(STDIN_FILENO) || !user_path(STATE_FOLDER, "coinjump.lesson", path, &why) ||
        access(path, F_OK) != 0)
        return true;
    puts("A pupil has begun the lesson here. If you are that first pupil, press Enter.");
    for (;;) {
        fputs("If not, type your name to open your own table: ", stdout);
        if (!cli_flush() || fgets(line, sizeof line, stdin) == NULL)
            return false;
        line[strcspn(line, "\n")] = '\0';
        if (dji_read_name(line, name, &why))
            return true;
        printf("Error: %s.\n", why.text);
    }
}

/* A named pupil's table is kept under an id, which is the same in either letter case. The user's
 * own locale could change, and the id must not. */
static void add_pupil(dji_text *link, const char *name)
{
    dji_phrase folded = {""};

    setlocale(LC_CTYPE, "C.UTF-8");
    dji_add_field(link, "name", name);
    for (uint32_t code = 0; *name != '\0';) {
        name += dji_decode(name, strlen(name), &code);
        dji_phrase_add(&folded, "%x ", (unsigned)towlower((wint_t)code));
    }
    setlocale(LC_CTYPE, "C");
    dji_print(link, "&pupil=%" PRIx64,
              dji_hash(&(dji_text){.bytes = folded.text, .length = strlen(folded.text)}));
}

static int play_lesson(const lesson_options *lesson, const play_options *options)
{
    char name[DJI_NAME_SIZE] = "";
    dji_text link = {0};

    if (options->load || options->resume)
        cli_usage_error("--investigate goes on by itself from where it stopped, and takes "
                        "no --load or --resume; its file is --keep FILE");
    if (options->lesson_file == NULL && !ask_for_pupil(name)) {
        putchar('\n');
        return CLI_DONE;
    }
    dji_print(&link, "view=lesson&up-to=%d&hints=%s&afresh=%s", lesson->up_to,
              dji_off_on[lesson->hints], dji_off_on[lesson->afresh]);
    if (name[0] != '\0')
        add_pupil(&link, name);

    playing what = {.link = link.bytes, .lines = &coinjump_lines, .screen = &coinjump_screen};
    const int status = link.failed ? cli_error(DJI_NO_MEMORY) : play(&what, options);
    dji_text_free(&link);
    return status;
}

static int run_game(cli_parser *parser)
{
    game_options options;
    bool is_lesson = false;
    lesson_options lesson = {.up_to = DJI_LESSON_USUAL_UP_TO};
    add_setup_options(parser, &options);
    cli_heading(parser, "The lesson, in which a pupil predicts, plays and looks for the rule");
    cli_flag(parser, "--investigate", &is_lesson, "start the lesson, or go on with it");
    cli_exclude(parser, "--investigate", SETUP_OPTIONS " --coach");
    cli_int(parser, "--up-to N", &lesson.up_to, DJI_LESSON_LEAST_UP_TO, DJI_LESSON_MOST_UP_TO,
            "the largest equal teams")
        ->needs = "--investigate";
    cli_flag(parser, "--allow-hints", &lesson.hints,
             "allow hints and \"show me\", and mark where they helped")
        ->needs = "--investigate";
    cli_text(parser, "--keep FILE", &options.play.lesson_file,
             "keep the pupil's table in this file")
        ->needs = "--investigate";
    cli_flag(parser, "--afresh", &lesson.afresh, "set the kept table aside, and start an empty one")
        ->needs = "--investigate";
    cli_parse(parser);
    if (is_lesson)
        return play_lesson(&lesson, &options.play);
    playing what = {
        .game = open_game(&options), .lines = &coinjump_lines, .screen = &coinjump_screen};
    return play(&what, &options.play);
}

static int run_solve(cli_parser *parser)
{
    game_options options;
    solve_output output = {0};
    cli_flag(parser, "--length", &output.length, "print only the number of moves");
    cli_flag(parser, "--show", &output.show,
             "draw the row after each move, and the pattern of slides and jumps");
    cli_flag(
        parser, "--json", &output.json,
        "print one JSON object, with the number of shortest solutions where they can be counted");
    cli_exclude(parser, "--length", "--show --json");
    cli_exclude(parser, "--show", "--json");
    cli_heading(parser, "The row");
    add_setup_options(parser, &options);
    cli_parse(parser);
    dji_record *const game = open_game(&options);
    const int status = solve(&dji_coinjump_of(game)->row, output);
    dji_record_free(game);
    return status;
}

static const char *advise(const char *stray)
{
    const dj_row row = dji_row_from_text(stray, DJ_JUMP_ANY, &(dji_refusal){0});
    return row.length > 0 ? "a row is given by --row" : NULL;
}

static const cli_command solve_command = {
    .name = "solve",
    .summary = "print a shortest solution",
    .about = "Prints a shortest solution, as FROM TO on each line. A saved game is solved from "
             "where it stands. --coach and the display's options are accepted, and change nothing.",
    .notes = "A row with no solution prints \"unsolvable\". One gap is solved at any length. "
             "Several gaps need a search, which prints \"unknown\" if it would pass 4,000,000 "
             "states; a state counts once for each 32 cells. Both exit with status 1.",
    .examples = "  coinjump solve --coins 3 --show\n"
                "  coinjump solve --tails 5 --heads 7 --length\n"
                "  coinjump solve --row _OOXO --jumps opposite --json\n"
                "  coinjump solve --coins 8 --gaps 3 | coinjump --coins 8 --gaps 3",
    .run = run_solve,
    .advise = advise,
};

static const cli_command *const subcommands[] = {&solve_command, &table_command, NULL};

static const cli_command coinjump = {
    .name = "coinjump",
    .summary = "play, solve and teach the Coin Jump puzzle",
    .about = "Plays Coin Jump, also known as Frogs, or Toads and Frogs. Get all the heads (O) to "
             "the left and all the tails (X) to the right, with the gaps between them. X moves "
             "only right and O only left, into a gap: one step, or two over a coin.",
    .examples = "  coinjump                            two coins of each kind\n"
                "  coinjump --coins 4 --coach          four of each, with warnings\n"
                "  coinjump --investigate              the lesson\n"
                "  coinjump --row XOX_O --plain        your own row, line by line\n"
                "  coinjump solve | coinjump           watch it being solved",
    .run = run_game,
    .subcommands = subcommands,
    .advise = advise,
};

int main(int argc, char *argv[])
{
    return cli_main(&coinjump, argc, argv);
}
