/* Puzzles without end, and the rating that they follow and move. */
#include "exercises.h"

#include "game/entry.h"

#include <core/dice.h>
#include <core/echo.h>
#include <core/puzzle.h>

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#define COUNTED_KEY "puzzles-counted"

enum { MOST_COUNTED = 100 };

typedef struct puzzles {
    exercises base;

    /* What the one in hand is found from. */
    dji_theme theme;
    int difficulty;
    uint64_t seed;
    int day; /* of a daily puzzle, or 0 */

    uint64_t next_seed;
    bool is_fixed; /* those that follow keep the difficulty, and none follows a daily one */
    dji_puzzle_progress progress;
} puzzles;

/* --- Progress --- */

static bool read_progress(exercises *run, const dji_text *text, dji_refusal *why)
{
    return dji_puzzle_progress_read(text->bytes, text->length, &((puzzles *)run)->progress, why);
}

static void write_progress(const exercises *run, dji_text *out)
{
    dji_print(out, "%s", dji_puzzle_progress_write(&((const puzzles *)run)->progress).text);
}

/* Whether the puzzle is missing from the list of the last ones that were counted, a line each.
 * Post: *list is that list with the puzzle added. */
static bool is_first_time(const puzzles *self, dji_text *list)
{
    const dji_session *const session = self->base.base.session;
    const dji_phrase name = dji_phrase_of("%s %d %" PRIu64 "\n", dji_theme_names[self->theme],
                                          self->difficulty, self->seed);
    dji_text old = {0};
    dji_store_read(session, COUNTED_KEY, &old, &(dji_refusal){0});
    const char *const lines = old.failed ? "" : dji_string_of(&old);
    const char *end = lines;
    for (int count = 1; count < MOST_COUNTED && strchr(end, '\n'); count++)
        end = strchr(end, '\n') + 1;
    dji_print(list, "%s%.*s", name.text, (int)(end - lines), lines);
    const bool is_new = !strstr(lines, name.text); /* no theme's name ends another's */
    dji_text_free(&old);
    return is_new;
}

static void add_puzzle(exercises *run)
{
    puzzles *const self = (puzzles *)run;
    if (self->day != 0 && self->day == self->progress.daily)
        return;
    self->progress.daily = self->day ? self->day : self->progress.daily;
    dji_puzzle_progress_add(&self->progress, &run->puzzle);
}

/* A browser can come back to a puzzle, so there it is listed, once its result is stored. */
static void count(exercises *run)
{
    const dji_session *const session = run->base.session;
    dji_text list = {0};
    if (!session->host.is_browser)
        dji_change_progress(run, add_puzzle);
    else if (is_first_time((puzzles *)run, &list) && dji_change_progress(run, add_puzzle))
        dji_store_write(session, COUNTED_KEY, &list, false, &(dji_refusal){0});
    dji_text_free(&list);
}

/* --- The run --- */

static void advance(exercises *run)
{
    puzzles *const self = (puzzles *)run;
    if (self->is_fixed && self->day != 0) {
        dji_close(&run->base, "", &(dji_refusal){0});
        return;
    }
    /* After a link's puzzle come one's own, and not the same for everybody. */
    self->seed =
        self->is_fixed ? self->next_seed : (uint32_t)dji_roll(&run->base.session->host.dice);
    self->difficulty = self->is_fixed ? self->difficulty : self->progress.rating;
    self->day = self->progress.change = 0;
}

static question_kind wants(const activity *base)
{
    const exercises *const run = (const exercises *)base;
    return run->has_one ? dji_exercise_wants(run) : ASK_PUZZLE;
}

static void ask(const activity *base, dji_question *question)
{
    const puzzles *const self = (const puzzles *)base;
    question->exercise.theme = self->theme;
    question->exercise.difficulty = self->difficulty;
    question->exercise.seed = self->seed;
    dji_exercise_ask(&self->base, question);
}

static void take(activity *base, const dji_question *question)
{
    puzzles *const self = (puzzles *)base;
    if (question->kind == ASK_PUZZLE)
        self->next_seed = question->exercise.seed;
    dji_exercise_take(&self->base, question);
}

static void describe(const activity *base, dji_view *view)
{
    const puzzles *const self = (const puzzles *)base;
    const int difficulty = self->base.puzzle.difficulty;
    dji_exercise_describe(&self->base, view);
    dji_add_card(view, "Progress", DJI_FAINT, dji_puzzle_progress_text(&self->progress).text);
    view->connect4.progress = &self->progress;
    if (self->base.has_one)
        view->title =
            self->day ? dji_phrase_of("Today's puzzle, difficulty %d", difficulty)
                      : dji_phrase_of("Puzzle %d, difficulty %d", self->base.number, difficulty);
}

/* --- Links --- */

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const puzzles *const self = (const puzzles *)base;
    dji_add_field(out, "theme", dji_theme_names[self->theme]);
    if (self->difficulty != DJI_ANY_DIFFICULTY)
        dji_add_field(out, "difficulty", dji_phrase_of("%d", self->difficulty).text);
    dji_add_field(out, "seed", dji_phrase_of("%" PRIu64, self->seed).text);
    if (!is_state)
        return;
    dji_add_field(out, "day", dji_phrase_of("%d", self->day).text);
    dji_exercise_state(&self->base, out);
}

static bool read_link(puzzles *self, const dji_fields *fields, dji_refusal *why)
{
    const char *const theme = dji_field(fields, "theme", "any");
    const char *const difficulty = dji_field(fields, "difficulty", NULL);
    while (strcmp(theme, dji_theme_names[self->theme]) != 0)
        if (self->theme++ == DJI_THEME_ANY)
            return dji_refuse(why, "no puzzle has the theme \"%s\"", dji_echo(theme).text);
    self->difficulty = dji_field(fields, "seed", NULL) ? DJI_ANY_DIFFICULTY : self->progress.rating;
    if ((difficulty && !dji_entry_number(difficulty, "difficulty", DJI_EASIEST, DJI_HARDEST,
                                         &self->difficulty, why)) ||
        !dji_entry_number(dji_field(fields, "day", "0"), "day", 0, INT_MAX / 4, &self->day, why))
        return false;
    if (self->day != 0) {
        self->theme = DJI_THEME_ANY;
        self->difficulty = DJI_DAILY_DIFFICULTY;
        self->seed = dji_daily_seed(self->day);
    }
    return dji_entry_switch(dji_field(fields, "fixed", ""), "fixed", &self->is_fixed, why);
}

bool dji_open_puzzles(dji_session *session, const dji_fields *fields, dji_refusal *why)
{
    static const exercise_source source = {advance, count, "puzzles", read_progress,
                                           write_progress};
    static const activity_type type = {.kind = DJI_PUZZLES,
                                       .size = sizeof(puzzles),
                                       .actions = dji_exercise_actions,
                                       .wants = wants,
                                       .ask = ask,
                                       .take = take,
                                       .describe = describe,
                                       .link = write_link};
    puzzles *const self = (puzzles *)dji_open_exercises(session, &type, &source, fields, why);
    if (!self)
        return false;
    self->progress = dji_puzzle_progress_new();
    return dji_resume_exercises(&self->base, fields, &self->seed, why) &&
           read_link(self, fields, why);
}
