/* Answers questions about the standard board. What the book or a glance can settle is answered on
 * the spot. The rest goes through a pipe to threads of low priority, so no search ever holds up a
 * live game. */
#include "routes.h"

#include "background.h"
#include "cli.h"

#include <core/board.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/results.h>
#include <core/search.h>

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>

/* A pipe has at least two pages, so always room for 512 questions: writing one never blocks. */
enum { MOST_QUESTIONS = 500 };
enum { SECONDS_TO_ANSWER = 10, GLANCE_NODES = 200, MOST_WORKERS = 16, WORKER_NICENESS = 10 };
enum { GLANCE_TABLE_BYTES = 1 << 16, TABLE_BYTES = 64 << 20 };
enum { FULL_COLUMN = 100 }; /* gamesolver.org's score for one */

static const dj_board empty_board = {.columns = DJ_STANDARD_COLUMNS, .rows = DJ_STANDARD_ROWS};
static dj_solver *at_once;
static int queue[2];

static bool is_analysis(const request *self)
{
    return strcmp(self->path, "/solve") != 0;
}

static const char *argument(const request *self, const char *name, const char *otherwise)
{
    const char *const value =
        MHD_lookup_connection_value(self->connection, MHD_GET_ARGUMENT_KIND, name);
    return value ? value : otherwise;
}

/* --- Searching. Each of these two returns whether it has found the answer. --- */

/* Some clients compare `pos` with what they sent, so it is just that. */
static bool solve(dj_solver *solver, const dj_board *board, request *self, dji_budget *budget)
{
    dj_bounds scores[DJ_MAX_COLUMNS];
    if (dji_search_columns(solver, board, DJ_EXACT, budget, scores) != DJ_OK)
        return false;
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "pos", argument(self, "pos", ""));
    dji_json_array(&self->json, "score");
    for (int column = 0; column < DJ_STANDARD_COLUMNS; column++)
        dji_json_int(&self->json, NULL,
                     scores[column].lower == DJ_NO_SCORE ? FULL_COLUMN : scores[column].lower);
    dji_json_end_array(&self->json);
    dji_json_end_object(&self->json);
    self->caching = "public, max-age=31536000, immutable";
    return true;
}

static bool analyze(dj_solver *solver, const dj_board *board, request *self, dji_budget *budget)
{
    dj_hint found;
    dji_reason reason;
    dj_hint *const hint = dj_board_result(board) == DJ_PLAYING ? &found : NULL;
    if ((hint && dji_get_full_hint(solver, board, budget, hint) != DJ_OK) ||
        dji_explain_position(solver, board, hint, budget, &reason) != DJ_OK ||
        !dji_is_all_proven(hint, &reason))
        return false;
    dji_json_object(&self->json, NULL);
    dji_json_analysis(&self->json, board, hint, &reason);
    dji_json_end_object(&self->json);
    self->caching = "public, max-age=3600"; /* A later release may word it better. */
    return true;
}

/* A question's time runs from its arrival, so a long queue drains as fast as it has to. */
static void *work(void *solver)
{
    /* On Linux this is the thread's priority, not the process's. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
    for (request *self = NULL; read(queue[0], &self, sizeof(request *)) > 0;) {
        dji_budget budget = {.microseconds = SECONDS_TO_ANSWER * 1000000, .started = self->arrived};
        dj_board board = empty_board;
        dj_board_set_moves(&board, argument(self, "pos", ""), NULL);
        if (dji_budget_is_spent(&budget) ||
            !(is_analysis(self) ? analyze : solve)(solver, &board, self, &budget))
            http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE,
                        "the answer was not found in %d seconds", SECONDS_TO_ANSWER);
        http_resume(self);
    }
    return NULL;
}

/* --- The network's side --- */

/* Other arguments are let pass, as some clients add one to defeat caches. */
static void read_position(request *self, dj_board *board)
{
    const char *moves = NULL;
    size_t length = 0;
    size_t refused = 0;
    if (MHD_lookup_connection_value_n(self->connection, MHD_GET_ARGUMENT_KIND, "pos", strlen("pos"),
                                      &moves, &length) == MHD_NO &&
        MHD_get_connection_values(self->connection, MHD_GET_ARGUMENT_KIND, NULL, NULL) > 0)
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "pos is missing; ask as in ?pos=4453");
    if (strcmp(argument(self, "columns", "7"), "7") != 0 ||
        strcmp(argument(self, "rows", "6"), "6") != 0)
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "only 7 columns by 6 rows are solved here");
    moves = moves ? moves : "";
    dj_status status = dj_board_set_moves(board, moves, &refused);
    if (status == DJ_OK && (refused = strlen(moves)) < length)
        status = DJ_BAD_CHARACTER;
    const dj_result result = dj_board_result(board);
    if (status != DJ_OK)
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "move %zu of pos is illegal: %s", refused + 1,
                    dj_status_message(status));
    if (!is_analysis(self) && (result == DJ_X_WINS || result == DJ_O_WINS))
        http_refuse(self, MHD_HTTP_BAD_REQUEST, "the game is over: four are in a line");
}

void oracle_answer(request *self)
{
    dj_board board = empty_board;
    read_position(self, &board);
    dji_budget glance = dji_budget_of(0, GLANCE_NODES);
    if (self->status || (!is_analysis(self) && solve(at_once, &board, self, &glance)) ||
        !client_may_hold(self, QUESTION, MOST_QUESTIONS))
        return;
    http_park(self);
    if (write(queue[1], &self, sizeof(request *)) < 0)
        abort();
}

/* The workers share one table. */
void oracle_open(void)
{
    const int workers = MAX(1, MIN(dji_core_count() - 1, MOST_WORKERS));
    static dj_solver *shared;
    bool is_open =
        pipe2(queue, O_CLOEXEC) == 0 &&
        dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, GLANCE_TABLE_BYTES, &at_once) ==
            DJ_OK &&
        dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, TABLE_BYTES, &shared) == DJ_OK;
    for (int i = 0; is_open && i < workers; i++) {
        dj_solver *twin = NULL;
        is_open = dj_solver_twin(shared, &twin) == DJ_OK &&
                  start_search_thread(&(pthread_t){0}, work, twin);
    }
    if (!is_open)
        cli_fatal("there is not enough memory for the solver");
}
