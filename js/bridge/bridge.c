/* What JavaScript calls, beside the library's own functions that CMakeLists.txt exports. All state
 * is behind handles that the caller holds. A call writes its reply to `out`, as JSON; one that is
 * refused returns false or NULL, with the reason in `why`. */
#include <core/notation.h>
#include <core/platform.h>
#include <core/results.h>
#include <core/search.h>
#include <core/session.h>
#include <core/wording.h>
#include <dropjump/connect4/book.h>

#include <stdlib.h>

/* Opens the definition of a call. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type call_##name(__VA_ARGS__);                             \
    type call_##name(__VA_ARGS__)

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

EXPORT(dji_text *, new_text, void)
{
    return calloc(1, sizeof(dji_text));
}

EXPORT(dji_refusal *, new_refusal, void)
{
    return calloc(1, sizeof(dji_refusal));
}

static bool is_ok(dj_status status, dji_refusal *why)
{
    return status == DJ_OK || dji_refuse(why, "%s", dj_status_message(status));
}

/* Finds a name in a list, or refuses it. `what` is such as "level". */
static bool read_name(const char *what, const char *name, const char *const names[], int count,
                      int *index, dji_refusal *why)
{
    for (*index = 0; *index < count; ++*index)
        if (strcmp(name, names[*index]) == 0)
            return true;
    *why = dji_phrase_of("the %s must be one of", what);
    for (int i = 0; i < count; i++)
        dji_phrase_add(why, " %s,", names[i]);
    dji_phrase_add(why, " not \"%s\"", dji_echo(name).text);
    return false;
}

/* --- Boards. JavaScript keeps only a board's size and moves, so none is left to free. --- */

/* Pre: they are those of a board that the library gave. */
static dj_board board_after(int columns, int rows, const char *moves)
{
    dj_board board = {.columns = columns, .rows = rows};
    dj_board_set_moves(&board, moves, NULL);
    return board;
}

/* Columns count from 0 here. */
static bool put_board(dji_text *out, const dj_board *board, bool has_order)
{
    dji_json_object(out, NULL);
    dji_json_board(out, board);
    dji_json_bool(out, "has_order", has_order);
    dji_json_side(out, "turn", dj_board_turn(board));
    dji_json_string(out, "result", dji_result_name(dj_board_result(board)));
    dji_json_array(out, "played");
    for (int i = 0; i < dj_board_move_count(board); i++)
        dji_json_int(out, NULL, dj_board_move_at(board, i));
    dji_json_end_array(out);
    dji_json_array(out, "open");
    for (int column = 0; column < dj_board_columns(board); column++)
        if (dj_board_check(board, column) == DJ_OK)
            dji_json_int(out, NULL, column);
    dji_json_end_array(out);
    dji_json_array(out, "cells");
    for (int column = 0; column < dj_board_columns(board); column++) {
        dji_json_array(out, NULL);
        for (int row = 0; row < dj_board_rows(board); row++)
            dji_json_side(out, NULL, dj_board_cell(board, column, row));
        dji_json_end_array(out);
    }
    dji_json_end_array(out);
    dji_json_end_object(out);
    return true;
}

static bool read_options(const char *format, const char *layout, dji_read_options *options,
                         dji_refusal *why)
{
    int found[2] = {DJI_FORMAT_ANY, DJI_LAYOUT_ANY};
    if ((strcmp(format, "any") != 0 &&
         !read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found[0], why)) ||
        !read_name("layout", layout, dji_layout_names, DJI_LAYOUTS, &found[1], why))
        return false;
    options->format = (dji_format)found[0];
    options->layout = (dji_layout)found[1];
    return !options->marks || dji_marks_are_valid(options->marks) ||
           dji_refuse(why, "the marks are three different symbols, such as 0,1,2");
}

/* The format and the layout may be "any", and the next two "". For the site, the size is only the
 * one to expect, and advice is in plain words. */
