/* Turns UGI's limits into a budget, searches within it, and reports. */
#include "engine_search.h"

#include "cli.h"
#include "ugi.h"

#include <core/echo.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/search.h>
#include <core/words.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Times are in microseconds. */
enum {
    MOST_OVERHEAD = 20000, /* kept back for the pipes and the scheduler */
    LAST_LOOK = 5000,      /* for a move after `stop` */
    REPORT_EVERY = 1000000,
    MOVES_TO_PLAN_FOR = 8, /* the later ones take next to no time */
    NODES_FOR_SCORE = 100000
};

#define NO_END (INT64_MAX / 4000)

enum { P1TIME, P2TIME, P1INC, P2INC, MOVETIME, DEPTH, NODES, LIMITS, NOT_GIVEN = -1 };

static const char *const limit_names[LIMITS] = {"p1time",   "p2time", "p1inc", "p2inc",
                                                "movetime", "depth",  "nodes"};

/* A clock that has run below 0 is read as 0. */
static bool read_limits(char *words, int64_t limits[LIMITS], bool *is_infinite, dji_refusal *why)
{
    for (int i = 0; i < LIMITS; i++)
        limits[i] = NOT_GIVEN;
    while (*words) {
        const char *const name = words;
        words = dji_split_first_word(words);
        if (strcmp(name, "infinite") == 0) {
            *is_infinite = true;
            continue;
        }
        int i = 0;
        while (i < LIMITS && strcmp(name, limit_names[i]) != 0)
            i++;
        if (i == LIMITS)
            return dji_refuse(why, "\"%s\" is not a limit", dji_echo(name).text);
        const char *const value = words;
        words = dji_split_first_word(words);
        int64_t number = 0;
        if (dji_parse_integer(value, -INT64_MAX, INT64_MAX, &number) != DJI_NUMBER_OK)
            return dji_refuse(why, "%s needs a whole number", name);
        number = number < NO_END ? number : NO_END;
        limits[i] = number > 0 ? number : 0;
    }
    return true;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* In milliseconds, or NOT_GIVEN. */
static int64_t time_for_move(const int64_t limits[LIMITS], int side)
{
    const int64_t clock = limits[P1TIME + side];
    if (clock == NOT_GIVEN)
        return limits[MOVETIME];
    const int64_t increment = limits[P1INC + side] > 0 ? limits[P1INC + side] : 0;
    const int64_t share = least(clock / MOVES_TO_PLAN_FOR + increment, clock / 2);
    return limits[MOVETIME] == NOT_GIVEN ? share : least(share, limits[MOVETIME]);
}

/* With no limit at all, a level has those that it has in a game. */
static dji_budget budget_of(const int64_t limits[LIMITS], const engine_search *search)
{
    const int64_t time =
        search->is_infinite ? NO_END : time_for_move(limits, dj_board_turn(search->board) == DJ_O);
    dji_budget budget = dji_budget_of(
        time == NOT_GIVEN ? 0 : 1 + 1000 * time - least(1000 * time / 4, MOST_OVERHEAD), 0);
    if (limits[NODES] != NOT_GIVEN)
        budget.nodes = limits[NODES] > 0 ? limits[NODES] : 1;
    if (limits[DEPTH] != NOT_GIVEN)
        budget.depth = limits[DEPTH] > 0 ? (int)least(limits[DEPTH], DJ_MAX_CELLS) : 1;
    budget.counts_looking = true;
    return budget;
}

static void report(const engine_search *search, const char *more)
{
    const int64_t time = dji_clock() - search->started + 1;
    const int64_t nodes = search->budget.nodes_spent;
    printf("info time %" PRId64 " nodes %" PRId64 " nps %.0f%s\n", time / 1000, nodes,
           1e6 * (double)nodes / (double)time, more);
}

static bool report_now_and_then(void *context, int lower, int upper)
{
    (void)lower;
    (void)upper;
    engine_search *const search = context;
    if (dji_clock() - search->reported < REPORT_EVERY)
        return true;
    search->reported = dji_clock();
    report(search, "");
    return cli_flush();
}

/* The perfect player's search has left the score in the table, so asking for it costs little. */
static dji_phrase score_text(engine_search *search)
{
    dji_budget glance = dji_budget_within(&search->budget, 0, NODES_FOR_SCORE);
    dj_bounds score;
    if (search->level != DJ_PERFECT || search->budget.depth || dji_budget_is_spent(&glance) ||
        dji_search_score(search->solver, search->board, DJ_EXACT, &glance, &score) != DJ_OK)
        return (dji_phrase){""};
    const int plies =
        dj_score_last_move(search->board, score.lower) - dj_board_move_count(search->board);
    return score.lower == 0 ? dji_phrase_of(" score cp 0")
                            : dji_phrase_of(" score mate %d", score.lower > 0 ? plies : -plies);
}

/* A cancelled search gives no move, but what it proved is in the table for a last quick one. */
static void *search_and_answer(void *argument)
{
    engine_search *const search = argument;
    int column = 0;
    bool proven = false;
    if (dji_choose_move(search->solver, search->board, search->level, search->seed, &search->budget,
                        &column, &proven) != DJ_OK) {
        dji_budget last_look = dji_budget_of(LAST_LOOK, 0);
        last_look.depth = search->budget.depth;
        last_look.counts_looking = true; /* which also has it check the clock more often */
        dji_choose_move(search->solver, search->board, search->level, search->seed, &last_look,
                        &column, NULL);
    }
    const dji_phrase score = proven ? score_text(search) : (dji_phrase){""};
    report(search, dji_phrase_of("%s pv %c", score.text, ugi_letter(column)).text);
    printf("bestmove %c\n", ugi_letter(column));
    cli_flush();
    return NULL;
}

bool engine_search_start(engine_search *search, char *arguments, dji_refusal *why)
{
    int64_t limits[LIMITS];
    if (!read_limits(arguments, limits, &search->is_infinite, why))
        return false;
    search->started = search->reported = dji_clock();
    search->budget = budget_of(limits, search);
    search->budget.cancel = &search->stop;
    search->budget.watcher = report_now_and_then;
    search->budget.context = search;
    search->is_running = start_search_thread(&search->thread, search_and_answer, search);
    return search->is_running || dji_refuse(why, "cannot start a thread");
}

void engine_search_finish(engine_search *search, bool at_once)
{
    if (!search->is_running)
        return;
    search->stop = at_once || search->is_infinite;
    pthread_join(search->thread, NULL);
    search->is_running = false;
}
