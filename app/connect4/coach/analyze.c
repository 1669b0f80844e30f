/* connect4 analyze: a position's board, each column's outcome in words, and the best line. */
#include "commands.h"

#include "board_text.h"
#include "cli.h"
#include "progress.h"

#include <core/best_line.h>
#include <core/player.h>
#include <core/search.h>

/* In microseconds. Most positions of a large board would take years, so there the search gives up
 * unless it is asked not to. On the standard board it never needs to. */
enum { LIMIT_ON_OTHER_BOARDS = 10000000 };

static const char help[] =
    "Usage: connect4 analyze [OPTION]... POSITION\n"
    "Show a position's board, the outcome of each column, and the best line of play.\n"
    "\"X wins in 7 moves\" counts the moves of X alone.\n"
    "\n" SIZE_HELP FORMAT_HELP SOLVER_HELP
    "      --time-limit SECONDS  stop after this long, and mark what is not proven\n"
    "                            (default: none on the standard board, else 10)\n" STANDARD_HELP
    "\n"
    "The exit status is 1 if anything was left unproven.\n"
    "\n"
    "Examples:\n"
    "  connect4 analyze 4453\n"
    "  connect4 analyze 'd1 d2 e1 c1'\n"
    "  connect4 analyze --columns 6 --rows 4 start\n";

static void print_ending(const dj_board *board)
{
    const dj_result result = dj_board_result(board);
    printf("%s on move %d: ", result == DJ_DRAW ? "Draw" : dji_result_name(result),
           dj_board_move_count(board));
    if (result == DJ_DRAW)
        fputs("the board is full", stdout);
    else
        print_winning_cells(board, stdout);
    puts(".");
}

static dj_status print_best_line(dj_solver *solver, dj_board *board, uint32_t best,
                                 dji_budget *budget)
{
    dji_moves line;
    const dj_status status = dji_best_line(solver, board, best, budget, &line);
    progress_clear();
    fputs("\nBest line:", stdout);
    for (int i = 0; i < line.length; i++)
        printf(" %d", line.columns[i] + 1);
    puts(status == DJ_OK ? "" : " ...");
    dji_play_moves(board, &line, line.length);
    if (status == DJ_OK)
        print_ending(board);
    return status;
}

static bool is_exact_throughout(const dj_hint *hint)
{
    for (int column = 0; column < DJ_MAX_COLUMNS; column++)
        if (hint->scores[column].lower != hint->scores[column].upper)
            return false;
    return true;
}

typedef struct {
    activity *shown;
    const dj_board *board;
    dj_bounds score;
} first_search;

static bool watch_bounds(void *context, int lower, int upper)
{
    first_search *const search = context;
    if (lower != search->score.lower || upper != search->score.upper) {
        search->score = (dj_bounds){lower, upper};
        search->shown->proved = dji_bounds_text(search->board, search->score);
    }
    return true;
}

/* A hint's searches are of many positions, so this one is searched by itself first, while its
 * bounds can be shown. No work is lost: the hint needs the same proof, and finds it in the table.
 */
static void prove_score(dj_solver *solver, const dj_board *board, dji_budget *budget,
                        activity *shown)
{
    first_search search = {.shown = shown, .board = board};
    dji_budget part = dji_budget_share(budget, 4);
    part.watcher = watch_bounds;
    part.context = &search;
    dj_bounds score;
    if (dji_search_score(solver, board, DJ_EXACT, &part, &score) == DJ_OK)
        shown->proved = dji_outcome_text(board, score);
}

static dj_status print_analysis(dj_solver *solver, dj_board *board, dji_budget *budget,
                                activity *shown)
{
    print_board(board, stdout);
    if (dj_board_result(board) != DJ_PLAYING) {
        print_ending(board);
        return DJ_OK;
    }
    printf("Move %d, %c to play.\n\n", dj_board_move_count(board) + 1,
           dji_player_letter(dj_board_turn(board)));
    if (!cli_flush())
        return DJ_OK;

    /* The line is far quicker to find than the columns, so a tenth of the time is kept for it. */
    dji_budget scoring =
        dji_budget_within(budget, budget->microseconds - budget->microseconds / 10, 0);
    prove_score(solver, board, budget, shown);
    shown->doing = "Scoring columns";
    dj_hint hint;
    dj_status status = dji_get_full_hint(solver, board, &scoring, &hint);
    progress_clear();
    if (status != DJ_OK)
        return status;
    coach_print_hint(stdout, board, &hint);
    shown->doing = "Following the best line";
    if (hint.proven && cli_flush())
        status = print_best_line(solver, board, hint.best, budget);
    return status == DJ_OK && !is_exact_throughout(&hint) ? DJ_TIMED_OUT : status;
}

static int analyze(const shared_options *options, dj_board *board)
{
    solver_pool pool;
    dj_solver *const solver = solver_pool_open_one(&pool, options);
    if (!solver)
        return CLI_FAILED;
    const int64_t usual = has_standard_size(board) ? 0 : LIMIT_ON_OTHER_BOARDS;
    activity shown = {.doing = "Solving"};
    dji_budget budget = budget_showing(options->time_limit ? options->time_limit : usual, &shown);
    const dj_status status = print_analysis(solver, board, &budget, &shown);
    solver_pool_close(&pool);
    if (!cli_flush() || status == DJ_OK)
        return CLI_DONE; /* cli_finish reports a failed write */
    if (status == DJ_TIMED_OUT)
        return cli_error("not all was proven in time; a longer --time-limit may prove more");
    return cli_error("%s", dj_status_message(status));
}

int analyze_command(int argc, char *argv[])
{
    static const struct option table[] = {SIZE_OPTIONS,      FORMAT_OPTION,        SOLVER_OPTIONS,
                                          TIME_LIMIT_OPTION, CLI_STANDARD_OPTIONS, {0}};
    shared_options options = default_shared_options();
    for (int option; (option = cli_next_option(argc, argv, table)) != CLI_OPTIONS_END;) {
        if (option == CLI_OPTION_HELP || option == CLI_OPTION_VERSION)
            return cli_answer_standard_option(option, help);
        if (!read_shared_option(&options, option, optarg))
            return CLI_USAGE;
    }
    const char *const position = sole_argument(argc, argv, "position");
    if (!position)
        return CLI_USAGE;

    dj_board *board = NULL;
    int status = open_board(&options, position, &board);
    if (status == CLI_CONTINUE)
        status = analyze(&options, board);
    dj_board_free(board);
    return status;
}