EXPORT(bool, board_read, dji_text *out, int columns, int rows, char *text, const char *format,
       const char *layout, const char *marks, const char *field, bool is_for_site, dji_refusal *why)
{
    static const char *const names[DJI_SETTINGS] = {
        "format: ", "layout: ", "marks: ", "field: ", "columns: ", "rows: "};
    dji_read_options options = {.marks = *marks ? marks : NULL,
                                .field = *field ? field : NULL,
                                .is_game = true,
                                .names = is_for_site ? NULL : names};
    dj_board board;
    if (!read_options(format, layout, &options, why) ||
        !dji_connect4_set_size(&board, columns, rows, why))
        return false;

    const dji_span span = {text, text + dji_plain_ascii(text, strlen(text))};
    dji_read_report report;
    dj_status status = dji_position_read(&board, span, options, &report);
    if (status == DJ_SIZE_MISMATCH && is_for_site &&
        dji_connect4_set_size(&board, report.columns ? report.columns : columns,
                              report.rows ? report.rows : rows, why))
        status = dji_position_read(&board, span, options, &report);
    return status == DJ_OK ? put_board(out, &board, report.has_order)
                           : dji_refuse(why, "%s", report.reason);
}

EXPORT(bool, board_play, dji_text *out, int columns, int rows, const char *moves, int column,
       dji_refusal *why)
{
    dj_board board = board_after(columns, rows, moves);
    const dj_status status = dj_board_drop(&board, column);
    if (status != DJ_OK)
        return dji_refuse(why, "cannot play column %d (from 0) in \"%s\": %s", column, moves,
                          dj_status_message(status));
    return put_board(out, &board, true);
}

EXPORT(bool, board_undo, dji_text *out, int columns, int rows, const char *moves, dji_refusal *why)
{
    dj_board board = board_after(columns, rows, moves);
    return is_ok(dj_board_undo(&board), why) && put_board(out, &board, true);
}

EXPORT(bool, board_write, dji_text *out, int columns, int rows, const char *moves,
       const char *format, dji_refusal *why)
{
    const dj_board board = board_after(columns, rows, moves);
    int found = 0;
    if (!read_name("format", format, dji_format_names, DJI_FORMAT_ANY, &found, why))
        return false;
    dji_json_string(out, NULL, dji_position_write(&board, (dji_format)found).text);
    return true;
}

