/* Puzzles, and mistakes that are played again. The page names an exercise and lists all the tries
 * at it, so that a reload or a new worker comes back to the same point. */
#include "connect4.h"
#include "solvers.h"

#include <core/echo.h>
#include <core/puzzle_progress.h>
#include <core/words.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A try is a character: this plus its column, counted from 1. With nothing added, it asks to be
 * shown the move. */
enum { TRY = '@', MOST_TRIES = 200 };

/* Where the last call ended, which is nearly always one try short of the next. */
static struct {
    dji_phrase name;
    char tries[MOST_TRIES + 1];
    dji_puzzle puzzle;
    dji_feedback feedback;
    int step; /* from which the last try was made */
} last;

static bool goes_on_from_last(dji_phrase name, const char *tries)
{
    if (strcmp(name.text, last.name.text) == 0 &&
        strncmp(tries, last.tries, strlen(last.tries)) == 0)
        return true;
    memset(&last, 0, sizeof last);
    return false;
}

static dj_status make_tries(dj_solver *solver, const char *tries)
{
    dji_exercise *const exercise = &last.puzzle.exercise;
    for (size_t i = strlen(last.tries); tries[i] && !dji_exercise_is_done(exercise); i++) {
        if (i == MOST_TRIES)
            return DJ_BAD_ARGUMENT;
        const int step = exercise->step;
        dji_feedback feedback;
        const dj_status status =
            tries[i] == TRY
                ? dji_exercise_show(solver, exercise, open_budget(), &feedback)
                : dji_exercise_try(solver, exercise, tries[i] - TRY - 1, open_budget(), &feedback);
        if (status != DJ_OK)
            return status;
        last.tries[i] = tries[i];
        last.feedback = feedback;
        last.step = step;
    }
    return DJ_OK;
}

static void put_exercise(dj_board *board)
{
    static const char *const answers[] = {[DJI_ANSWER_WRONG] = "wrong",
                                          [DJI_ANSWER_UNPROVEN] = "unproven",
                                          [DJI_ANSWER_RIGHT] = "right",
                                          [DJI_ANSWER_DONE] = "done"};
    const dji_exercise *const exercise = &last.puzzle.exercise;
    dji_exercise_board(exercise, board);
    put_moves("moves", board);
    put_text("task", exercise->task.text);
    put_bool("helped", exercise->helped);
    if (!last.tries[0])
        return;
    begin_object("feedback");
    put_text("answer", answers[last.feedback.answer]);
    put_text("text", last.feedback.text.text);
    put_reason("reason", &last.feedback.reason, board, exercise->position.length + last.step);
    end_object();
}

CALL(retry_mistake, int columns, int rows, const char *moves, int index, const char *tries)
{
    const dji_phrase name = dji_phrase_of("%d %d %s %d", columns, rows, moves, index);
    if (!goes_on_from_last(name, tries)) {
        const dji_review *const review = review_of(columns, rows, moves);
        if (!review ||
            !is_ok(dji_next_mistake(review, DJ_NOBODY, abs(index)) == index ? DJ_OK
                                                                            : DJ_BAD_ARGUMENT))
            return;
        dji_exercise_of_mistake(review, index, &last.puzzle.exercise);
        last.name = name;
    }
    dj_board *const board = read_board(columns, rows, "");
    dj_solver *const solver = board ? solver_for(board) : NULL;
    if (solver && is_ok(make_tries(solver, tries)))
        put_exercise(board);
    dj_board_free(board);
}

typedef struct puzzle_link {
    dji_theme theme;
    int64_t difficulty;
    uint64_t seed;
} puzzle_link;

