/* coinjump solve. Each move is written as the solver gives it, and none is stored: a solution can
 * have a million. */
#include "commands.h"

#include "cli.h"
#include "progress.h"

#include <core/coinjump_advice.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The layout of --show, for a terminal of 80 columns. */
enum { MOST_CELLS_DRAWN = 13, PATTERN_WIDTH = 72 };

/* What a visitor needs in order to write a move. Each stops the solution if writing fails. */
typedef struct listing {
    dj_row *row;
    int written;
    int number_width;
} listing;

static bool write_move(void *context, int from, int to)
{
    (void)context;
    return printf("%d %d\n", from, to) > 0;
}

static bool write_json_move(void *context, int from, int to)
{
    listing *list = context;

    return printf("%s[%d,%d]", list->written++ == 0 ? "" : ",", from, to) > 0;
}

/* A short row is drawn as in the game, and a long one as it is typed. */
static bool draw_row(const dj_row *row)
{
    if (dj_row_length(row) > MOST_CELLS_DRAWN)
        return puts(dj_row_cells(row)) != EOF;
    for (const char *cell = dj_row_cells(row); *cell != '\0'; cell++)
        printf("| %c ", *cell == DJ_GAP ? ' ' : *cell);
    return puts("|") != EOF;
}

static bool show_move(void *context, int from, int to)
{
    listing *list = context;

    printf("%*d  %4d  %4d  %-5s  ", list->number_width, ++list->written, from, to,
           abs(to - from) == 1 ? "slide" : "jump");
    return dj_row_move(list->row, from, to) == DJ_OK && draw_row(list->row);
}

/* The pattern has a letter for each move, and a space wherever the other kind takes over. */
typedef struct pattern {
    int column;
    int last_direction;
} pattern;

static bool write_pattern_letter(void *context, int from, int to)
{
    pattern *line = context;
    const int direction = to > from ? 1 : -1;
    const bool turns = direction != line->last_direction;

    if (line->column >= PATTERN_WIDTH)
        line->column = printf("\n%9s", "") - 1;
    else if (turns)
        line->column += printf(" ");
    line->last_direction = direction;
    line->column++;
    return putchar(abs(to - from) == 1 ? 'S' : 'J') != EOF;
}

static void write_table_heading(const listing *list)
{
    const int length = dj_row_length(list->row);

    printf("%*s  From    To  Kind   ", list->number_width, "Move");
    if (length > MOST_CELLS_DRAWN)
        printf("Row");
    else
        for (int index = 0; index < length; index++)
            printf("%*d", index == 0 ? 3 : 4, index);
    printf("\n%*s  %19s", list->number_width, "", "");
    draw_row(list->row);
}

static dj_status show_solution(dj_row_solver *solver, const dj_row *row, dji_tally best)
{
    listing list = {.number_width = best.moves < 10000 ? 4 : 7};
    pattern line = {0};

    dj_status status = dj_row_clone(row, &list.row);
    if (status != DJ_OK)
        return status;
    write_table_heading(&list);
    status = dj_row_solver_solve(solver, row, show_move, &list);
    dj_row_free(list.row);
    if (status != DJ_OK)
        return status;

    printf("\n%s: %s\n", dji_word_count(best.moves, "move").text, dji_word_tally(best).text);
    if (best.moves == 0)
        return DJ_OK;
    line.column = printf("Pattern:");
    status = dj_row_solver_solve(solver, row, write_pattern_letter, &line);
    puts("\n(S is a slide and J a jump; at each space the other kind of coin takes over.)");
    return status;
}

/* No text in the object needs escaping, and building it in memory would take a hundred times the
 * room that the rest of the program does. */
static void open_json(const dj_row *row, const char *outcome)
{
    printf("{\"row\":\"%s\",\"rule\":\"%s\",\"outcome\":\"%s\"", dj_row_cells(row),
           dji_jump_rule_names[dj_row_rule(row)], outcome);
}

static dj_status write_json(dj_row_solver *solver, const dj_row *row, dji_tally best)
{
    listing list = {0};

    open_json(row, "solvable");
    printf(",\"length\":%d,\"slides\":%d,\"jumps\":%d,\"moves\":[", best.moves, best.slides,
           best.jumps);
    const dj_status status = dj_row_solver_solve(solver, row, write_json_move, &list);
    putchar(']');
    /* Counting comes last, since what it leaves in the solver could change the solution chosen. */
    const int64_t count = status == DJ_OK ? dji_count_solutions(solver, row) : 0;
    if (count > 0)
        printf(",\"solutions\":%" PRId64, count);
    puts("}");
    return status;
}

static dj_status write_solution(dj_row_solver *solver, const dj_row *row, dji_tally best,
                                solve_output output)
{
    switch (output) {
    case OUTPUT_LENGTH:
        printf("%d\n", best.moves);
        return DJ_OK;
    case OUTPUT_SHOW:
        return show_solution(solver, row, best);
    case OUTPUT_JSON:
        return write_json(solver, row, best);
    default:
        return dj_row_solver_solve(solver, row, write_move, NULL);
    }
}

static int report_no_solution(const dj_row *row, dj_status status, solve_output output)
{
    const char *outcome = status == DJ_UNSOLVABLE ? "unsolvable" : "unknown";

    if (output == OUTPUT_JSON) {
        open_json(row, outcome);
        puts("}");
    } else {
        puts(outcome);
    }
    cli_flush();
    if (status == DJ_SEARCH_LIMIT)
        return cli_error("the search reached its limit of %d states%s", DJ_DEFAULT_STATE_LIMIT,
                         dj_row_rule(row) == DJ_JUMP_ANY ? "; --jumps opposite needs far fewer"
                                                         : "");
    return status == DJ_UNSOLVABLE ? CLI_FAILED : cli_error("%s", dj_status_message(status));
}

static bool show_progress(void *context, size_t states)
{
    (void)context;
    if (progress_is_due())
        progress_show("Searching: %zu of at most %d states", states, DJ_DEFAULT_STATE_LIMIT);
    return !cli_reader_has_left();
}

static int solve_row(dj_row_solver *solver, const dj_row *row, solve_output output)
{
    int moves = 0;

    dj_row_solver_watch(solver, show_progress, NULL);
    dj_status status = dj_row_solver_length(solver, row, &moves);
    progress_clear();
    if (status != DJ_OK && status != DJ_CANCELLED)
        return report_no_solution(row, status, output);

    /* A solution is cancelled only when its output cannot be written, which cli_finish reports. */
    if (status == DJ_OK)
        status = write_solution(solver, row, dji_tally_of(moves, dj_row_distance(row)), output);
    if (status != DJ_OK && status != DJ_CANCELLED)
        return cli_error("%s", dj_status_message(status));
    return CLI_DONE;
}

int solve(const dji_record *game, solve_output output)
{
    dj_row_solver *solver = NULL;
    const dj_status made = dj_row_solver_new(&solver);
    const int status = made == DJ_OK ? solve_row(solver, dji_coinjump_of(game)->row, output)
                                     : cli_error("%s", dj_status_message(made));

    dj_row_solver_free(solver);
    return status;
}
