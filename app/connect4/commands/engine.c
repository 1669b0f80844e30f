/* connect4 engine: the computer opponent, which reads UGI's commands and obeys them. */
#include "subcommands.h"

#include "background.h"
#include "bot.h"
#include "line_reader.h"

#include <core/notation.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/search.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>
#include <sys/param.h>

static struct {
    shared_options options;
    dj_level level;
    uint64_t seed; /* of this game; each new game adds 1 */
    dj_board board;
    bool has_board;    /* not after a refused position, so that no move is made in another */
    bool has_searched; /* in this game */
    dj_solver *solver;
    dji_refusal why; /* the last command was refused */
} engine = {.level = DJ_PERFECT};

/* What `go` starts, on a thread of its own. It ends by printing its move, and until then nothing
 * of the engine changes. */
static struct {
    dji_budget budget;
    atomic_bool stop;
    bool is_infinite;
    bool is_running;
    pthread_t thread;
    int64_t started;
    int64_t reported;
} search;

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

/* The words of `go`, of which those up to MOVETIME come with milliseconds. */
enum { P1INC, P2INC, P1TIME, P2TIME, MOVETIME, DEPTH, NODES, ENDLESS, LIMITS };

static const char *const limit_names[LIMITS] = {"p1inc",    "p2inc", "p1time", "p2time",
                                                "movetime", "depth", "nodes",  "infinite"};

/* 0 stands for one that is not given, so even a clock that has run out has a microsecond. */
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
        if (!dji_parse_integer(value, -INT64_MAX, INT64_MAX, &limits[i]))
            return dji_refuse(why, "%s needs a whole number", name);
        limits[i] = limits[i] > 0 ? MIN(limits[i], NO_END) * (i <= MOVETIME ? 1000 : 1) : 1;
    }
    return true;
}

/* With no limit at all, a level has those that it has in a game. */
static dji_budget budget_of(const int64_t limits[LIMITS], int side)
{
    const int64_t clock = limits[P1TIME + side];
    const int64_t share = MAX(1, MIN(clock / MOVES_TO_PLAN_FOR + limits[P1INC + side], clock / 2));
    int64_t time = limits[ENDLESS] ? 1000 * NO_END : limits[MOVETIME];
    if (clock && !limits[ENDLESS])
        time = time ? MIN(time, share) : share;
    dji_budget budget = dji_budget_of(time - MIN(time / 4, MOST_OVERHEAD), limits[NODES]);
    budget.depth = (int)MIN(limits[DEPTH], DJ_MAX_CELLS);
    budget.counts_looking = true;
    return budget;
}

static void report(const char *more)
{
    const int64_t time = dji_clock() - search.started + 1;
    const int64_t nodes = search.budget.nodes_spent;
    printf("info time %" PRId64 " nodes %" PRId64 " nps %.0f%s\n", time / 1000, nodes,
           1e6 * (double)nodes / (double)time, more);
}

static bool report_now_and_then(void *context, int lower, int upper)
{
    (void)context, (void)lower, (void)upper;
    if (dji_clock() - search.reported < REPORT_EVERY)
        return true;
    search.reported = dji_clock();
    report("");
    return cli_flush();
}

/* The perfect player's search has left the score in the table, so asking for it costs little. */
static dji_phrase score_text(void)
{
    dji_budget glance = dji_budget_within(&search.budget, 0, NODES_FOR_SCORE);
    dj_bounds score;
    if (engine.level != DJ_PERFECT || search.budget.depth || dji_budget_is_spent(&glance) ||
        dji_search_score(engine.solver, &engine.board, DJ_EXACT, &glance, &score) != DJ_OK)
        return (dji_phrase){""};
    const int plies = dj_score_last_move(&engine.board, score.lower) - engine.board.move_count;
    return score.lower == 0 ? dji_phrase_of(" score cp 0")
                            : dji_phrase_of(" score mate %d", score.lower > 0 ? plies : -plies);
}

