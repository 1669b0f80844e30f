/* Asks the solver about one position, and writes the answer as text or as JSON. */
#include "answer.h"

#include <core/platform.h>
#include <core/search.h>

#include <assert.h>
#include <jansson.h>
#include <string.h>

/* An answer may take several searches, which draw on one budget. Each is asked for separately, so
 * that the budget's watcher can be told whose bounds it is given. */
typedef struct answering {
    dj_solver *solver;
    dj_strength strength;
    dji_budget *budget;
    answer *found;
} answering;

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

/* On the scale that was asked for. */
static dj_bounds scaled(const answering *work, dj_bounds score)
{
    return work->strength == DJ_WEAK ? (dj_bounds){sign_of(score.lower), sign_of(score.upper)}
                                     : score;
}

static dj_status find_score(const answering *work, const dj_board *board)
{
    answer *const found = work->found;
    found->subject = SUBJECT_POSITION;
    const dj_status status =
        dji_search_score(work->solver, board, work->strength, work->budget, &found->score);
    found->nodes += dj_solver_nodes(work->solver);
    found->score = scaled(work, found->score);
    return status;
}

/* The score is in the transposition table by now, so this search is nearly all of the columns. */
static dj_status find_best_columns(const answering *work, const dj_board *board)
{
    work->found->subject = SUBJECT_BEST_COLUMNS;
    const dj_status status = dji_search_best_columns(
        work->solver, board, work->strength, work->budget, &(dj_bounds){0}, &work->found->best);
    work->found->nodes += dj_solver_nodes(work->solver);
    return status;
}

/* The position's score and its best columns come free with every column's score. */
static dj_status score_each_move(const answering *work, const dj_board *board)
{
    answer *const found = work->found;
    dj_bounds scores[DJ_MAX_COLUMNS];
    work->budget->column = &found->subject;
    const dj_status status =
        dji_search_columns(work->solver, board, work->strength, work->budget, scores);
    found->nodes += dj_solver_nodes(work->solver);
    found->score = (dj_bounds){DJ_NO_SCORE, DJ_NO_SCORE};
    found->best = 0;
    for (int column = 0; column < found->columns; column++) {
        const dj_bounds score =
            scores[column].lower == DJ_NO_SCORE ? scores[column] : scaled(work, scores[column]);
        found->scores[column] = score.lower;
        if (score.lower > found->score.lower)
            found->score.lower = score.lower;
        if (score.upper > found->score.upper)
            found->score.upper = score.upper;
    }
    if (dj_board_result(board) != DJ_PLAYING)
        return find_score(work, board);
    for (int column = 0; column < found->columns; column++)
        found->best |= (uint32_t)(found->scores[column] == found->score.lower) << column;
    return status;
}

static dj_status search(const answering *work, const dj_board *board, answer_style style)
{
    if (style.each_move)
        return score_each_move(work, board);
    const dj_status status = find_score(work, board);
    return status == DJ_OK && style.json ? find_best_columns(work, board) : status;
}

bool find_answer(dj_solver *solver, const dj_board *board, answer_style style, dji_budget *budget,
                 answer *found)
{
    assert(found->columns == dj_board_columns(board) && found->rows == dj_board_rows(board));
    const int64_t start = style.stats ? dji_clock() : 0;
    found->nodes = 0;
    const dj_status status =
        search(&(answering){solver, style.strength, budget, found}, board, style);
    found->microseconds = style.stats ? dji_clock() - start : 0;
    found->kind = status == DJ_OK ? ANSWER_KNOWN : ANSWER_UNKNOWN;
    return status != DJ_CANCELLED;
}

static const char *cause_of(const answer *found)
{
    return found->kind == ANSWER_UNKNOWN ? dj_status_message(DJ_TIMED_OUT) : found->error;
}

dji_phrase explain_answer(const answer *found)
{
    assert(found->kind == ANSWER_UNKNOWN);
    if (found->score.lower == found->score.upper)
        return dji_phrase_of("%s; the score is %d, but not every column is settled",
                             cause_of(found), found->score.lower);
    return dji_phrase_of("%s; the score is between %d and %d", cause_of(found), found->score.lower,
                         found->score.upper);
}

