/* Answers questions about the standard board. What the book or a glance can settle is answered on
 * the spot. The rest goes through a pipe to threads of low priority, and comes back through
 * another, so no search ever holds up a live game. */
#include "routes.h"

#include "background.h"
#include "cli.h"

#include <core/platform.h>
#include <core/player.h>
#include <core/results.h>
#include <core/search.h>

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* A pipe has at least two pages, so always room for 512 pointers: writing to these never blocks. */
enum { MOST_QUESTIONS = 500 };
enum { SECONDS_TO_ANSWER = 10, GLANCE_NODES = 200, MOST_WORKERS = 16, WORKER_NICENESS = 10 };
enum { GLANCE_TABLE_BYTES = 1 << 16, TABLE_BYTES = 64 << 20 };
enum { FULL_COLUMN = 100 }; /* gamesolver.org's score for one */

typedef struct searcher {
    dj_solver *solver;
    dj_board *board;
    pthread_t thread;
    bool is_started;
} searcher;

static searcher at_once;
static searcher workers[MOST_WORKERS];
static int asked[2] = {-1, -1};
static int answered[2] = {-1, -1};
static int waiting;
static atomic_bool is_closing;

static bool is_analysis(const request *self)
{
    return strcmp(self->path, "/solve") != 0;
}

/* --- Searching. A request's context is its moves, which are legal. --- */

/* Some clients compare `pos` with what they sent, so it is just that. */
static dj_status solve(const searcher *with, dji_budget *budget, request *self)
{
    dj_bounds scores[DJ_MAX_COLUMNS];
    const dj_status status =
        dji_search_columns(with->solver, with->board, DJ_EXACT, budget, scores);
    if (status != DJ_OK)
        return status;
    dji_json_object(&self->json, NULL);
    dji_json_string(&self->json, "pos", self->context);
    dji_json_array(&self->json, "score");
    for (int column = 0; column < DJ_STANDARD_COLUMNS; column++)
        dji_json_int(&self->json, NULL,
                     scores[column].lower == DJ_NO_SCORE ? FULL_COLUMN : scores[column].lower);
    dji_json_end_array(&self->json);
    dji_json_end_object(&self->json);
    self->caching = "public, max-age=31536000, immutable";
    return DJ_OK;
}

static dj_status analyze(const searcher *with, dji_budget *budget, request *self)
{
    dj_hint found;
    dji_reason reason;
    dj_hint *const hint = dj_board_result(with->board) == DJ_PLAYING ? &found : NULL;
    dj_status status = hint ? dji_get_full_hint(with->solver, with->board, budget, hint) : DJ_OK;
    if (status == DJ_OK)
        status = dji_explain_position(with->solver, with->board, hint, budget, &reason);
    if (status != DJ_OK || !dji_is_all_proven(hint, &reason))
        return status != DJ_OK ? status : DJ_TIMED_OUT;
    dji_json_object(&self->json, NULL);
    dji_json_analysis(&self->json, with->board, hint, &reason);
    dji_json_end_object(&self->json);
    self->caching = "public, max-age=3600"; /* A later release may word it better. */
    return DJ_OK;
}

/* Its time runs from its arrival, so a long queue drains as fast as it has to. */
static void search(const searcher *with, request *self)
{
    const int64_t left = self->arrived + SECONDS_TO_ANSWER * INT64_C(1000000) - dji_clock();
    dj_status status = DJ_TIMED_OUT;
    if (left > 0 && !is_closing) {
        dji_budget budget = dji_budget_of(left, 0);
        budget.cancel = &is_closing;
        dj_board_set_moves(with->board, self->context, NULL);
        status = (is_analysis(self) ? analyze : solve)(with, &budget, self);
    }
    if (status == DJ_OK)
        self->status = MHD_HTTP_OK;
    else
        http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE, "the answer was not found in %d seconds",
                    SECONDS_TO_ANSWER);
}