/* A cancelled search gives no move, but what it proved is in the table for a last quick one. */
static void *search_and_answer(void *unused)
{
    int column = 0;
    bool proven = false;
    if (dji_choose_move(engine.solver, &engine.board, engine.level, engine.seed, &search.budget,
                        &column, &proven) != DJ_OK) {
        dji_budget last_look = dji_budget_of(LAST_LOOK, 0);
        last_look.depth = search.budget.depth;
        last_look.counts_looking = true; /* which also has it check the clock more often */
        dji_choose_move(engine.solver, &engine.board, engine.level, engine.seed, &last_look,
                        &column, NULL);
    }
    const dji_phrase score = proven ? score_text() : (dji_phrase){""};
    report(dji_phrase_of("%s pv %c", score.text, ugi_letter(column)).text);
    printf("bestmove %c\n", ugi_letter(column));
    cli_flush();
    return unused;
}

/* Waits until any search has printed its move. It is stopped if `at_once`, or if it is infinite. */
static void finish_search(bool at_once)
{
    if (!search.is_running)
        return;
    search.stop = at_once || search.is_infinite;
    pthread_join(search.thread, NULL);
    search.is_running = false;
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

static bool set_position(char *arguments)
{
    engine.board = (dj_board){.columns = engine.options.columns, .rows = engine.options.rows};
    return engine.has_board = engine_position(arguments, &engine.board, &engine.why);
}

static bool start_game(void)
{
    if (engine.has_searched && engine.solver)
        dj_solver_forget(engine.solver);
    engine.seed += engine.has_searched;
    engine.has_searched = false;
    return set_position((char[]){"startpos"});
}

/* The options that are numbers. */
static const struct spin {
    const char *name;
    int *value;
    int least;
    int most;
} spins[] = {{"Threads", &engine.options.threads, 1, DJ_MAX_THREADS},
             {"Hash", &engine.options.memory, 1, MAX_MEMORY_MIB},
             {"Columns", &engine.options.columns, DJ_MIN_SIDE, DJ_MAX_COLUMNS},
             {"Rows", &engine.options.rows, DJ_MIN_SIDE, DJ_MAX_ROWS},
             {0}};

static bool introduce(void)
{
    printf("id name Dropjump %s\nid author The Dropjump project\n", dj_version());
    printf("option name Level type combo default %s", dj_level_name(engine.level));
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++)
        printf(" var %s", dj_level_name(level));
    for (const struct spin *option = spins; option->name; option++)
        printf("\noption name %s type spin default %d min %d max %d", option->name, *option->value,
               option->least, option->most);
    puts("\nugiok");
    return true;
}

static bool set_level(const char *value)
{
    dj_level level = DJ_BEGINNER;
    while (strcasecmp(value, dj_level_name(level)) != 0)
        if (level++ == DJ_PERFECT)
            return dji_refuse(&engine.why, "\"%s\" is not a level", dji_echo(value).text);
    engine.level = level;
    return true;
}

static bool set_option(char *arguments)
{
    char *const name = dji_split_first_word(arguments);
    char *const keyword = dji_split_first_word(name);
    const char *const value = dji_split_first_word(keyword);
    if (strcmp(arguments, "name") != 0 || strcmp(keyword, "value") != 0)
        return dji_refuse(&engine.why, "the command is \"setoption name NAME value VALUE\"");
    if (strcasecmp(name, "Level") == 0)
        return set_level(value);
    const struct spin *option = spins;
    while (option->name && strcasecmp(name, option->name) != 0)
        option++;
    int64_t number = 0;
    if (!option->name)
        return dji_refuse(&engine.why, "there is no option \"%s\"", dji_echo(name).text);
    if (!dji_parse_integer(value, option->least, option->most, &number))
        return dji_refuse(&engine.why, "%s needs a whole number from %d to %d", option->name,
                          option->least, option->most);
    *option->value = (int)number;
    return true;
}

/* Makes the solver anew if the board's size or an option has changed. */
static bool has_solver_for_board(void)
{
    static shared_options had;
    if (engine.solver && had.columns == engine.board.columns && had.rows == engine.board.rows &&
        had.memory == engine.options.memory && had.threads == engine.options.threads)
        return true;
    had = engine.options;
    had.columns = engine.board.columns;
    had.rows = engine.board.rows;
    dj_solver_free(engine.solver);
    engine.solver = open_solver(&had, 0, 1);
    return engine.solver;
}

