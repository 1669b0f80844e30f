/* What a worker runs: a session's questions, and the package's queries about a board. */
#include "bridge.h"

#include <core/connect4_game.h>
#include <core/platform.h>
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

static dj_status put_scores(dj_solver *solver, const dj_board *board, dji_budget *budget,
                            dji_text *out)
{
    dj_bounds found[DJ_MAX_COLUMNS] = {0};
    const dj_status status = dji_search_columns(solver, board, DJ_EXACT, budget, found);
    dji_json_array(out, NULL);
    for (int column = 0; column < board->columns; column++)
        dji_json_score(out, NULL, found[column]);
    dji_json_end_array(out);
    return status;
}

/* A move's column counts from 0. */
static dj_status answer(const char *what, dj_solver *solver, const dj_board *board,
                        dji_turn_of turn, dji_text *out)
{
    dji_budget budget = {.watcher = keep_going, .context = &(int64_t){0}};
    const bool is_over = dj_board_result(board) != DJ_PLAYING;
    dj_status status = DJ_OK;
    if (strcmp(what, "scores") == 0)
        return put_scores(solver, board, &budget, out);
    if (strcmp(what, "score") == 0) {
        dj_bounds score = {0};
        status = dji_search_score(solver, board, DJ_EXACT, &budget, &score);
        dji_json_score(out, NULL, score);
        return status;
    }
    if (strcmp(what, "move") == 0) {
        dji_move move = {0};
        status = is_over ? DJ_GAME_OVER : dji_take_turn(solver, board, turn, &budget, &move);
        dji_json_int(out, NULL, move.number[0] - 1);
        return status;
    }
    dji_json_object(out, NULL);
    if (strcmp(what, "explain") == 0) {
        dj_hint hint;
        dji_reason reason;
        status = dji_annotate(solver, board, &budget, &hint, &reason);
        if (status == DJ_OK)
            dji_json_analysis(out, board, is_over ? NULL : &hint, &reason);
    } else {
        dji_review review;
        dji_reason reasons[DJ_MAX_CELLS];
        status = dji_explain_game(solver, board, &budget, &review, reasons);
        if (status == DJ_OK)
            dji_json_review(out, &review, reasons);
    }
    dji_json_end_object(out);
    return status;
}

/* Writes the answer, or an object with an `error`. Returns false if it was cancelled. */
EXPORT(bool, query, dji_text *out, dji_solvers *solvers, const char *what, int columns, int rows,
       const char *moves, const char *level, uint64_t seed)
{
    const dj_board board = board_after(columns, rows, moves);
    dj_solver *solver = NULL;
    dj_status status = DJ_BAD_ARGUMENT;
    dji_refusal why;
    int index = 0;
    if (read_name("level", level, dji_who_names + DJI_WHO_BEGINNER,
                  DJI_WHO_OUTSIDE - DJI_WHO_BEGINNER, &index, &why)) {
        status = dji_solver_for(solvers, &board, &solver);
        if (status == DJ_OK)
            status =
                answer(what, solver, &board, (dji_turn_of){DJI_WHO_BEGINNER + index, 0, seed}, out);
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
