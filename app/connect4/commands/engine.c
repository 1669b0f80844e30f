/* connect4 engine: the computer opponent, which reads UGI's commands and obeys them. */
#include "subcommands.h"

#include "background.h"
#include "bot.h"
#include "cli.h"
#include "line_reader.h"
#include "solver_pool.h"

#include <core/echo.h>
#include <core/notation.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/search.h>
#include <core/span.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct engine {
    shared_options options;
    dj_level level;
    uint64_t seed;   /* of this game; each new game adds 1 */
    dj_board *board; /* NULL after a refused position, so that no move is made in another */
    solver_pool pool;
    shared_options pool_options; /* what that was opened with */
    bool has_searched;           /* in this game */

    /* What `go` starts: a search on a thread of its own, which ends by printing its move. Nothing
     * above changes until it is finished. */
    dji_budget budget;
    atomic_bool stop;
    bool is_infinite;
    bool is_running;
    pthread_t thread;
    int64_t started;
    int64_t reported;
} engine;

enum { LINE_LIMIT = 4096 };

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

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* A clock that has run below 0 is read as 0. */
static bool read_limits(char *words, int64_t limits[LIMITS], bool *is_infinite, dji_refusal *why)
{
    *is_infinite = false;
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
        limits[i] = number > 0 ? least(number, NO_END) : 0;
    }
    return true;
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
static dji_budget budget_of(const int64_t limits[LIMITS], const engine *self)
{
    const int64_t time =
        self->is_infinite ? NO_END : time_for_move(limits, dj_board_turn(self->board) == DJ_O);
    dji_budget budget = dji_budget_of(
        time == NOT_GIVEN ? 0 : 1 + 1000 * time - least(1000 * time / 4, MOST_OVERHEAD), 0);
    if (limits[NODES] != NOT_GIVEN)
        budget.nodes = limits[NODES] > 0 ? limits[NODES] : 1;
    if (limits[DEPTH] != NOT_GIVEN)
        budget.depth = limits[DEPTH] > 0 ? (int)least(limits[DEPTH], DJ_MAX_CELLS) : 1;
    budget.counts_looking = true;
    return budget;
}

static void report(const engine *self, const char *more)
{
    const int64_t time = dji_clock() - self->started + 1;
    const int64_t nodes = self->budget.nodes_spent;
    printf("info time %" PRId64 " nodes %" PRId64 " nps %.0f%s\n", time / 1000, nodes,
           1e6 * (double)nodes / (double)time, more);
}

static bool report_now_and_then(void *context, int lower, int upper)
{
    (void)lower, (void)upper;
    engine *const self = context;
    if (dji_clock() - self->reported < REPORT_EVERY)
        return true;
    self->reported = dji_clock();
    report(self, "");
    return cli_flush();
}

/* The perfect player's search has left the score in the table, so asking for it costs little. */
static dji_phrase score_text(engine *self)
{
    dji_budget glance = dji_budget_within(&self->budget, 0, NODES_FOR_SCORE);
    dj_bounds score;
    if (self->level != DJ_PERFECT || self->budget.depth || dji_budget_is_spent(&glance) ||
        dji_search_score(self->pool.solvers[0], self->board, DJ_EXACT, &glance, &score) != DJ_OK)
        return (dji_phrase){""};
    const int plies =
        dj_score_last_move(self->board, score.lower) - dj_board_move_count(self->board);
    return score.lower == 0 ? dji_phrase_of(" score cp 0")
                            : dji_phrase_of(" score mate %d", score.lower > 0 ? plies : -plies);
}

/* A cancelled search gives no move, but what it proved is in the table for a last quick one. */
static void *search_and_answer(void *argument)
{
    engine *const self = argument;
    int column = 0;
    bool proven = false;
    if (dji_choose_move(self->pool.solvers[0], self->board, self->level, self->seed, &self->budget,
                        &column, &proven) != DJ_OK) {
        dji_budget last_look = dji_budget_of(LAST_LOOK, 0);
        last_look.depth = self->budget.depth;
        last_look.counts_looking = true; /* which also has it check the clock more often */
        dji_choose_move(self->pool.solvers[0], self->board, self->level, self->seed, &last_look,
                        &column, NULL);
    }
    const dji_phrase score = proven ? score_text(self) : (dji_phrase){""};
    report(self, dji_phrase_of("%s pv %c", score.text, ugi_letter(column)).text);
    printf("bestmove %c\n", ugi_letter(column));
    cli_flush();
    return NULL;
}