static bool go(char *arguments)
{
    if (!engine.has_board || dj_board_result(&engine.board) != DJ_PLAYING)
        return dji_refuse(&engine.why,
                          engine.has_board ? "the game is over" : "there is no position");
    int64_t limits[LIMITS] = {0};
    if (!read_limits(arguments, limits, &engine.why))
        return false;
    if (!has_solver_for_board())
        return dji_refuse(&engine.why, "cannot make a solver");
    search.is_infinite = limits[ENDLESS];
    engine.has_searched = true;
    search.stop = false;
    search.started = search.reported = dji_clock();
    search.budget = budget_of(limits, engine.board.move_count % 2);
    search.budget.cancel = &search.stop;
    search.budget.watcher = report_now_and_then;
    search.is_running = start_search_thread(&search.thread, search_and_answer, NULL);
    return search.is_running || dji_refuse(&engine.why, "cannot start a thread");
}

static bool query(const char *question)
{
    static const char *const results[] = {
        [DJ_PLAYING] = "none", [DJ_X_WINS] = "p1win", [DJ_O_WINS] = "p2win", [DJ_DRAW] = "draw"};
    if (!engine.has_board)
        return dji_refuse(&engine.why, "there is no position");
    const dj_result result = dj_board_result(&engine.board);
    if (strcmp(question, "p1turn") == 0)
        printf("response %s\n", dj_board_turn(&engine.board) == DJ_X ? "true" : "false");
    else if (strcmp(question, "gameover") == 0)
        printf("response %s\n", result != DJ_PLAYING ? "true" : "false");
    else if (strcmp(question, "result") == 0)
        printf("response %s\n", results[result]);
    else
        return dji_refuse(&engine.why, "the queries are p1turn, gameover and result");
    return true;
}

/* Only `isready`, `stop` and `quit` may be sent during a search. Any other waits for its
 * end, so that a script can be piped in whole. */
static bool obey(const char *name, char *arguments)
{
    if (strcmp(name, "isready") == 0) {
        puts("readyok");
        return true;
    }
    const bool stops = strcmp(name, "stop") == 0;
    finish_search(stops);
    if (strcmp(name, "ugi") == 0)
        return introduce();
    if (strcmp(name, "setoption") == 0)
        return set_option(arguments);
    if (strcmp(name, "uginewgame") == 0)
        return start_game();
    if (strcmp(name, "position") == 0)
        return set_position(arguments);
    if (strcmp(name, "go") == 0)
        return go(arguments);
    if (strcmp(name, "query") == 0)
        return query(arguments);
    return stops || dji_refuse(&engine.why, "there is no command \"%s\"", dji_echo(name).text);
}

/* Whoever waits for an answer gets one, even if it is none. */
static void refuse(const char *name, const char *why)
{
    finish_search(false);
    printf("info string error: %s\n", why);
    if (strcmp(name, "go") == 0)
        puts("bestmove none");
    if (strcmp(name, "query") == 0)
        puts("response none");
    if (strcmp(name, "position") == 0)
        engine.has_board = false;
}

static int converse(line_reader *in)
{
    text_line line;
    line_status status = LINE_OK;
    while (cli_flush() && (status = line_reader_next(in, &line)) < LINE_END) {
        char *const name = dji_trim(line.text);
        char *const arguments = dji_split_first_word(name);
        if (strcmp(name, "quit") == 0)
            break;
        if (status != LINE_OK)
            refuse(name, "the line is too long, or is not text");
        else if (*name && !obey(name, arguments))
            refuse(name, engine.why.text);
    }
    if (status == LINE_FAILED)
        cli_error("cannot read the input: %s", strerror(errno));
    finish_search(status != LINE_END || cli_reader_has_left());
    return status == LINE_FAILED ? CLI_FAILED : CLI_DONE;
}

static int run(cli_parser *parser)
{
    engine.options = default_shared_options();
    engine.options.threads = 1;
    cli_choice(parser, "--level LEVEL", &engine.level, dji_who_names + DJI_WHO_BEGINNER,
               DJ_PERFECT + 1, "how well it plays");
    add_seed_option(parser, &engine.seed, "make its choices repeatable");
    add_solver_options(parser, &engine.options);
    add_size_options(parser, &engine.options);
    cli_parse(parser);
    engine.board = empty_board_of(&engine.options);

    line_reader *const in = line_reader_from_fd(STDIN_FILENO, LINE_LIMIT);
    if (!in)
        return cli_error(DJI_NO_MEMORY);
    const int status = start_game() && has_solver_for_board() ? converse(in) : CLI_FAILED;
    dj_solver_free(engine.solver);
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
