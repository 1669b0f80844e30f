/* Keeps a rating that follows a player's results in puzzles, and reads and writes it as text. */
#include <core/puzzle.h>

#include "connect4/player/columns.h"
#include "game/entry.h"

enum {
    FIRST_RATING = 700,
    /* The most that one result can move a rating. A newcomer's moves faster, to find its level. */
    STEP = 40,
    NEWCOMERS_STEP = 120,
    NEWCOMERS_PUZZLES = 10,
    MOST = 1000000000,
    VERSION = 1
};

dji_puzzle_progress dji_puzzle_progress_new(void)
{
    return (dji_puzzle_progress){.rating = FIRST_RATING};
}

void dji_puzzle_progress_add(dji_puzzle_progress *progress, const dji_puzzle *puzzle)
{
    const dji_exercise *const exercise = &puzzle->exercise;
    if (exercise->step == 0 && !exercise->helped)
        return;
    const bool solved = dji_exercise_is_done(exercise) && !exercise->helped;

    /* Elo's rule, with a straight line for his curve: 8 points are worth one chance in 100. */
    const int expected = clamped(50 + (progress->rating - puzzle->difficulty) / 8, 5, 95);
    const int step = progress->tried < NEWCOMERS_PUZZLES ? NEWCOMERS_STEP : STEP;
    const int rating = progress->rating + step * (100 * solved - expected) / 100;
    progress->change = clamped(rating, DJI_EASIEST, DJI_HARDEST) - progress->rating;
    progress->rating += progress->change;
    progress->tried = clamped(progress->tried + 1, 0, MOST);
    progress->solved = clamped(progress->solved + solved, 0, MOST);
    progress->streak = solved ? clamped(progress->streak + 1, 0, MOST) : 0;
    progress->best_streak = clamped(progress->best_streak, progress->streak, MOST);
}

dji_phrase dji_puzzle_progress_text(const dji_puzzle_progress *progress)
{
    if (progress->tried == 0)
        return dji_phrase_of("Rating %d. No puzzle tried yet.", progress->rating);
    return dji_phrase_of(
        "Rating %d%s. Solved %d of %d; %d in a row, and %d at best.", progress->rating,
        progress->change ? dji_phrase_of(" (%+d)", progress->change).text : "", progress->solved,
        progress->tried, progress->streak, progress->best_streak);
}

dji_phrase dji_puzzle_progress_write(const dji_puzzle_progress *progress)
{
    return dji_phrase_of("dropjump puzzles %d\nrating %d\ntried %d\nsolved %d\nstreak %d\n"
                         "best-streak %d\ndaily %d\nend\n",
                         VERSION, progress->rating, progress->tried, progress->solved,
                         progress->streak, progress->best_streak, progress->daily);
}

static void read_count(entry *at, const char *name, int least, int most, int *count)
{
    if (dji_entry_expect(at, name))
        dji_entry_number(at->value, name, least, most, count, &at->why);
}

bool dji_puzzle_progress_read(const char *text, size_t size, dji_puzzle_progress *progress,
                              dji_refusal *why)
{
    entry at;
    dji_puzzle_progress found = {0};
    dji_entry_open(&at, text, size, "puzzles", "record of puzzles", VERSION);
    read_count(&at, "rating", DJI_EASIEST, DJI_HARDEST, &found.rating);
    read_count(&at, "tried", 0, MOST, &found.tried);
    read_count(&at, "solved", 0, MOST, &found.solved);
    read_count(&at, "streak", 0, MOST, &found.streak);
    read_count(&at, "best-streak", 0, MOST, &found.best_streak);
    read_count(&at, "daily", 0, MOST, &found.daily);
    if (!dji_entry_close(&at, why))
        return false;
    *progress = found;
    return true;
}