/* Waits until any search has printed its move. It is stopped if `at_once`, or if it is infinite. */
static void finish_search(engine *self, bool at_once)
{
    if (!self->is_running)
        return;
    self->stop = at_once || self->is_infinite;
    pthread_join(self->thread, NULL);
    self->is_running = false;
}

static dj_board *board_of_fen(const char *text, dji_refusal *why)
{
    const dji_span fen = dji_span_of(text);
    int rows = 1;
    for (const char *at = text; *at; at++)
        rows += *at == '/';
    int columns = 0;
    dji_span rest = fen;
    for (dji_span row = dji_take_until(&rest, '/'); !dji_span_is_empty(row);) {
        const int gap = dji_take_number(&row);
        columns += gap < 0 ? 1 : gap;
        row.at += gap < 0;
        if (columns > DJ_MAX_COLUMNS)
            break;
    }
    dj_board *const board = dji_connect4_empty_board(columns, rows, why);
    dji_read_report report;
    if (!board || dji_position_read(board, fen, (dji_read_options){.format = DJI_FORMAT_FEN},
                                    &report) == DJ_OK)
        return board;
    dji_refuse(why, "%s", report.reason);
    dj_board_free(board);
    return NULL;
}

static bool play_moves(dj_board *board, char *moves, dji_refusal *why)
{
    for (char *rest = NULL; *moves; moves = rest) {
        rest = dji_split_first_word(moves);
        const dj_status status = dj_board_drop(board, ugi_column(moves));
        if (status != DJ_OK)
            return dji_refuse(why, "move \"%s\": %s", dji_echo(moves).text,
                              status == DJ_NO_SUCH_COLUMN ? "it is not the letter of a column"
                                                          : dj_status_message(status));
    }
    return true;
}

dj_board *engine_position(char *arguments, int columns, int rows, dji_refusal *why)
{
    char *moves = strstr(arguments, "moves");
    if (moves) {
        *moves = '\0';
        moves = dji_trim(moves + strlen("moves"));
    }
    const char *const fen = dji_split_first_word(dji_trim(arguments));
    dj_board *board = NULL;
    if (strcmp(arguments, "fen") == 0)
        board = board_of_fen(fen, why);
    else if (strcmp(arguments, "startpos") == 0 && *fen == '\0')
        board = dji_connect4_empty_board(columns, rows, why);
    else
        dji_refuse(why,
                   "a position is \"startpos\" or \"fen FEN\", and then perhaps \"moves ...\"");
    if (!board || !moves || play_moves(board, moves, why))
        return board;
    dj_board_free(board);
    return NULL;
}

typedef struct spin_option {
    const char *name;
    int *value;
    int least;
    int most;
} spin_option;

enum { SPIN_OPTIONS = 4 };

static spin_option spin_option_at(shared_options *shared, int index)
{
    const spin_option all[SPIN_OPTIONS] = {
        {"Threads", &shared->threads, 1, DJ_MAX_THREADS},
        {"Hash", &shared->memory, 1, MAX_MEMORY_MIB},
        {"Columns", &shared->columns, DJ_MIN_SIDE, DJ_MAX_COLUMNS},
        {"Rows", &shared->rows, DJ_MIN_SIDE, DJ_MAX_ROWS}};
    return all[index];
}

static bool introduce(engine *self)
{
    printf("id name Dropjump %s\nid author The Dropjump project\n", dj_version());
    printf("option name Level type combo default %s", dj_level_name(self->level));
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++)
        printf(" var %s", dj_level_name(level));
    for (int i = 0; i < SPIN_OPTIONS; i++) {
        const spin_option option = spin_option_at(&self->options, i);
        printf("\noption name %s type spin default %d min %d max %d", option.name, *option.value,
               option.least, option.most);
    }
    puts("\nugiok");
    return true;
}