/* A link without a seed asks for a new puzzle, and need not give a difficulty. */
static bool read_puzzle_link(const char *link, puzzle_link *asked, dji_refusal *why)
{
    const char *const theme = field_or(link, "theme", "any");
    const char *const seed = field_or(link, "seed", NULL);
    const char *const difficulty = field_or(link, "difficulty", seed ? "" : NULL);
    *asked = (puzzle_link){0};
    while (asked->theme < DJI_THEME_ANY && strcmp(theme, dji_theme_names[asked->theme]) != 0)
        asked->theme++;
    if (asked->theme == DJI_THEME_ANY && strcmp(theme, "any") != 0)
        return dji_refuse(why, "no puzzle has the theme \"%s\"", dji_echo(theme).text);
    if (seed && !dji_parse_uint64(seed, &asked->seed))
        return dji_refuse(why, "seed must be a number from 0 to %" PRIu64, UINT64_MAX);
    if (difficulty && dji_parse_integer(difficulty, DJI_EASIEST, DJI_HARDEST, &asked->difficulty) !=
                          DJI_NUMBER_OK)
        return dji_refuse(why, "difficulty must be a number from %d to %d", DJI_EASIEST,
                          DJI_HARDEST);
    return true;
}

CALL(check_puzzle, const char *link)
{
    puzzle_link asked;
    dji_refusal why;
    is_allowed(read_puzzle_link(link, &asked, &why), &why);
}

static bool find_puzzle(dj_solver *solver, const char *link, const char *tries)
{
    puzzle_link asked;
    dji_refusal why;
    if (!is_allowed(read_puzzle_link(link, &asked, &why), &why))
        return false;
    const dji_phrase name =
        dji_phrase_of("%d %" PRId64 " %" PRIu64, (int)asked.theme, asked.difficulty, asked.seed);
    if (!goes_on_from_last(name, tries) &&
        !is_ok(dji_find_puzzle(solver, asked.theme, (int)asked.difficulty, &asked.seed,
                               open_budget(), &last.puzzle)))
        return false;
    last.name = name;
    return true;
}

static void put_puzzle(void)
{
    put_number("difficulty", last.puzzle.difficulty);
    begin_array("themes");
    for (int theme = 0; theme < DJI_THEME_ANY; theme++)
        if (last.puzzle.themes >> theme & 1)
            put_text(NULL, dji_theme_names[theme]);
    end_array();
}

/* "" is that of a newcomer. */
static bool read_progress(const char *text, dji_puzzle_progress *progress)
{
    dji_refusal why;
    *progress = dji_puzzle_progress_new();
    return is_allowed(!*text || dji_puzzle_progress_read(text, strlen(text), progress, &why), &why);
}

/* `progress` in the reply is what the given one would become if the puzzle were left now. */
CALL(puzzle, const char *link, const char *tries, const char *progress_text)
{
    dj_board *const board = read_board(DJ_STANDARD_COLUMNS, DJ_STANDARD_ROWS, "");
    dj_solver *const solver = board ? solver_for(board) : NULL;
    dji_puzzle_progress progress;
    if (solver && read_progress(progress_text, &progress) && find_puzzle(solver, link, tries) &&
        is_ok(make_tries(solver, tries))) {
        put_exercise(board);
        put_puzzle();
        dji_puzzle_progress_add(&progress, &last.puzzle);
        put_text("progress", dji_puzzle_progress_write(&progress).text);
    }
    dj_board_free(board);
}

CALL(puzzle_progress, const char *text)
{
    dji_puzzle_progress progress;
    if (!read_progress(text, &progress))
        return;
    put_number("rating", progress.rating);
    put_number("tried", progress.tried);
    put_number("solved", progress.solved);
    put_number("streak", progress.streak);
    put_text("text", dji_puzzle_progress_text(&progress).text);
}

CALL(daily_puzzle, double seconds)
{
    put_text("theme", "any");
    put_text("difficulty", dji_phrase_of("%d", DJI_DAILY_DIFFICULTY).text);
    put_text("seed", dji_phrase_of("%" PRIu64, dji_daily_seed(dji_day_of((int64_t)seconds))).text);
}