/* printf would take a tenth as long as the search of an easy position. */
static char *append_number(char *end, int64_t number)
{
    *end++ = ' ';
    if (number < 0)
        *end++ = '-';
    char digits[sizeof "18446744073709551615"];
    int count = 0;
    for (int64_t rest = number < 0 ? -number : number; count == 0 || rest > 0; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0)
        *end++ = digits[--count];
    return end;
}

static size_t format_text(const answer *found, answer_style style, char *line)
{
    char *end = stpcpy(line, found->name);
    if (found->kind != ANSWER_KNOWN)
        end = stpcpy(end, found->kind == ANSWER_UNKNOWN ? " unknown" : " error");
    else if (!style.each_move)
        end = append_number(end, found->score.lower);
    else
        for (int column = 0; column < found->columns; column++)
            end = append_number(end, found->scores[column]);
    if (style.stats && found->kind != ANSWER_ERROR)
        end = append_number(append_number(end, (int64_t)found->nodes), found->microseconds);
    return (size_t)(end - line);
}

static const char *outcome_of(int score)
{
    if (score == 0)
        return "draw";
    return score > 0 ? "win" : "loss";
}

/* These return 0 on success, as jansson does; which takes over a new value even when it fails. */
static int add_columns(json_t *object, const answer *found, answer_style style)
{
    json_t *const best = json_array();
    int failures = 0;
    for (int column = 0; column < found->columns; column++)
        if (found->best >> column & 1)
            failures |= json_array_append_new(best, json_integer(column + 1));
    failures |= json_object_set_new(object, "best", best);
    if (!style.each_move)
        return failures;
    json_t *const scores = json_array();
    for (int column = 0; column < found->columns; column++) {
        const int score = found->scores[column];
        failures |=
            json_array_append_new(scores, score == DJ_NO_SCORE ? json_null() : json_integer(score));
    }
    return failures | json_object_set_new(object, "scores", scores);
}

static int add_members(json_t *object, const answer *found, answer_style style)
{
    int failures = json_object_set_new(object, "position", json_string(found->name));
    if (found->kind == ANSWER_KNOWN) {
        failures |= json_object_set_new(object, "score", json_integer(found->score.lower));
        failures |=
            json_object_set_new(object, "outcome", json_string(outcome_of(found->score.lower)));
        failures |= add_columns(object, found, style);
    } else {
        if (found->kind == ANSWER_UNKNOWN)
            failures |= json_object_set_new(object, "outcome", json_string("unknown"));
        failures |= json_object_set_new(object, "error", json_string(cause_of(found)));
    }
    if (found->kind == ANSWER_UNKNOWN) {
        failures |= json_object_set_new(object, "lower", json_integer(found->score.lower));
        failures |= json_object_set_new(object, "upper", json_integer(found->score.upper));
    }
    if (style.stats && found->kind != ANSWER_ERROR) {
        failures |= json_object_set_new(object, "nodes", json_integer((json_int_t)found->nodes));
        failures |= json_object_set_new(object, "microseconds", json_integer(found->microseconds));
    }
    if (found->columns != DJ_STANDARD_COLUMNS || found->rows != DJ_STANDARD_ROWS) {
        failures |= json_object_set_new(object, "columns", json_integer(found->columns));
        failures |= json_object_set_new(object, "rows", json_integer(found->rows));
    }
    if (!dji_span_is_empty(found->id))
        failures |= json_object_set_new(object, "id", json_of_id(found->id));
    return failures;
}

static size_t format_json(const answer *found, answer_style style, char *line)
{
    json_t *const object = json_object();
    size_t length = 0;
    if (add_members(object, found, style) == 0)
        length = json_dumpb(object, line, ANSWER_SIZE, JSON_COMPACT);
    json_decref(object);
    return length < ANSWER_SIZE ? length : 0;
}

size_t format_answer(const answer *found, answer_style style, char line[ANSWER_SIZE])
{
    const size_t length = (style.json ? format_json : format_text)(found, style, line);
    if (length == 0)
        return 0;
    line[length] = '\n';
    return length + 1;
}