static bool set_level(engine *self, const char *value, dji_refusal *why)
{
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++) {
        if (strcasecmp(value, dj_level_name(level)) == 0) {
            self->level = level;
            return true;
        }
    }
    return dji_refuse(why, "\"%s\" is not a level", dji_echo(value).text);
}

static bool set_option(engine *self, char *arguments, dji_refusal *why)
{
    char *const name = dji_split_first_word(arguments);
    char *const keyword = dji_split_first_word(name);
    const char *const value = dji_split_first_word(keyword);
    if (strcmp(arguments, "name") != 0 || strcmp(keyword, "value") != 0)
        return dji_refuse(why, "the command is \"setoption name NAME value VALUE\"");
    if (strcasecmp(name, "Level") == 0)
        return set_level(self, value, why);
    for (int i = 0; i < SPIN_OPTIONS; i++) {
        const spin_option option = spin_option_at(&self->options, i);
        if (strcasecmp(name, option.name) != 0)
            continue;
        int64_t number = 0;
        if (dji_parse_integer(value, option.least, option.most, &number) != DJI_NUMBER_OK)
            return dji_refuse(why, "%s needs a whole number from %d to %d", option.name,
                              option.least, option.most);
        *option.value = (int)number;
        return true;
    }
    return dji_refuse(why, "there is no option \"%s\"", dji_echo(name).text);
}

static bool set_position(engine *self, char *arguments, dji_refusal *why)
{
    dj_board_free(self->board);
    self->board = engine_position(arguments, self->options.columns, self->options.rows, why);
    return self->board;
}

static bool start_game(engine *self, dji_refusal *why)
{
    if (self->has_searched && self->pool.solvers[0])
        dj_solver_forget(self->pool.solvers[0]);
    self->seed += self->has_searched;
    self->has_searched = false;
    return set_position(self, (char[]){"startpos"}, why);
}

/* Makes the solver anew if the board's size or an option has changed. */
static dj_solver *solver_for_board(engine *self)
{
    shared_options wanted = self->options;
    wanted.columns = dj_board_columns(self->board);
    wanted.rows = dj_board_rows(self->board);
    const shared_options *const had = &self->pool_options;
    if (self->pool.solvers[0] && wanted.columns == had->columns && wanted.rows == had->rows &&
        wanted.memory == had->memory && wanted.threads == had->threads)
        return self->pool.solvers[0];
    solver_pool_close(&self->pool);
    self->pool_options = wanted;
    return solver_pool_open_one(&self->pool, &wanted);
}

static bool go(engine *self, char *arguments, dji_refusal *why)
{
    if (!self->board || dj_board_result(self->board) != DJ_PLAYING)
        return dji_refuse(why, self->board ? "the game is over" : "there is no position");
    int64_t limits[LIMITS];
    if (!read_limits(arguments, limits, &self->is_infinite, why))
        return false;
    if (!solver_for_board(self))
        return dji_refuse(why, "cannot make a solver");
    self->has_searched = true;
    self->stop = false;
    self->started = self->reported = dji_clock();
    self->budget = budget_of(limits, self);
    self->budget.cancel = &self->stop;
    self->budget.watcher = report_now_and_then;
    self->budget.context = self;
    self->is_running = start_search_thread(&self->thread, search_and_answer, self);
    return self->is_running || dji_refuse(why, "cannot start a thread");
}

static bool query(const engine *self, const char *question, dji_refusal *why)
{
    static const char *const results[] = {
        [DJ_PLAYING] = "none", [DJ_X_WINS] = "p1win", [DJ_O_WINS] = "p2win", [DJ_DRAW] = "draw"};
    if (!self->board)
        return dji_refuse(why, "there is no position");
    const dj_result result = dj_board_result(self->board);
    if (strcmp(question, "p1turn") == 0)
        printf("response %s\n", dj_board_turn(self->board) == DJ_X ? "true" : "false");
    else if (strcmp(question, "gameover") == 0)
        printf("response %s\n", result != DJ_PLAYING ? "true" : "false");
    else if (strcmp(question, "result") == 0)
        printf("response %s\n", results[result]);
    else
        return dji_refuse(why, "the queries are p1turn, gameover and result");
    return true;
}

