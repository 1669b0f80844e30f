/* connect4 engine: the computer opponent, which reads UGI's commands and obeys them. */
#include "subcommands.h"

#include "background.h"
#include "bot.h"
#include "line_reader.h"
#include "solver_pool.h"

#include <core/echo.h>
#include <core/notation.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/search.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

typedef struct engine {
    shared_options options;
    dj_level level;
    uint64_t seed; /* of this game; each new game adds 1 */
    dj_board board;
    bool has_board;    /* not after a refused position, so that no move is made in another */
    bool has_searched; /* in this game */
    solver_pool pool;
    shared_options pool_options; /* what that was opened with */
    dji_refusal why;             /* the last command was refused */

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

/* The words of `go`. Times are in milliseconds. */
enum { P1INC, P2INC, P1TIME, P2TIME, MOVETIME, DEPTH, NODES, ENDLESS, LIMITS };

static const char *const limit_names[LIMITS] = {"p1inc",    "p2inc", "p1time", "p2time",
                                                "movetime", "depth", "nodes",  "infinite"};

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* But for the increments, each is at least 1 if it is given: even a clock that has run below 0. */
static bool read_limits(char *words, int64_t limits[LIMITS], dji_refusal *why)
{
    while (*words) {
        const char *const name = words;
        words = dji_split_first_word(words);
        int i = 0;
        while (i < LIMITS && strcmp(name, limit_names[i]) != 0)
            i++;
        if (i == LIMITS)
            return dji_refuse(why, "\"%s\" is not a limit", dji_echo(name).text);
        const char *const value = i == ENDLESS ? "1" : words;
        words = i == ENDLESS ? words : dji_split_first_word(words);
        if (dji_parse_integer(value, -INT64_MAX, INT64_MAX, &limits[i]) != DJI_NUMBER_OK)
            return dji_refuse(why, "%s needs a whole number", name);
        limits[i] = limits[i] > 0 ? least(limits[i], NO_END) : i > P2INC;
    }
    return true;
}

/* With no limit at all, a level has those that it has in a game. */
static dji_budget budget_of(const int64_t limits[LIMITS], int side)
{
    const int64_t clock = 1000 * limits[P1TIME + side];
    const int64_t share = least(clock / MOVES_TO_PLAN_FOR + 1000 * limits[P1INC + side], clock / 2);
    int64_t time = 1000 * (limits[ENDLESS] ? NO_END : limits[MOVETIME]);
    if (clock && !limits[ENDLESS])
        time = time ? least(time, share) : share;
    dji_budget budget = dji_budget_of(time - least(time / 4, MOST_OVERHEAD), limits[NODES]);
    budget.depth = (int)least(limits[DEPTH], DJ_MAX_CELLS);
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
        dji_search_score(self->pool.solvers[0], &self->board, DJ_EXACT, &glance, &score) != DJ_OK)
        return (dji_phrase){""};
    const int plies = dj_score_last_move(&self->board, score.lower) - self->board.move_count;
    return score.lower == 0 ? dji_phrase_of(" score cp 0")
                            : dji_phrase_of(" score mate %d", score.lower > 0 ? plies : -plies);
}

