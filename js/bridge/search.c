/* What a worker runs: a session's questions, and the package's queries about a board. */
#include "bridge.h"

#include <core/connect4_game.h>
#include <core/platform.h>
#include <core/player.h>
#include <core/question.h>
#include <core/results.h>
#include <core/search.h>
#include <dropjump/connect4/book.h>

#include <stdlib.h>

/* Lets a worker read its messages, and returns whether the search is still wanted. */
IMPORT(pause) bool host_pause(void);

/* What open_book gave, or NULL. */
IMPORT(book) const dj_book *host_book(void);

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

/* --- Queries. Each writes one value of JSON, which counts only on DJ_OK. --- */

typedef struct query {
    dj_solver *solver;
    dj_board *board;
    dji_budget budget;
    int who;
    uint64_t seed;
} query;

static dj_status score(query *asked, dji_text *out)
{
    dj_bounds found = {0};
    const dj_status status =
        dji_search_score(asked->solver, asked->board, DJ_EXACT, &asked->budget, &found);
    dji_json_score(out, NULL, found);
    return status;
}

static dj_status column_scores(query *asked, dji_text *out)
{
    dj_bounds found[DJ_MAX_COLUMNS] = {0};
    const dj_status status =
        dji_search_columns(asked->solver, asked->board, DJ_EXACT, &asked->budget, found);
    dji_json_array(out, NULL);
    for (int column = 0; column < dj_board_columns(asked->board); column++)
        dji_json_score(out, NULL, found[column]);
    dji_json_end_array(out);
    return status;
}

/* The column counts from 0. */
static dj_status move(query *asked, dji_text *out)
{
    if (dj_board_result(asked->board) != DJ_PLAYING)
        return DJ_GAME_OVER;
    int column = 0;
    dj_status status = DJ_OK;
    if (asked->who == DJI_WHO_RANDOM)
        column = dji_random_move(asked->board, asked->seed);
    else
        status =
            dji_choose_move(asked->solver, asked->board, (dj_level)(asked->who - DJI_WHO_BEGINNER),
                            asked->seed, &asked->budget, &column, NULL);
    dji_json_int(out, NULL, column);
    return status;
}

static dj_status explain(query *asked, dji_text *out)
{
    dj_hint hint;
    dji_reason reason;
    const dj_status status =
        dji_annotate(asked->solver, asked->board, &asked->budget, &hint, &reason);
    if (status != DJ_OK)
        return status;
    dji_json_object(out, NULL);
    dji_json_analysis(out, asked->board, dj_board_result(asked->board) ? NULL : &hint, &reason);
    dji_json_end_object(out);
    return DJ_OK;
}

static dj_status review(query *asked, dji_text *out)
{
    dji_review found;
    dji_review_reasons reasons;
    const dj_status status =
        dji_explain_game(asked->solver, asked->board, &asked->budget, &found, &reasons);
    if (status != DJ_OK)
        return status;
    dji_json_object(out, NULL);
    dji_json_review(out, &found, &reasons);
    dji_json_end_object(out);
    return DJ_OK;
}

enum { QUERIES = 5 };
static const char *const query_names[QUERIES] = {"score", "scores", "move", "explain", "review"};
static dj_status (*const queries[QUERIES])(query *, dji_text *) = {score, column_scores, move,
                                                                   explain, review};

/* Writes the answer, or an object with an `error`. Returns false if it was cancelled.
 * Pre: `what` is one of the names above. */
EXPORT(bool, query, dji_text *out, dji_solvers *solvers, const char *what, int columns, int rows,
       const char *moves, const char *level, uint64_t seed)
{
    const char *names[DJI_WHO_COUNT];
    dji_who_names(names);
    query asked = {.budget = {.watcher = keep_going, .context = &(int64_t){0}}, .seed = seed};
    dji_refusal why;
    dj_status status = DJ_BAD_ARGUMENT;
    if (read_name("level", level, names + DJI_WHO_BEGINNER, DJI_WHO_OUTSIDE - DJI_WHO_BEGINNER,
                  &asked.who, &why)) {
        asked.who += DJI_WHO_BEGINNER;
        status = board_after(columns, rows, moves, &asked.board);
        if (status == DJ_OK)
            status = dji_solver_for(solvers, asked.board, &asked.solver);
        if (status == DJ_OK)
            status = queries[index_of(what, query_names, QUERIES, 0)](&asked, out);
        dj_board_free(asked.board);
        why = dji_phrase_of("%s", dj_status_message(status));
    }
    if (status != DJ_OK) {
        dji_text_clear(out);
        dji_json_object(out, NULL);
        dji_json_string(out, "error", why.text);
        dji_json_end_object(out);
    }
    return status != DJ_CANCELLED;
}
