/* connect4 puzzle: puzzles to solve, or to print. */
#include "subcommands.h"

#include "cli.h"

#include <core/results.h>

#include <inttypes.h>
#include <limits.h>
#include <time.h>

typedef struct {
    dji_theme theme;
    int difficulty;
    uint64_t seed;
    bool has_seed;
    bool daily;
    bool json;
    play_options shown;
    int count;
} puzzle_options;

static int list_puzzles(puzzle_options *options)
{
    dj_solver *solver = NULL;
    dj_status found =
        dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, DJ_DEFAULT_MEMORY, &solver);
    int status = CLI_DONE;
    while (found == DJ_OK && status == CLI_DONE && cli_flush() && options->count-- > 0) {
        dji_puzzle puzzle;
        found = dji_find_puzzle(solver, options->theme, options->difficulty, &options->seed,
                                &(dji_budget){.one_thread = true}, &puzzle);
        if (found != DJ_OK)
            break;
        dji_text json = {0};
        dji_json_object(&json, NULL);
        dji_json_puzzle(&json, &puzzle);
        dji_json_end_object(&json);
        status = cli_print_json(&json);
    }
    dj_solver_free(solver);
    return found == DJ_OK ? status : cli_error("%s", dj_status_message(found));
}

static int solve_puzzles(const puzzle_options *options, int day)
{
    dji_phrase link =
        dji_phrase_of("view=puzzles&day=%d&theme=%s", day, dji_theme_names[options->theme]);
    if (options->difficulty)
        dji_phrase_add(&link, "&difficulty=%d", options->difficulty);
    if (options->difficulty || options->has_seed)
        dji_phrase_add(&link, "&fixed=on&seed=%" PRIu64, options->seed);
    return play_connect4((playing){.link = link.text}, &options->shown);
}

static int run(cli_parser *parser)
{
    puzzle_options options = {.theme = DJI_THEME_ANY, .count = 1};
    cli_choice(parser, "--theme THEME", &options.theme, dji_theme_names, DJI_THEME_ANY,
               "only puzzles of this kind")
        ->otherwise = "any";
    cli_int(parser, "--difficulty N", &options.difficulty, DJI_EASIEST, DJI_HARDEST,
            "about this hard");
    cli_uint64(parser, "--seed N", &options.seed, "the same puzzles every time");
    cli_flag(
        parser, "--daily", &options.daily,
        "today's puzzle, the same for everyone with this release; the day changes at midnight UTC");
    cli_flag(parser, "--json", &options.json,
             "print puzzles with their solutions, an object a line");
    cli_int(parser, "--count N", &options.count, 1, INT_MAX, "how many --json prints")->needs =
        "--json";
    add_display_options(parser, &options.shown);
    const int status = cli_parse(parser);
    if (status != CLI_CONTINUE)
        return status;
    options.has_seed = cli_given(parser, "--seed");
    if (!options.has_seed)
        options.seed = fresh_seed();
    if (options.daily && (options.has_seed || options.theme != DJI_THEME_ANY ||
                          options.difficulty || options.count > 1))
        return cli_usage_error("--daily is one puzzle, the same for everyone, so it takes no "
                               "--theme, --difficulty, --seed or --count");
    const int day = options.daily ? dji_day_of(time(NULL)) : 0;
    if (options.daily) {
        options.seed = dji_daily_seed(day);
        options.difficulty = DJI_DAILY_DIFFICULTY;
    }
    return options.json ? list_puzzles(&options) : solve_puzzles(&options, day);
}

const cli_command puzzle_command = {
    .name = "puzzle",
    .summary = "solve puzzles",
    .about = "Sets puzzles on the standard board: find the only move that wins, at every turn. A "
             "wrong try is answered with its refutation.",
    .notes = "In a quiet puzzle the first move forces nothing. In a defence, you find the one "
             "move that does not lose. An opening has fewer than 12 discs. Without --difficulty or "
             "--seed, the puzzles follow your results.",
    .examples = "  connect4 puzzle --daily\n"
                "  connect4 puzzle --theme zugzwang\n"
                "  connect4 puzzle --json --count 30 --theme fork --difficulty 600 --seed 1",
    .run = run,
};
