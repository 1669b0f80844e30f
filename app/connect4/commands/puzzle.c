/* connect4 puzzle: puzzles to solve, or to print. */
#include "subcommands.h"

#include "cli.h"
#include "coach/json_values.h"
#include "play.h"
#include "practice.h"
#include "solver_pool.h"

#include <core/puzzle.h>
#include <core/wording.h>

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

static json_t *json_of_puzzle(const dj_board *board, const dji_puzzle *puzzle)
{
    json_t *themes = json_array();
    for (int theme = 0; theme < DJI_THEME_ANY; theme++)
        if (puzzle->themes >> theme & 1)
            themes = appended(themes, json_string(dji_theme_names[theme]));
    return json_pack("{s:s, s:o, s:o, s:i, s:s}", "position", dji_moves_text(board).text,
                     "solution", json_of_line(&puzzle->exercise.solution), "themes", themes,
                     "difficulty", puzzle->difficulty, "level", dj_level_name(puzzle->level));
}

static dj_status print_puzzles(dj_solver *solver, dj_board *board, puzzle_options *options)
{
    dj_status status = DJ_OK;
    do {
        dji_puzzle puzzle;
        status = dji_find_puzzle(solver, options->theme, options->difficulty, &options->seed,
                                 &(dji_budget){.one_thread = true}, &puzzle);
        if (status != DJ_OK)
            break;
        dji_exercise_board(&puzzle.exercise, board);
        status = print_json_line(json_of_puzzle(board, &puzzle), board);
    } while (status == DJ_OK && cli_flush() && --options->count > 0);
    return status;
}

static int list_puzzles(puzzle_options *options)
{
    const shared_options standard = default_shared_options();
    dj_board *board = NULL;
    solver_pool pool = {0};
    int result = open_board(&standard, NULL, &board);
    dj_solver *const solver = board ? solver_pool_open_one(&pool, &standard) : NULL;
    if (solver) {
        const dj_status status = print_puzzles(solver, board, options);
        result = status == DJ_OK ? CLI_DONE : cli_error("%s", dj_status_message(status));
    }
    solver_pool_close(&pool);
    dj_board_free(board);
    return solver ? result : CLI_FAILED;
}

static int practise(practice *run, dji_record *record, const play_options *shown)
{
    int status = CLI_DONE;
    if (shown->plain || !practice_on_screen(run, record, shown->screen)) {
        line_input in;
        if (!line_input_open(&in))
            return CLI_FAILED;
        puts("Connect Four puzzles. Type help for the commands.");
        practice_line_by_line(&in, run, record);
        status = line_input_close(&in) ? CLI_DONE : CLI_FAILED;
    }
    practice_leave(run);
    if (run->warning.text[0] != '\0')
        cli_note("%s", run->warning.text);
    puts(practice_summary(run).text);
    return status;
}

static int solve_puzzles(const puzzle_options *options, int day)
{
    const puzzle_choice wanted = {.theme = options->theme,
                                  .difficulty = options->difficulty,
                                  .follows_rating = !options->difficulty && !options->has_seed,
                                  .seed = options->seed,
                                  .day = day};
    dji_refusal why;
    dji_record *const record = practice_new_record(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, &why);
    if (!record)
        return cli_error("%s", why.text);
    dj_solver *solver = NULL;
    const dj_status made = dji_connect4_solver(dji_connect4_of(record), &solver);
    int status = made == DJ_OK ? CLI_CONTINUE : cli_error("%s", dj_status_message(made));
    if (status == CLI_CONTINUE) {
        practice run = practice_of_puzzles(solver, wanted);
        status = practise(&run, record, &options->shown);
    }
    dji_record_free(record);
    return status;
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
             "move that does not lose. Without --difficulty or --seed, the puzzles follow your "
             "results.",
    .examples = "  connect4 puzzle --daily\n"
                "  connect4 puzzle --theme zugzwang\n"
                "  connect4 puzzle --json --count 30 --theme fork --difficulty 600 --seed 1",
    .run = run,
};
