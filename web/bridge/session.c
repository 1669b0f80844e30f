/* Sessions over the host's store, and the solvers that answer their questions. */
#include "bridge.h"

#include <core/connect4_game.h>
#include <core/platform.h>
#include <core/search.h>
#include <core/session.h>
#include <dropjump/connect4/book.h>

#include <stdlib.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

/* Adds the text of a key to `text`, or returns false for want of memory. */
IMPORT(get) bool host_get(const char *key, dji_text *text);
IMPORT(set) void host_set(const char *key, const char *text);

/* Lets a worker read its messages, and returns whether the search is still wanted. */
IMPORT(pause) bool host_pause(void);

/* What open_book gave, or NULL. */
IMPORT(book) const dj_book *host_book(void);

EXPORT(dji_text *, new_text, void)
{
    return calloc(1, sizeof(dji_text));
}

/* --- Sessions --- */

static bool read_key(void *context, const char *key, dji_text *text, dji_refusal *why)
{
    (void)context;
    return host_get(key, text) || dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
}

static bool write_key(void *context, const char *key, const char *text, bool is_finished,
                      dji_refusal *why)
{
    (void)context, (void)is_finished, (void)why;
    host_set(key, text);
    return true;
}

EXPORT(dji_session *, open, dji_text *out, const char *link, bool has_store, uint64_t dice)
{
    static const dji_store store = {.read = read_key, .write = write_key};
    const dji_host host = {.store = has_store ? &store : NULL, .dice = dice, .is_browser = true};
    dji_refusal why = {0};
    dji_session *const session = dji_session_open(host, link, &why);
    tell(out, session != NULL, why.text);
    return session;
}

EXPORT(bool, act, dji_text *out, dji_session *session, const char *action)
{
    dji_refusal why = {0};
    return tell(out, dji_session_act(session, action, &why), why.text);
}

/* --- Solvers --- */

/* Either takes about 32 MiB, which leaves the browser room for itself within 128. */
enum { TABLE_BYTES = 32 << 20, ROW_STATES = DJ_DEFAULT_STATE_LIMIT / 8 };
enum { MICROSECONDS_BETWEEN_PAUSES = 20000 };

EXPORT(dji_solvers *, new_solvers, void)
{
    dji_solvers *const solvers = malloc(sizeof *solvers);
    if (solvers)
        *solvers = (dji_solvers){.table_bytes = TABLE_BYTES, .row_states = ROW_STATES};
    return solvers;
}

/* The library asks here, since the book arrives after the module. */
const dj_book *dj_book_builtin(void)
{
    return host_book();
}

/* A solver that was made without the book is dropped. */
EXPORT(dj_book *, open_book, dji_text *out, dji_solvers *solvers, const void *bytes, size_t size)
{
    dj_book *book = NULL;
    dji_solvers_free(solvers);
    const dj_status status = dj_book_load(bytes, size, &book);
    tell(out, status == DJ_OK, dj_status_message(status));
    return book;
}

/* Once the host has said no, the time of the next pause stays past, so it is asked again. */
static bool keep_going(void *context, int lower, int upper)
{
    int64_t *const next_pause = context;
    (void)lower, (void)upper;
    if (dji_clock() < *next_pause)
        return true;
    if (!host_pause())
        return false;
    *next_pause = dji_clock() + MICROSECONDS_BETWEEN_PAUSES;
    return true;
}

/* Returns false if it was cancelled. */
EXPORT(bool, run, dji_question *question, dji_solvers *solvers)
{
    dji_budget budget = {.watcher = keep_going, .context = &(int64_t){0}};
    return dji_question_run(question, solvers, &budget);
}

EXPORT(bool, score, dji_text *out, dji_solvers *solvers, int columns, int rows, const char *moves)
{
    dj_board *board = NULL;
    dj_solver *solver = NULL;
    dj_bounds score = {0};
    dj_status status = dj_board_new(columns, rows, &board);
    if (status == DJ_OK)
        status = dj_board_set_moves(board, moves, NULL);
    if (status == DJ_OK)
        status = dji_solver_for(solvers, board, &solver);
    if (status == DJ_OK)
        status = dji_search_score(solver, board, DJ_EXACT, &(dji_budget){0}, &score);
    if (status == DJ_OK)
        dji_print(out, "%d", score.lower);
    dj_board_free(board);
    return tell(out, status == DJ_OK, dj_status_message(status));
}
