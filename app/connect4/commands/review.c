/* connect4 review: its options and its input. */
#include "subcommands.h"

#include "cli.h"
#include "coach/commands.h"
#include "game.h"
#include "save_file.h"

#include <core/connect4_game.h>
#include <core/echo.h>

#include <string.h>
#include <sys/stat.h>

enum { OPTION_JSON = CLI_LONG_ONLY };

typedef struct {
    shared_options shared;
    bool has_columns; /* whether the size was given, so that a saved game must agree with it */
    bool has_rows;
    bool json;
    bool on_screen;
    play_options shown;
    dji_record *saved; /* if the game is a saved one */
} review_options;

static const char help[] =
    "Usage: connect4 review [OPTION]... GAME\n"
    "Judge every move of a game, finished or not, and say why each mistake was one.\n"
    "GAME is its moves, or a saved game.\n"
    "\n"
    "      --json                print one JSON object instead\n" SCREEN_HELP SIZE_HELP FORMAT_HELP
        SOLVER_HELP
    "      --time-limit SECONDS  stop after this long, and mark what is not proven\n"
    "                            (default: none on the standard board, else 2.5)\n" STANDARD_HELP
    "\n"
    "Verdicts:\n"
    "  best      no column scores more\n"
    "  good      the same outcome as the best: a slower win, or a quicker loss\n"
    "  mistake   a win became a draw, or a draw a loss\n"
    "  blunder   a win became a loss\n"
    "  unproven  the search could not tell in time\n"
    "\n"
    "Accuracy counts only decisive turns: those whose moves differ in outcome.\n"
    "\n"
    "Examples:\n"
    "  connect4 review 4453623\n"
    "  connect4 review --screen my-game.txt\n"
    "  connect4 review --json --columns 5 --rows 4 3324\n";

static int review_game(const review_options *options, const dj_board *game)
{
    if (options->on_screen)
        return options->saved ? study_game(options->saved, true, &options->shared, &options->shown)
                              : study_board(game, true, &options->shared, &options->shown);
    solver_pool pool;
    dj_solver *const solver = solver_pool_open_one(&pool, &options->shared);
    if (!solver)
        return CLI_FAILED;
    const int status = print_review(
        solver, game, options->saved ? &dji_connect4_of(options->saved)->players : NULL,
        options->shared.time_limit, options->json);
    solver_pool_close(&pool);
    return status;
}

/* A file comes first, since a name such as "abc" is a position too; --format says otherwise. */
static bool names_a_file(const review_options *options, const char *argument)
{
    struct stat info;
    return options->shared.format == DJI_FORMAT_ANY && stat(argument, &info) == 0 &&
           (!S_ISDIR(info.st_mode) || strchr(argument, '/'));
}

static int open_saved_game(review_options *options, const char *path, dj_board **game)
{
    dji_refusal why;
    dji_record *const record = save_file_load(&dji_connect4_rules, path, &why);
    if (!record)
        return cli_error("%s", why.text);
    const dj_status status = dj_board_clone(dji_connect4_of(record)->board, game);
    options->saved = record;
    if (status != DJ_OK)
        return cli_error("%s", dj_status_message(status));
    const int columns = dj_board_columns(*game);
    const int rows = dj_board_rows(*game);
    if ((options->has_columns && options->shared.columns != columns) ||
        (options->has_rows && options->shared.rows != rows))
        return cli_usage_error("the game in '%s' has %d columns and %d rows", dji_echo(path).text,
                               columns, rows);
    options->shared.columns = columns;
    options->shared.rows = rows;
    return CLI_CONTINUE;
}

/* A picture of a board does not tell in what order its discs were dropped. */
static void note_if_unordered(const char *argument, const dj_board *game)
{
    dj_board *trial = NULL;
    if (dj_board_move_count(game) < 2 || dj_board_clone(game, &trial) != DJ_OK)
        return;
    dji_read_report error;
    if (read_position(argument, DJI_FORMAT_GRID, trial, &error) ||
        read_position(argument, DJI_FORMAT_KAGGLE, trial, &error) ||
        read_position(argument, DJI_FORMAT_UCI, trial, &error))
        cli_note("a board has no order of moves; this reviews one order that reaches it");
    dj_board_free(trial);
}

static int open_game(review_options *options, const char *argument, dj_board **game)
{
    if (names_a_file(options, argument))
        return open_saved_game(options, argument, game);
    const int status = open_board(&options->shared, argument, game);
    if (status == CLI_CONTINUE)
        note_if_unordered(argument, *game);
    else if (status == CLI_FAILED && options->shared.format == DJI_FORMAT_ANY &&
             argument[strspn(argument, "0123456789, ")] != '\0')
        cli_note("nor is there a saved game of that name");
    return status;
}

static bool read_option(review_options *options, int option)
{
    options->has_columns |= option == OPTION_COLUMNS;
    options->has_rows |= option == OPTION_ROWS;
    options->json |= option == OPTION_JSON;
    options->on_screen |= option == OPTION_SCREEN;
    return option == OPTION_JSON || option == OPTION_SCREEN ||
           play_take_option(&options->shown, option, optarg) ||
           read_shared_option(&options->shared, option, optarg);
}

int review_command(int argc, char *argv[])
{
    static const struct option table[] = {{"json", no_argument, NULL, OPTION_JSON},
                                          SCREEN_OPTIONS,
                                          SIZE_OPTIONS,
                                          FORMAT_OPTION,
                                          SOLVER_OPTIONS,
                                          TIME_LIMIT_OPTION,
                                          CLI_STANDARD_OPTIONS,
                                          {0}};
    review_options options = {.shared = default_shared_options()};
    for (int option; (option = cli_next_option(argc, argv, table)) != CLI_OPTIONS_END;) {
        if (option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION)
            return cli_answer_standard_option(option, help);
        if (!read_option(&options, option))
            return CLI_USAGE;
    }
    if (options.json && options.on_screen)
        return cli_usage_error("--json and --screen cannot be used together");
    const char *const argument = sole_argument(argc, argv, "game");
    if (!argument)
        return CLI_USAGE;

    dj_board *game = NULL;
    int status = open_game(&options, argument, &game);
    if (status == CLI_CONTINUE)
        status = review_game(&options, game);
    dj_board_free(game);
    dji_record_free(options.saved);
    return status;
}