/* --- Searches, which a worker runs: a session's questions, and the package's queries --- */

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
EXPORT(dj_book *, open_book, dji_solvers *solvers, const void *bytes, size_t size, dji_refusal *why)
{
    dj_book *book = NULL;
    dji_solvers_free(solvers);
    return is_ok(dj_book_load(bytes, size, &book), why) ? book : NULL;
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

/* What it writes counts only on DJ_OK. A move's column counts from 0. */
static dj_status answer(const char *what, dj_solver *solver, const dj_board *board,
                        dji_turn_of turn, dji_text *out)
{
    dji_budget budget = {.watcher = keep_going, .context = &(int64_t){0}};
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
        status = dji_take_turn(solver, board, turn, &budget, &move);
        dji_json_int(out, NULL, move.number[0] - 1);
        return status;
    }
    dji_json_object(out, NULL);
    if (strcmp(what, "explain") == 0) {
        dj_hint hint;
        dji_reason reason;
        status = dji_annotate(solver, board, &budget, &hint, &reason);
        if (status == DJ_OK)
            dji_json_analysis(out, board, dj_board_result(board) == DJ_PLAYING ? &hint : NULL,
                              &reason);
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

/* One that was cancelled is refused with no reason. */
EXPORT(bool, query, dji_text *out, dji_solvers *solvers, const char *what, int columns, int rows,
       const char *moves, const char *level, uint64_t seed, dji_refusal *why)
{
    const dj_board board = board_after(columns, rows, moves);
    dj_solver *solver = NULL;
    int index = 0;
    if (!read_name("level", level, dji_who_names + DJI_WHO_BEGINNER,
                   DJI_WHO_OUTSIDE - DJI_WHO_BEGINNER, &index, why) ||
        !is_ok(dji_solver_for(solvers, &board, &solver), why))
        return false;
    const dji_turn_of turn = {.who = DJI_WHO_BEGINNER + index, .seed = seed};
    const dj_status status = answer(what, solver, &board, turn, out);
    return status != DJ_CANCELLED && is_ok(status, why);
}

/* --- The site's sessions, over the host's store --- */

/* Adds the text of a key to `text`, or returns false for want of memory. */
IMPORT(get) bool host_get(const char *key, dji_text *text);
IMPORT(set) void host_set(const char *key, const char *text);

static bool read_key(void *context, const char *key, dji_text *text, dji_refusal *why)
{
    (void)context;
    return host_get(key, text) || dji_refuse(why, DJI_NO_MEMORY);
}

static bool write_key(void *context, const char *key, const char *text, bool is_finished,
                      dji_refusal *why)
{
    (void)context, (void)is_finished, (void)why;
    host_set(key, text);
    return true;
}

EXPORT(dji_session *, open, const char *link, bool has_store, uint64_t dice, dji_refusal *why)
{
    static const dji_store store = {.read = read_key, .write = write_key};
    const dji_host host = {.store = has_store ? &store : NULL, .dice = dice, .is_browser = true};
    return dji_session_open(host, link, why);
}

/* --- The site's fixed words and stored games, whose types are in web/src/library/types.ts --- */

static void put_names(dji_text *out, const char *name, const char *const names[], int count)
{
    dji_json_array(out, name);
    for (int i = 0; i < count; i++)
        dji_json_string(out, NULL, names[i]);
    dji_json_end_array(out);
}

static void put_rules(dji_text *out, const dji_rules *rules)
{
    dji_json_object(out, rules->name);
    dji_json_string(out, "title", rules->title);
    dji_json_string(out, "summary", rules->summary);
    dji_json_array(out, "settings");
    for (int i = 0; rules->settings[i].name; i++)
        dji_json_string(out, NULL, rules->settings[i].name);
    dji_json_end_array(out);
    dji_json_end_object(out);
}

EXPORT(bool, about, dji_text *out)
{
    dji_json_object(out, NULL);
    put_rules(out, &dji_connect4_rules);
    put_rules(out, &dji_coinjump_rules);
    dji_json_string(out, "plain_rules", DJI_PLAIN_RULES_WORDS);
    dji_json_object(out, "levels");
    for (int who = DJI_WHO_BEGINNER; who <= DJI_WHO_PERFECT; who++)
        dji_json_string(out, dji_who_names[who], dji_who_notes[who]);
    dji_json_end_object(out);
    put_names(out, "themes", dji_theme_names, DJI_THEME_ANY);
    put_names(out, "formats", dji_format_names, DJI_FORMAT_ANY);
    put_names(out, "layouts", dji_layout_names + DJI_LAYOUT_TOP, DJI_LAYOUTS - DJI_LAYOUT_TOP);
    dji_json_object(out, "lesson");
    dji_json_int(out, "least", DJI_LESSON_LEAST_UP_TO);
    dji_json_int(out, "most", DJI_LESSON_MOST_UP_TO);
    dji_json_string(out, "opening", DJI_LESSON_WORDS);
    dji_json_string(out, "task", DJI_LESSON_TASK_WORDS);
    dji_json_string(out, "rule_help", DJI_RULE_WORDS);
    dji_json_end_object(out);
    dji_json_end_object(out);
    return true;
}

/* The games come newest first, as `count` pairs of strings: the person's decisive and kept turns,
 * or "" if it is not reviewed; and the save. One that cannot be read counts for nothing. */
EXPORT(bool, standings, dji_text *out, const char *pairs, size_t count)
{
    dji_standing against[DJI_WHO_COUNT] = {0};
    for (; count > 0; count--) {
        const char *const save = pairs + strlen(pairs) + 1;
        char *kept = NULL;
        dji_accuracy turns = {.decisive = (int)strtol(pairs, &kept, 10)};
        turns.kept = (int)strtol(kept, NULL, 10);
        dji_record *const game =
            dji_save_read(&dji_connect4_rules, save, strlen(save), &(dji_refusal){0});
        if (game)
            dji_count_game(against, game, *pairs ? &turns : NULL);
        dji_record_free(game);
        pairs = save + strlen(save) + 1;
    }
    dji_json_standings(out, NULL, against);
    return true;
}
