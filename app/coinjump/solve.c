/* coinjump solve. Each move is written as the solver gives it, and none is stored: a solution can
 * have a million. */
#include "commands.h"

#include "cli.h"

#include <core/coinjump_game.h>

#include <inttypes.h>
#include <stdio.h>

/* The layout of --show, for a terminal of 80 columns. */
enum { MOST_CELLS_DRAWN = 13, PATTERN_WIDTH = 72 };

/* A solution as it is written. Each visitor stops it if writing fails, which cli_finish reports. */
typedef struct listing {
    dj_row_solver *solver;
    dj_row row;
    dji_tally best;
    int written;
    int number_width;
    int column;     /* in the pattern, */
    char last_coin; /* and whose move its last letter was */
} listing;

static bool write_move(void *context, int from, int to)
{
    (void)context;
    return printf("%d %d\n", from, to) > 0;
}

/* --- --show --- */

/* A short row is drawn as in the game, and a long one as it is typed. */
static bool draw_row(const dj_row *row)
{
    if (row->length > MOST_CELLS_DRAWN)
        return puts(dj_row_cells(row)) != EOF;
    for (const char *cell = dj_row_cells(row); *cell != '\0'; cell++)
        printf("| %c ", *cell == DJ_GAP ? ' ' : *cell);
    return puts("|") != EOF;
}

static bool show_move(void *context, int from, int to)
{
    listing *list = context;

    printf("%*d  %4d  %4d  %-5s  ", list->number_width, ++list->written, from, to,
           dji_is_jump((dji_move){.number = {from, to}}) ? "jump" : "slide");
    return dj_row_move(&list->row, from, to) == DJ_OK && draw_row(&list->row);
}

/* The pattern has a letter for each move, and a space wherever the other kind takes over. */
static bool show_letter(void *context, int from, int to)
{
    const dji_move move = {.number = {from, to}};
    listing *list = context;

    if (list->column >= PATTERN_WIDTH)
        list->column = printf("\n%9s", "") - 1;
    else if (dji_coin_of(move) != list->last_coin)
        list->column += printf(" ");
    list->last_coin = dji_coin_of(move);
    list->column++;
    return putchar(dji_is_jump(move) ? 'J' : 'S') != EOF;
}

static dj_status show_solution(listing *list, const dj_row *row)
{
    const bool is_drawn = row->length <= MOST_CELLS_DRAWN;

    list->number_width = list->best.moves < 10000 ? 4 : 7;
    printf("%*s  From    To  Kind  %s", list->number_width, "Move", is_drawn ? "" : " Row");
    for (int index = 0; is_drawn && index < row->length; index++)
        printf("%4d", index);
    printf("\n%*s  %19s", list->number_width, "", "");
    draw_row(row);

    dj_status status = dj_row_solver_solve(list->solver, row, show_move, list);
    if (status == DJ_OK)
        printf("\n%s: %s\n", dji_word_count(list->best.moves, "move").text,
               dji_word_tally(list->best).text);
    if (status == DJ_OK && list->best.moves > 0) {
        list->column = printf("Pattern:");
        status = dj_row_solver_solve(list->solver, row, show_letter, list);
        puts("\n(S is a slide and J a jump; at each space the other kind of coin takes over.)");
    }
    return status;
}

/* --- --json. No text in the object needs escaping, and building it in memory would take a hundred
 * times the room that the rest of the program does. --- */

static bool write_json_move(void *context, int from, int to)
{
    listing *list = context;

    return printf("%s[%d,%d]", list->written++ == 0 ? "" : ",", from, to) > 0;
}

static dj_status write_json(listing *list, const dj_row *row, const char *outcome, dj_status status)
{
    printf("{\"row\":\"%s\",\"rule\":\"%s\",\"outcome\":\"%s\"", dj_row_cells(row),
           dji_jump_rule_names[row->rule], outcome);
    if (status == DJ_OK) {
        printf(",\"length\":%d,\"slides\":%d,\"jumps\":%d,\"moves\":[", list->best.moves,
               list->best.slides, list->best.jumps);
        status = dj_row_solver_solve(list->solver, row, write_json_move, list);
        putchar(']');
    }
    /* Counting comes last, since what it leaves in the solver could change the solution chosen. */
    const int64_t count = status == DJ_OK ? dji_count_solutions(list->solver, row) : 0;
    if (count > 0)
        printf(",\"solutions\":%" PRId64, count);
    puts("}");
    return status;
}

/* --- Any form --- */

static bool show_progress(void *context, size_t states)
{
    (void)context;
    if (progress_is_due())
        progress_show("Searching: %zu of at most %d states", states, DJ_DEFAULT_STATE_LIMIT);
    return !cli_reader_has_left();
}

static dj_status answer(dj_row_solver *solver, const dj_row *row, solve_output output)
{
    listing list = {.solver = solver, .row = *row};
    int moves = 0;

    dj_row_solver_watch(solver, show_progress, NULL);
    const dj_status status = dj_row_solver_length(solver, row, &moves);
    const char *outcome = status == DJ_UNSOLVABLE ? "unsolvable" : "unknown";
    progress_clear();
    if (status == DJ_CANCELLED)
        return status;
    if (status == DJ_OK)
        list.best = dji_tally_of(moves, row->distance);

    if (output.json)
        return write_json(&list, row, status == DJ_OK ? "solvable" : outcome, status);
    if (status != DJ_OK)
        puts(outcome);
    else if (output.length)
        printf("%d\n", moves);
    else if (output.show)
        return show_solution(&list, row);
    else
        return dj_row_solver_solve(solver, row, write_move, NULL);
    return status;
}

int solve(const dj_row *row, solve_output output)
{
    dj_row_solver *solver = NULL;
    dj_status status = dj_row_solver_new(&solver);
    if (status == DJ_OK)
        status = answer(solver, row, output);
    dj_row_solver_free(solver);
    cli_flush();
    if (status == DJ_OK || status == DJ_CANCELLED)
        return CLI_DONE;
    if (status == DJ_SEARCH_LIMIT)
        return cli_error("the search reached its limit of %d states%s", DJ_DEFAULT_STATE_LIMIT,
                         row->rule == DJ_JUMP_ANY ? "; --jumps opposite needs far fewer" : "");
    return status == DJ_UNSOLVABLE ? CLI_FAILED : cli_error("%s", dj_status_message(status));
}
