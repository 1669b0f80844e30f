/* Puzzles without end, and the rating that they follow and move. */
#include "exercises.h"

#include <core/dice.h>

#include <inttypes.h>
#include <limits.h>

#define COUNTED_KEY "puzzles-counted"

enum { MOST_COUNTED = 100 };

typedef struct puzzles {
    exercises base;
    int day;       /* of a daily puzzle, or 0 */
    bool is_fixed; /* those that follow keep the difficulty, and none follows a daily one */
} puzzles;

/* --- Progress --- */

/* Whether the puzzle is missing from the list of the last ones that were counted, a line each.
 * Post: *list is that list with the puzzle added. */
static bool is_first_time(const exercises *run, dji_text *list)
{
    const dji_phrase name = dji_phrase_of("%s %d %" PRIu64 "\n", dji_theme_names[run->task.theme],
                                          run->task.difficulty, run->task.seed);
    dji_text old = {0};
    dji_store_read(run->base.session, COUNTED_KEY, &old, &(dji_refusal){0});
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
    const int day = ((puzzles *)run)->day;
    if (day != 0 && day == run->progress.daily)
        return;
    run->progress.daily = day ? day : run->progress.daily;
    dji_puzzle_progress_add(&run->progress, &run->task.puzzle);
}

/* A browser can come back to a puzzle, so there it is listed, once its result is stored. */
static void count(exercises *run)
{
    const dji_session *const session = run->base.session;
    dji_text list = {0};
    if (!session->host.is_browser)
        dji_change_progress(run, add_puzzle);
    else if (is_first_time(run, &list) && dji_change_progress(run, add_puzzle))
        dji_store_write(session, COUNTED_KEY, &list, false, &(dji_refusal){0});
    dji_text_free(&list);
}

/* --- The run --- */

/* After a link's puzzle come one's own, and not the same for everybody. */
static void advance(exercises *run)
{
    puzzles *const self = (puzzles *)run;
    if (self->is_fixed && self->day != 0) {
        dji_close(&run->base);
        return;
    }
    run->task.seed =
        self->is_fixed ? run->task.next_seed : (uint32_t)dji_roll(&run->base.session->host.dice);
    run->task.difficulty = self->is_fixed ? run->task.difficulty : run->progress.rating;
    self->day = run->progress.change = 0;
}

static void describe(const activity *base, dji_view *view)
{
    const exercises *const run = (const exercises *)base;
    const int difficulty = run->task.puzzle.difficulty;
    dji_exercise_describe(run, view);
    dji_add_card(view, "Progress", DJI_FAINT, dji_puzzle_progress_text(&run->progress).text);
    view->connect4.progress = &run->progress;
    if (run->has_one)
        view->title = ((const puzzles *)base)->day
                          ? dji_phrase_of("Today's puzzle, difficulty %d", difficulty)
                          : dji_phrase_of("Puzzle %d, difficulty %d", run->number, difficulty);
}

/* --- Links --- */

static void write_link(const activity *base, bool is_state, dji_text *out)
{
    const exercises *const run = (const exercises *)base;
    dji_print(out, "&theme=%s", dji_theme_names[run->task.theme]);
    if (run->task.difficulty != DJI_ANY_DIFFICULTY)
        dji_print(out, "&difficulty=%d", run->task.difficulty);
    dji_print(out, "&seed=%" PRIu64, run->task.seed);
    if (!is_state)
        return;
    dji_print(out, "&day=%d", ((const puzzles *)base)->day);
    dji_exercise_state(run, out);
}

bool dji_open_puzzles(dji_session *session, const dji_fields *link, dji_refusal *why)
{
    static const exercises_type type = {{DJI_PUZZLES, sizeof(puzzles), .take = dji_exercise_take,
                                         .describe = describe, .link = write_link},
                                        .finds = ASK_PUZZLE,
                                        .advance = advance,
                                        .count = count};
    puzzles *const self = (puzzles *)dji_open_exercises(session, type, link, why);
    if (!self)
        return false;
    task *const first = &self->base.task;
    const char *const theme = dji_field(link, "theme", "any");
    while (strcmp(theme, dji_theme_names[first->theme]) != 0)
        if (first->theme++ == DJI_THEME_ANY)
            return dji_refuse(why, "no puzzle has the theme \"%s\"", dji_echo(theme).text);
    first->difficulty =
        dji_field(link, "seed", NULL) ? DJI_ANY_DIFFICULTY : self->base.progress.rating;
    if (!dji_link_number(link, "difficulty", DJI_EASIEST, DJI_HARDEST, &first->difficulty, why) ||
        !dji_link_number(link, "day", 0, INT_MAX / 4, &self->day, why))
        return false;
    if (self->day != 0)
        *first = (task){.theme = DJI_THEME_ANY,
                        .difficulty = DJI_DAILY_DIFFICULTY,
                        .seed = dji_daily_seed(self->day)};
    return dji_link_switch(link, "fixed", &self->is_fixed, why);
}
