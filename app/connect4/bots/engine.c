/* Reads UGI's commands and obeys them. */
#include "engine.h"

#include "cli.h"
#include "engine_position.h"
#include "engine_search.h"
#include "line_reader.h"
#include "solver_pool.h"

#include <core/echo.h>
#include <core/words.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LINE_LIMIT = 4096 };

typedef struct engine {
    engine_options options;
    dj_board *board; /* NULL after a refused position, so that no move is made in another */
    solver_pool pool;
    shared_options pool_options; /* what that was opened with */
    engine_search search;
    bool has_searched; /* in this game */
} engine;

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

static void introduce(engine *self)
{
    printf("id name Dropjump %s\nid author The Dropjump project\n", dj_version());
    printf("option name Level type combo default %s", dj_level_name(self->options.level));
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++)
        printf(" var %s", dj_level_name(level));
    for (int i = 0; i < SPIN_OPTIONS; i++) {
        const spin_option option = spin_option_at(&self->options.shared, i);
        printf("\noption name %s type spin default %d min %d max %d", option.name, *option.value,
               option.least, option.most);
    }
    puts("\nugiok");
}

static bool set_level(engine *self, const char *value, dji_refusal *why)
{
    for (dj_level level = DJ_BEGINNER; level <= DJ_PERFECT; level++) {
        if (strcasecmp(value, dj_level_name(level)) == 0) {
            self->options.level = level;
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
        const spin_option option = spin_option_at(&self->options.shared, i);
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
    self->board =
        engine_position(arguments, self->options.shared.columns, self->options.shared.rows, why);
    return self->board;
}

static bool start_game(engine *self, dji_refusal *why)
{
    if (self->has_searched && self->pool.solvers[0])
        dj_solver_forget(self->pool.solvers[0]);
    self->options.seed += self->has_searched;
    self->has_searched = false;
    return set_position(self, (char[]){"startpos"}, why);
}

/* Makes the solver anew if the board's size or an option has changed. */
static dj_solver *solver_for_board(engine *self)
{
    shared_options wanted = self->options.shared;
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
    self->search = (engine_search){.solver = solver_for_board(self),
                                   .board = self->board,
                                   .level = self->options.level,
                                   .seed = self->options.seed};
    self->has_searched = true;
    return self->search.solver ? engine_search_start(&self->search, arguments, why)
                               : dji_refuse(why, "cannot make a solver");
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

/* Only the first two commands, and `quit`, may be sent during a search. Any other waits for its
 * end, so that a script can be piped in whole. */
static bool obey(engine *self, const char *name, char *arguments, dji_refusal *why)
{
    if (strcmp(name, "isready") == 0) {
        puts("readyok");
        return true;
    }
    if (strcmp(name, "stop") == 0) {
        engine_search_finish(&self->search, true);
        return true;
    }
    engine_search_finish(&self->search, false);
    if (strcmp(name, "ugi") == 0) {
        introduce(self);
        return true;
    }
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
    return dji_refuse(why, "there is no command \"%s\"", dji_echo(name).text);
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
            engine_search_finish(&self->search, false);
        if (status != LINE_OK || (*name && !obey(self, name, arguments, &why)))
            refuse(self, name, &why);
    }
    engine_search_finish(&self->search, status != LINE_END || cli_reader_has_left());
    return CLI_DONE;
}

int run_engine(engine_options options)
{
    engine self = {.options = options};
    dji_refusal why;
    line_reader *const in = line_reader_from_fd(STDIN_FILENO, LINE_LIMIT);
    int status = CLI_FAILED;
    if (!in || !start_game(&self, &why))
        cli_error("%s", dj_status_message(DJ_NO_MEMORY));
    else if (solver_for_board(&self))
        status = converse(&self, in);
    engine_search_finish(&self.search, true);
    solver_pool_close(&self.pool);
    dj_board_free(self.board);
    line_reader_free(in);
    return status;
}