/* A cancelled search gives no move, but what it proved is in the table for a last quick one. */
static void *search_and_answer(void *argument)
{
    engine *const self = argument;
    int column = 0;
    bool proven = false;
    if (dji_choose_move(self->pool.solvers[0], &self->board, self->level, self->seed, &self->budget,
                        &column, &proven) != DJ_OK) {
        dji_budget last_look = dji_budget_of(LAST_LOOK, 0);
        last_look.depth = self->budget.depth;
        last_look.counts_looking = true; /* which also has it check the clock more often */
        dji_choose_move(self->pool.solvers[0], &self->board, self->level, self->seed, &last_look,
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

/* A FEN gives the board's size too. */
static bool read_fen(dji_span fen, dj_board *board, dji_refusal *why)
{
    *board = (dj_board){.rows = 1 + dji_span_count(fen, "/")};
    dji_span rest = fen;
    dji_span row = dji_take_until(&rest, '/');
    while (!dji_span_is_empty(row) && board->columns <= DJ_MAX_COLUMNS) {
        const int gap = dji_take_number(&row);
        board->columns += gap < 0 ? 1 : gap;
        row.at += gap < 0;
    }
    const dji_read_options options = {.format = DJI_FORMAT_FEN};
    dji_read_report report;
    if (!board_size_is_allowed(board->columns, board->rows))
        return dji_refuse(why, "%s", dj_status_message(DJ_BAD_SIZE));
    return dji_position_read(board, fen, options, &report) == DJ_OK ||
           dji_refuse(why, "%s", report.reason);
}

bool engine_position(char *arguments, dj_board *board, dji_refusal *why)
{
    char *moves = strstr(arguments, "moves");
    if (moves) {
        *moves = '\0';
        moves = dji_trim(moves + strlen("moves"));
    }
    const char *const fen = dji_split_first_word(dji_trim(arguments));
    const bool has_fen = strcmp(arguments, "fen") == 0;
    if (!has_fen && (strcmp(arguments, "startpos") != 0 || *fen))
        return dji_refuse(
            why, "a position is \"startpos\" or \"fen FEN\", and then perhaps \"moves ...\"");
    if (has_fen && !read_fen(dji_span_of(fen), board, why))
        return false;
    if (!board_size_is_allowed(board->columns, board->rows))
        return dji_refuse(why, "%s", dj_status_message(DJ_BAD_SIZE));
    for (char *rest = NULL; moves && *moves; moves = rest) {
        rest = dji_split_first_word(moves);
        const dj_status status = dj_board_drop(board, ugi_column(moves));
        if (status != DJ_OK)
            return dji_refuse(why, "move \"%s\": %s", dji_echo(moves).text,
                              status == DJ_NO_SUCH_COLUMN ? "it is not the letter of a column"
                                                          : dj_status_message(status));
    }
    return true;
}

static bool set_position(engine *self, char *arguments)
{
    self->board = (dj_board){.columns = self->options.columns, .rows = self->options.rows};
    return self->has_board = engine_position(arguments, &self->board, &self->why);
}

static bool start_game(engine *self)
{
    if (self->has_searched && self->pool.solvers[0])
        dj_solver_forget(self->pool.solvers[0]);
    self->seed += self->has_searched;
    self->has_searched = false;
    return set_position(self, (char[]){"startpos"});
}

/* The options that are numbers. */
static const struct spin {
    const char *name;
    size_t offset; /* in shared_options */
    int least;
    int most;
} spins[] = {{"Threads", offsetof(shared_options, threads), 1, DJ_MAX_THREADS},
             {"Hash", offsetof(shared_options, memory), 1, MAX_MEMORY_MIB},
             {"Columns", offsetof(shared_options, columns), DJ_MIN_SIDE, DJ_MAX_COLUMNS},
             {"Rows", offsetof(shared_options, rows), DJ_MIN_SIDE, DJ_MAX_ROWS},
             {0}};

static int *value_of(engine *self, const struct spin *option)
{
    return (void *)((char *)&self->options + option->offset);
}

static bool introduce(engine *self)
{
    printf("id name Dropjump %s\nid author The Dropjump project\n", dj_version());
    printf("option name Level type combo default %s", dj_level_name(self->level));
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++)
        printf(" var %s", dj_level_name(level));
    for (const struct spin *option = spins; option->name; option++)
        printf("\noption name %s type spin default %d min %d max %d", option->name,
               *value_of(self, option), option->least, option->most);
    puts("\nugiok");
    return true;
}

static bool set_level(engine *self, const char *value)
{
    dj_level level = DJ_BEGINNER;
    while (strcasecmp(value, dj_level_name(level)) != 0)
        if (level++ == DJ_PERFECT)
            return dji_refuse(&self->why, "\"%s\" is not a level", dji_echo(value).text);
    self->level = level;
    return true;
}

static bool set_option(engine *self, char *arguments)
{
    char *const name = dji_split_first_word(arguments);
    char *const keyword = dji_split_first_word(name);
    const char *const value = dji_split_first_word(keyword);
    if (strcmp(arguments, "name") != 0 || strcmp(keyword, "value") != 0)
        return dji_refuse(&self->why, "the command is \"setoption name NAME value VALUE\"");
    if (strcasecmp(name, "Level") == 0)
        return set_level(self, value);
    const struct spin *option = spins;
    while (option->name && strcasecmp(name, option->name) != 0)
        option++;
    int64_t number = 0;
    if (!option->name)
        return dji_refuse(&self->why, "there is no option \"%s\"", dji_echo(name).text);
    if (dji_parse_integer(value, option->least, option->most, &number) != DJI_NUMBER_OK)
        return dji_refuse(&self->why, "%s needs a whole number from %d to %d", option->name,
                          option->least, option->most);
    *value_of(self, option) = (int)number;
    return true;
}

/* Makes the solver anew if the board's size or an option has changed. */
static dj_solver *solver_for_board(engine *self)
{
    shared_options wanted = self->options;
    wanted.columns = self->board.columns;
    wanted.rows = self->board.rows;
    const shared_options *const had = &self->pool_options;
    if (self->pool.solvers[0] && wanted.columns == had->columns && wanted.rows == had->rows &&
        wanted.memory == had->memory && wanted.threads == had->threads)
        return self->pool.solvers[0];
    solver_pool_close(&self->pool);
    self->pool_options = wanted;
    return solver_pool_open_one(&self->pool, &wanted);
}

static bool go(engine *self, char *arguments)
{
    if (!self->has_board || dj_board_result(&self->board) != DJ_PLAYING)
        return dji_refuse(&self->why,
                          self->has_board ? "the game is over" : "there is no position");
    int64_t limits[LIMITS] = {0};
    if (!read_limits(arguments, limits, &self->why))
        return false;
    if (!solver_for_board(self))
        return dji_refuse(&self->why, "cannot make a solver");
    self->is_infinite = limits[ENDLESS];
    self->has_searched = true;
    self->stop = false;
    self->started = self->reported = dji_clock();
    self->budget = budget_of(limits, self->board.move_count % 2);
    self->budget.cancel = &self->stop;
    self->budget.watcher = report_now_and_then;
    self->budget.context = self;
    self->is_running = start_search_thread(&self->thread, search_and_answer, self);
    return self->is_running || dji_refuse(&self->why, "cannot start a thread");
}

static bool query(engine *self, const char *question)
{
    static const char *const results[] = {
        [DJ_PLAYING] = "none", [DJ_X_WINS] = "p1win", [DJ_O_WINS] = "p2win", [DJ_DRAW] = "draw"};
    if (!self->has_board)
        return dji_refuse(&self->why, "there is no position");
    const dj_result result = dj_board_result(&self->board);
    if (strcmp(question, "p1turn") == 0)
        printf("response %s\n", dj_board_turn(&self->board) == DJ_X ? "true" : "false");
    else if (strcmp(question, "gameover") == 0)
        printf("response %s\n", result != DJ_PLAYING ? "true" : "false");
    else if (strcmp(question, "result") == 0)
        printf("response %s\n", results[result]);
    else
        return dji_refuse(&self->why, "the queries are p1turn, gameover and result");
    return true;
}

/* Only `isready`, `stop` and `quit` may be sent during a search. Any other waits for its
 * end, so that a script can be piped in whole. */
static bool obey(engine *self, const char *name, char *arguments)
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
        return set_option(self, arguments);
    if (strcmp(name, "uginewgame") == 0)
        return start_game(self);
    if (strcmp(name, "position") == 0)
        return set_position(self, arguments);
    if (strcmp(name, "go") == 0)
        return go(self, arguments);
    if (strcmp(name, "query") == 0)
        return query(self, arguments);
    return stops || dji_refuse(&self->why, "there is no command \"%s\"", dji_echo(name).text);
}

/* Whoever waits for an answer gets one, even if it is none. */
static void refuse(engine *self, const char *name, const char *why)
{
    finish_search(self, false);
    printf("info string error: %s\n", why);
    if (strcmp(name, "go") == 0)
        puts("bestmove none");
    if (strcmp(name, "query") == 0)
        puts("response none");
    if (strcmp(name, "position") == 0)
        self->has_board = false;
}

static int converse(engine *self, line_reader *in)
{
    text_line line;
    line_status status = LINE_OK;
    while (cli_flush() && (status = line_reader_next(in, &line)) < LINE_END) {
        char *const name = dji_trim(line.text);
        char *const arguments = dji_split_first_word(name);
        if (strcmp(name, "quit") == 0)
            break;
        if (status != LINE_OK)
            refuse(self, name, "the line is too long, or is not text");
        else if (*name && !obey(self, name, arguments))
            refuse(self, name, self->why.text);
    }
    if (status == LINE_FAILED)
        cli_error("cannot read the input: %s", strerror(errno));
    finish_search(self, status != LINE_END || cli_reader_has_left());
    return status == LINE_FAILED ? CLI_FAILED : CLI_DONE;
}

static int run(cli_parser *parser)
{
    engine self = {.options = default_shared_options(), .level = DJ_PERFECT};
    self.options.threads = 1;
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    cli_choice(parser, "--level LEVEL", &self.level, names + DJI_WHO_BEGINNER, DJ_PERFECT + 1,
               "how well it plays");
    add_seed_option(parser, &self.seed, "make its choices repeatable");
    add_solver_options(parser, &self.options);
    add_size_options(parser, &self.options);
    int status = cli_parse(parser);
    if (status == CLI_CONTINUE)
        status = check_size(&self.options);
    if (status != CLI_CONTINUE)
        return status;

    line_reader *const in = line_reader_from_fd(STDIN_FILENO, LINE_LIMIT);
    if (!in)
        return cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    status = start_game(&self) && solver_for_board(&self) ? converse(&self, in) : CLI_FAILED;
    solver_pool_close(&self.pool);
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