static void *work(void *with)
{
    /* On Linux this is the thread's priority, not the process's. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
    void *next = NULL;
    while (read(asked[0], &next, sizeof next) > 0) {
        search(with, next);
        if (write(answered[1], &next, sizeof next) < 0)
            break;
    }
    return NULL;
}

/* --- The network's side --- */

static const char *argument(const request *self, const char *name, const char *otherwise)
{
    const char *const value =
        MHD_lookup_connection_value(self->connection, MHD_GET_ARGUMENT_KIND, name);
    return value ? value : otherwise;
}

/* Other arguments are let pass, as some clients add one to defeat caches. */
static bool read_position(request *self)
{
    const char *moves = NULL;
    size_t length = 0;
    size_t refused = 0;
    if (MHD_lookup_connection_value_n(self->connection, MHD_GET_ARGUMENT_KIND, "pos", strlen("pos"),
                                      &moves, &length) == MHD_NO &&
        MHD_get_connection_values(self->connection, MHD_GET_ARGUMENT_KIND, NULL, NULL) > 0)
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "pos is missing; ask as in ?pos=4453");
    if (strcmp(argument(self, "columns", "7"), "7") != 0 ||
        strcmp(argument(self, "rows", "6"), "6") != 0)
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "only 7 columns by 6 rows are solved here");
    moves = moves ? moves : "";
    self->context = (void *)moves;
    dj_status status = dj_board_set_moves(at_once.board, moves, &refused);
    if (status == DJ_OK && (refused = strlen(moves)) < length)
        status = DJ_BAD_CHARACTER;
    if (status != DJ_OK)
        return http_refuse(self, MHD_HTTP_BAD_REQUEST, "move %zu of pos is illegal: %s",
                           refused + 1, dj_status_message(status));
    const dj_result result = dj_board_result(at_once.board);
    return is_analysis(self) || result == DJ_PLAYING || result == DJ_DRAW ||
           http_refuse(self, MHD_HTTP_BAD_REQUEST, "the game is over: four are in a line");
}

static void enqueue(request *self)
{
    void *const pointer = self;
    if (self->client->questions >= MOST_OWN_QUESTIONS) {
        http_refuse(self, MHD_HTTP_TOO_MANY_REQUESTS, "one address may have %d questions waiting",
                    MOST_OWN_QUESTIONS);
    } else if (waiting >= MOST_QUESTIONS) {
        http_refuse(self, MHD_HTTP_SERVICE_UNAVAILABLE, "the queue of %d questions is full",
                    MOST_QUESTIONS);
    } else {
        waiting++;
        self->client->questions++;
        http_park(self);
        if (write(asked[1], &pointer, sizeof pointer) < 0)
            abort();
    }
}

/* A page asks first if it sends such a header, as some libraries do by themselves. */
static void allow_headers(request *self)
{
    self->status = MHD_HTTP_NO_CONTENT;
    self->response = MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
    if (self->response)
        MHD_add_response_header(self->response, "Access-Control-Allow-Headers",
                                "Content-Type, Cache-Control, X-Requested-With");
}

void oracle_answer(request *self)
{
    dji_budget glance = dji_budget_of(0, GLANCE_NODES);
    if (strcmp(self->method, "OPTIONS") == 0)
        allow_headers(self);
    else if (!http_expect(self, "GET") || !read_position(self))
        return;
    else if (!is_analysis(self) && solve(&at_once, &glance, self) == DJ_OK)
        self->status = MHD_HTTP_OK;
    else
        enqueue(self);
}

void oracle_collect(void)
{
    void *next = NULL;
    while (read(answered[0], &next, sizeof next) > 0) {
        request *const done = next;
        waiting--;
        done->client->questions--;
        http_resume(done);
    }
}

/* --- Opening and closing --- */

static bool equip(searcher *self, const dj_solver *twin_of, size_t bytes)
{
    return dj_board_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, &self->board) == DJ_OK &&
           (twin_of ? dj_solver_twin(twin_of, &self->solver)
                    : dj_solver_new(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, bytes, &self->solver)) ==
               DJ_OK;
}

int oracle_open(void)
{
    const int spare_cores = dji_core_count() - 1;
    bool is_open = open_private_pipe(asked) && open_private_pipe(answered) &&
                   fcntl(answered[0], F_SETFL, O_NONBLOCK) == 0 &&
                   equip(&at_once, NULL, GLANCE_TABLE_BYTES);
    for (int i = 0; is_open && i < MOST_WORKERS && (i == 0 || i < spare_cores); i++) {
        searcher *const each = &workers[i];
        is_open = each->is_started = equip(each, workers[0].solver, TABLE_BYTES) &&
                                     start_search_thread(&each->thread, work, each);
    }
    if (!is_open)
        cli_error("there is not enough memory for the solver");
    return is_open ? answered[0] : -1;
}

static void dismiss(searcher *self)
{
    if (self->is_started)
        pthread_join(self->thread, NULL);
    dj_solver_free(self->solver);
    dj_board_free(self->board);
}

void oracle_close(void)
{
    is_closing = true;
    close(asked[1]);
    for (int i = 0; i < MOST_WORKERS; i++)
        dismiss(&workers[i]);
    dismiss(&at_once);
    oracle_collect();
}
