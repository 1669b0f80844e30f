/* Asks the solver about one position, and writes the answer as text or as JSON. */
#include "batch.h"

#include <core/json.h>
#include <core/platform.h>
#include <core/search.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

/* On the scale that was asked for. */
static dj_bounds scaled(dj_strength strength, dj_bounds score)
{
    return strength == DJ_WEAK && score.lower != DJ_NO_SCORE
               ? (dj_bounds){sign_of(score.lower), sign_of(score.upper)}
               : score;
}

/* The position's score and its best columns come free with every column's score. */
static void take_scores(answer *found, dj_strength strength, const dj_bounds *scores)
{
    found->score = (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    for (int column = 0; column < found->columns; column++) {
        const dj_bounds score = scaled(strength, scores[column]);
        found->scores[column] = score.lower;
        if (score.lower > found->score.lower)
            found->best = 0;
        if (score.lower >= found->score.lower && score.lower != DJ_NO_SCORE) {
            found->score.lower = score.lower;
            found->best |= 1U << column;
        }
        if (score.upper > found->score.upper)
            found->score.upper = score.upper;
    }
}

/* The searches draw on one budget. Each is asked for separately, so that the budget's watcher can
 * be told whose bounds it is given. */
bool find_answer(dj_solver *solver, const dj_board *board, answer_style style, dji_budget *budget,
                 answer *found)
{
    assert(found->columns == dj_board_columns(board) && found->rows == dj_board_rows(board));
    const int64_t start = style.stats ? dji_clock() : 0;
    dj_status status = DJ_OK;
    found->nodes = found->best = 0;
    if (style.each_move) {
        dj_bounds scores[DJ_MAX_COLUMNS];
        budget->column = &found->subject;
        status = dji_search_columns(solver, board, style.strength, budget, scores);
        found->nodes += dj_solver_nodes(solver);
        take_scores(found, style.strength, scores);
    }
    if (!style.each_move || dj_board_result(board) != DJ_PLAYING) {
        found->subject = SUBJECT_POSITION;
        status = dji_search_score(solver, board, style.strength, budget, &found->score);
        found->nodes += dj_solver_nodes(solver);
        found->score = scaled(style.strength, found->score);
    }
    if (!style.each_move && style.json && status == DJ_OK) { /* the table has the score by now */
        found->subject = SUBJECT_BEST_COLUMNS;
        status = dji_search_best_columns(solver, board, style.strength, budget, &(dj_bounds){0},
                                         &found->best);
        found->nodes += dj_solver_nodes(solver);
    }
    found->microseconds = style.stats ? dji_clock() - start : 0;
    found->kind = status == DJ_OK ? ANSWER_KNOWN : ANSWER_UNKNOWN;
    return status != DJ_CANCELLED;
}

dji_phrase explain_answer(const answer *found)
{
    assert(found->kind == ANSWER_UNKNOWN);
    const char *const cause = dj_status_message(DJ_TIMED_OUT);
    if (found->score.lower == found->score.upper)
        return dji_phrase_of("%s; the score is %d, but not every column is settled", cause,
                             found->score.lower);
    return dji_phrase_of("%s; the score is between %d and %d", cause, found->score.lower,
                         found->score.upper);
}

/* printf would take a tenth as long as the search of an easy position. */
static void append_number(dji_text *line, int64_t number)
{
    char text[sizeof " -9223372036854775807"];
    char *const end = text + sizeof text;
    char *at = end;
    for (int64_t rest = number < 0 ? -number : number; at == end || rest > 0; rest /= 10)
        *--at = (char)('0' + rest % 10);
    if (number < 0)
        *--at = '-';
    *--at = ' ';
    dji_append(line, at, (size_t)(end - at));
}

static void write_text(const answer *found, answer_style style, dji_text *line)
{
    dji_append(line, found->name, strlen(found->name));
    if (found->kind != ANSWER_KNOWN)
        dji_print(line, " %s", found->kind == ANSWER_UNKNOWN ? "unknown" : "error");
    else if (!style.each_move)
        append_number(line, found->score.lower);
    else
        for (int column = 0; column < found->columns; column++)
            append_number(line, found->scores[column]);
    if (style.stats && found->kind != ANSWER_ERROR) {
        append_number(line, (int64_t)found->nodes);
        append_number(line, found->microseconds);
    }
}

static void write_known(const answer *found, answer_style style, dji_text *line)
{
    static const char *const outcomes[] = {"loss", "draw", "win"};
    dji_json_int(line, "score", found->score.lower);
    dji_json_string(line, "outcome", outcomes[1 + sign_of(found->score.lower)]);
    dji_json_array(line, "best");
    for (int column = 0; column < found->columns; column++)
        if (found->best >> column & 1)
            dji_json_int(line, NULL, column + 1);
    dji_json_end_array(line);
    if (!style.each_move)
        return;
    dji_json_array(line, "scores");
    for (int column = 0; column < found->columns; column++)
        if (found->scores[column] == DJ_NO_SCORE)
            dji_json_null(line, NULL);
        else
            dji_json_int(line, NULL, found->scores[column]);
    dji_json_end_array(line);
}

static void write_json(const answer *found, answer_style style, dji_text *line)
{
    dji_json_object(line, NULL);
    dji_json_string(line, "position", found->name);
    if (found->kind == ANSWER_KNOWN) {
        write_known(found, style, line);
    } else if (found->kind == ANSWER_UNKNOWN) {
        dji_json_string(line, "outcome", "unknown");
        dji_json_string(line, "error", dj_status_message(DJ_TIMED_OUT));
        dji_json_int(line, "lower", found->score.lower);
        dji_json_int(line, "upper", found->score.upper);
    } else {
        dji_json_string(line, "error", found->error);
    }
    if (style.stats && found->kind != ANSWER_ERROR) {
        dji_json_int(line, "nodes", (int64_t)found->nodes);
        dji_json_int(line, "microseconds", found->microseconds);
    }
    if (found->columns != DJ_STANDARD_COLUMNS || found->rows != DJ_STANDARD_ROWS) {
        dji_json_int(line, "columns", found->columns);
        dji_json_int(line, "rows", found->rows);
    }
    if (!dji_span_is_empty(found->id))
        write_id(line, found->id);
    dji_json_end_object(line);
}

bool format_answer(const answer *found, answer_style style, dji_text *line)
{
    dji_text_clear(line);
    (style.json ? write_json : write_text)(found, style, line);
    dji_append(line, "\n", 1);
    return !line->failed && line->length <= PIPE_BUF;
}
