/* Asks the solver about one position, and writes the answer as text or as JSON. */
#include "solve/answer.h"

#include "progress.h"

#include <jansson.h>
#include <string.h>

/* An answer may take several searches. Each is asked for separately, so that the watcher can be
 * told whose bounds it is given; they share the time limit. */
typedef struct inquiry {
    dj_solver *solver;
    dj_strength strength;
    int64_t time_limit;
    int64_t started;
    answer *found;
} inquiry;

static void begin_search(const inquiry *asking, int subject)
{
    asking->found->subject = subject;
    if (asking->time_limit == 0)
        return;
    const int64_t left = asking->time_limit - (progress_clock() - asking->started) / 1000;
    dj_solver_set(asking->solver, DJ_OPTION_TIME_LIMIT, left > 0 ? left : 1);
}

static dj_status find_score(const inquiry *asking, const dj_board *board, int subject, int *score)
{
    begin_search(asking, subject);
    const dj_status status = dj_solver_score(asking->solver, board, asking->strength, score);
    asking->found->nodes += dj_solver_nodes(asking->solver);
    return status;
}

/* The score is in the table by now, so this search is nearly all of the columns. */
static dj_status find_best_columns(const inquiry *asking, const dj_board *board)
{
    answer *const found = asking->found;
    begin_search(asking, SUBJECT_BEST_COLUMNS);
    const dj_status status = dj_solver_best_columns(asking->solver, board, asking->strength,
                                                    &found->score, &found->best);
    found->nodes += dj_solver_nodes(asking->solver);
    return status;
}

/* The best columns come free with every column's score. */
static dj_status score_each_move(const inquiry *asking, dj_board *board)
{
    answer *const found = asking->found;
    found->score = DJ_NO_SCORE;
    for (int column = 0; column < found->columns; column++) {
        found->scores[column] = DJ_NO_SCORE;
        if (dj_board_drop(board, column) != DJ_OK)
            continue;
        int reply = 0;
        const dj_status status = find_score(asking, board, column, &reply);
        dj_board_undo(board);
        if (status != DJ_OK)
            return status;
        found->scores[column] = -reply;
        if (-reply > found->score)
            found->score = -reply;
    }
    found->best = 0;
    if (found->score == DJ_NO_SCORE) /* the game is over */
        return find_score(asking, board, SUBJECT_POSITION, &found->score);
    for (int column = 0; column < found->columns; column++)
        found->best |= (uint32_t)(found->scores[column] == found->score) << column;
    return DJ_OK;
}

static dj_status search(const inquiry *asking, dj_board *board, answer_style style)
{
    if (style.each_move)
        return score_each_move(asking, board);
    const dj_status status = find_score(asking, board, SUBJECT_POSITION, &asking->found->score);
    return status == DJ_OK && style.json ? find_best_columns(asking, board) : status;
}

bool find_answer(dj_solver *solver, dj_board *board, answer_style style, answer *found)
{
    const int64_t time_limit = dj_solver_get(solver, DJ_OPTION_TIME_LIMIT);
    const int64_t start = style.stats || time_limit ? progress_clock() : 0;
    found->nodes = 0;
    const dj_status status =
        search(&(inquiry){solver, style.strength, time_limit, start, found}, board, style);
    found->microseconds = style.stats ? (progress_clock() - start + 500) / 1000 : 0;
    dj_solver_set(solver, DJ_OPTION_TIME_LIMIT, time_limit);
    found->kind = ANSWER_KNOWN;
    if (status != DJ_OK) {
        found->kind = status == DJ_TIMED_OUT ? ANSWER_UNKNOWN : ANSWER_ERROR;
        position_error *const error = &found->report.error;
        snprintf(error->text, sizeof error->text, "%s", dj_status_message(status));
    }
    return status != DJ_CANCELLED;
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
    char *end = stpcpy(line, found->report.name);
    if (found->kind != ANSWER_KNOWN)
        end = stpcpy(end, found->kind == ANSWER_UNKNOWN ? " unknown" : " error");
    else if (!style.each_move)
        end = append_number(end, found->score);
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
    int failures = json_object_set_new(object, "position", json_string(found->report.name));
    if (found->kind == ANSWER_KNOWN) {
        failures |= json_object_set_new(object, "score", json_integer(found->score));
        failures |= json_object_set_new(object, "outcome", json_string(outcome_of(found->score)));
        failures |= add_columns(object, found, style);
    } else {
        if (found->kind == ANSWER_UNKNOWN)
            failures |= json_object_set_new(object, "outcome", json_string("unknown"));
        failures |= json_object_set_new(object, "error", json_string(found->report.error.text));
    }
    if (style.stats && found->kind != ANSWER_ERROR) {
        failures |= json_object_set_new(object, "nodes", json_integer((json_int_t)found->nodes));
        failures |= json_object_set_new(object, "microseconds", json_integer(found->microseconds));
    }
    if (found->columns != DJ_STANDARD_COLUMNS || found->rows != DJ_STANDARD_ROWS) {
        failures |= json_object_set_new(object, "columns", json_integer(found->columns));
        failures |= json_object_set_new(object, "rows", json_integer(found->rows));
    }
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