/* Only `isready`, `stop` and `quit` may be sent during a search. Any other waits for its
 * end, so that a script can be piped in whole. */
static bool obey(engine *self, const char *name, char *arguments, dji_refusal *why)
{
    if (strcmp(name, "isready") == 0) {
        puts("readyok");
        return true;
    }
    const bool stops = strcmp(name, "stop") == 0;
    finish_search(self, stops);
    if (strcmp(name, "ugi") == 0)
        return introduce(self);
    if (strcmp(name, "setoption") == 0)
        return set_option(self, arguments, why);
    if (strcmp(name, "uginewgame") == 0)
        return start_game(self, why);
    if (strcmp(name, "position") == 0)
        return set_position(self, arguments, why);
    if (strcmp(name, "go") == 0)
        return go(self, arguments, why);
    if (strcmp(name, "query") == 0)
        return query(self, arguments, why);
    return stops || dji_refuse(why, "there is no command \"%s\"", dji_echo(name).text);
}

/* Whoever waits for an answer gets one, even if it is none. */
static void refuse(engine *self, const char *name, const dji_refusal *why)
{
    printf("info string error: %s\n", why->text);
    if (strcmp(name, "go") == 0)
        puts("bestmove none");
    if (strcmp(name, "query") == 0)
        puts("response none");
    if (strcmp(name, "position") == 0) {
        dj_board_free(self->board);
        self->board = NULL;
    }
}

static int converse(engine *self, line_reader *in)
{
    text_line line;
    line_status status = LINE_OK;
    while (cli_flush() && (status = line_reader_next(in, &line)) != LINE_END) {
        if (status == LINE_FAILED)
            return cli_error("cannot read the input: %s", strerror(errno));
        char *const name = dji_trim(line.text);
        char *const arguments = dji_split_first_word(name);
        dji_refusal why = {"the line is too long, or is not text"};
        if (strcmp(name, "quit") == 0)
            break;
        if (status != LINE_OK)
            finish_search(self, false);
        if (status != LINE_OK || (*name && !obey(self, name, arguments, &why)))
            refuse(self, name, &why);
    }
    finish_search(self, status != LINE_END || cli_reader_has_left());
    return CLI_DONE;
}

static int run(cli_parser *parser)
{
    engine self = {.options = default_shared_options(), .level = DJ_PERFECT};
    self.options.threads = 1;
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    cli_choice(parser, "--level LEVEL", &self.level, names + DJI_WHO_BEGINNER, DJ_PERFECT + 1,
               "how well it plays");
    cli_uint64(parser, "--seed N", &self.seed, "make its choices repeatable");
    add_solver_options(parser, &self.options);
    add_size_options(parser, &self.options);
    int status = cli_parse(parser);
    if (status == CLI_CONTINUE)
        status = check_size(&self.options);
    if (!cli_given(parser, "--seed"))
        self.seed = fresh_seed();
    if (status != CLI_CONTINUE)
        return status;

    dji_refusal why;
    line_reader *const in = line_reader_from_fd(STDIN_FILENO, LINE_LIMIT);
    status = CLI_FAILED;
    if (!in || !start_game(&self, &why))
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    else if (solver_for_board(&self))
        status = converse(&self, in);
    finish_search(&self, true);
    solver_pool_close(&self.pool);
    dj_board_free(self.board);
    line_reader_free(in);
    return status;
}

const cli_command engine_command = {
    .name = "engine",
    .summary = "play through the UGI protocol",
    .about = "Plays as an engine that speaks UGI, the Universal Game Interface, on standard input "
             "and output. A move is its column's letter, from a.",
    .examples = "  printf 'position startpos moves d d\\ngo movetime 100\\n' | connect4 engine\n"
                "  connect4 match 'ugi:connect4 engine --no-book' expert --movetime 20",
    .run = run,
};
