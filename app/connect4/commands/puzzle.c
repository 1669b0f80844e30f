/* connect4 puzzle: puzzles to solve, or to print. */
#include "subcommands.h"

#include "cli.h"
#include "coach/json_values.h"
#include "play.h"
#include "practice.h"
#include "solver_pool.h"

#include <core/echo.h>
#include <core/puzzle.h>
#include <core/wording.h>

#include <limits.h>
#include <time.h>

enum {
    OPTION_THEME = CLI_LONG_ONLY,
    OPTION_DIFFICULTY,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_JSON,
    OPTION_COUNT
};

typedef struct {
    int theme;
    int difficulty;
    uint64_t seed;
    bool has_seed;
    bool daily;
    bool json;
    play_options shown;
    int count; /* 0 if it was not given */
} puzzle_options;

static const char help[] =
    "Usage: connect4 puzzle [OPTION]...\n"
    "Solve puzzles: find the only move that wins, at every turn.\n"
    "\n"
    "      --theme THEME         fork, stack, zugzwang, quiet or defence (default: any)\n"
    "      --difficulty N        about this hard, from 400 to 1900\n"
    "      --seed N              the same puzzles every time\n"
    "      --daily               today's puzzle, the same for everyone (the day is UTC)\n"
    "      --json                print puzzles with their solutions, an object a line\n"
    "      --count N             how many --json prints (default 1)\n" DISPLAY_HELP STANDARD_HELP
    "\n"
    "Without --difficulty or --seed, the puzzles follow your results.\n"
    "\n"
    "Examples:\n"
    "  connect4 puzzle --daily\n"
    "  connect4 puzzle --theme zugzwang\n"
    "  connect4 puzzle --json --count 30 --theme fork --difficulty 600 --seed 1\n";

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
        status = dji_find_puzzle(solver, (dji_theme)options->theme, options->difficulty,
                                 &options->seed, &(dji_budget){.one_thread = true}, &puzzle);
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
    const puzzle_choice wanted = {.theme = (dji_theme)options->theme,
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

static bool read_option(void *context, int option)
{
    puzzle_options *const options = context;
    options->has_seed |= option == OPTION_SEED;
    options->daily |= option == OPTION_DAILY;
    options->json |= option == OPTION_JSON;
    switch (option) {
    case OPTION_THEME:
        return cli_choice_option("--theme", optarg, dji_theme_names, DJI_THEME_ANY,
                                 &options->theme);
    case OPTION_DIFFICULTY:
        return cli_int_option("--difficulty", optarg, DJI_EASIEST, DJI_HARDEST,
                              &options->difficulty);
    case OPTION_SEED:
        return cli_uint64_option("--seed", optarg, &options->seed);
    case OPTION_COUNT:
        return cli_int_option("--count", optarg, 1, INT_MAX, &options->count);
    default:
        play_take_option(&options->shown, option, optarg);
        return option != CLI_OPTION_REFUSED;
    }
}

int puzzle_command(int argc, char *argv[])
{
    static const struct option table[] = {
        {"theme", required_argument, NULL, OPTION_THEME},
        {"difficulty", required_argument, NULL, OPTION_DIFFICULTY},
        {"seed", required_argument, NULL, OPTION_SEED},
        {"daily", no_argument, NULL, OPTION_DAILY},
        {"json", no_argument, NULL, OPTION_JSON},
        {"count", required_argument, NULL, OPTION_COUNT},
        DISPLAY_OPTIONS,
        CLI_STANDARD_OPTIONS,
        {0}};
    puzzle_options options = {.theme = DJI_THEME_ANY, .seed = fresh_seed()};
    const int status = cli_read_options(argc, argv, table, help, read_option, &options);
    if (status != CLI_CONTINUE)
        return status;
    if (optind < argc)
        return cli_usage_error("unexpected '%s': puzzle takes only options",
                               dji_echo(argv[optind]).text);
    if (options.daily && (options.has_seed || options.theme != DJI_THEME_ANY ||
                          options.difficulty || options.count > 1))
        return cli_usage_error("--daily is one puzzle, the same for everyone, so it takes no "
                               "--theme, --difficulty, --seed or --count");
    if (options.count && !options.json)
        return cli_usage_error("--count is for --json");
    const int day = options.daily ? dji_day_of(time(NULL)) : 0;
    if (options.daily) {
        options.seed = dji_daily_seed(day);
        options.difficulty = DJI_DAILY_DIFFICULTY;
    }
    return options.json ? list_puzzles(&options) : solve_puzzles(&options, day);
}
