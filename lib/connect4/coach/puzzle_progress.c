/* Keeps a rating that follows a player's results in puzzles, and reads and writes it as text. */
#include <core/puzzle_progress.h>

#include "game/entry.h"

#include <stddef.h>
#include <string.h>

enum {
    FIRST_RATING = 700,
    /* The most that one result can move a rating. A newcomer's moves faster, to find its level. */
    STEP = 40,
    NEWCOMERS_STEP = 120,
    NEWCOMERS_PUZZLES = 10,
    MOST = 1000000000,
    VERSION = 1
};

static const struct {
    const char *name;
    size_t offset;
    int least;
    int most;
} fields[] = {
    {"rating", offsetof(dji_puzzle_progress, rating), DJI_EASIEST, DJI_HARDEST},
    {"tried", offsetof(dji_puzzle_progress, tried), 0, MOST},
    {"solved", offsetof(dji_puzzle_progress, solved), 0, MOST},
    {"streak", offsetof(dji_puzzle_progress, streak), 0, MOST},
    {"best-streak", offsetof(dji_puzzle_progress, best_streak), 0, MOST},
    {"daily", offsetof(dji_puzzle_progress, daily), 0, MOST},
};

enum { FIELDS = sizeof fields / sizeof *fields };

static int clamped(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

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
    dji_phrase text = dji_phrase_of("dropjump puzzles %d\n", VERSION);
    for (int i = 0; i < FIELDS; i++) {
        int value = 0;
        memcpy(&value, (const char *)progress + fields[i].offset, sizeof value);
        text = dji_phrase_of("%s%s %d\n", text.text, fields[i].name, value);
    }
    return dji_phrase_of("%send\n", text.text);
}

static bool read_field(entry *at, int field, dji_puzzle_progress *progress, dji_refusal *why)
{
    int value = 0;
    if (!dji_entry_expect(at, fields[field].name, why) ||
        !dji_entry_number(at->value, fields[field].name, fields[field].least, fields[field].most,
                          &value, why))
        return false;
    memcpy((char *)progress + fields[field].offset, &value, sizeof value);
    return true;
}

static bool read_all(entry *at, dji_puzzle_progress *progress, dji_refusal *why)
{
    if (!dji_entry_read_heading(at, "puzzles", "record of puzzles", VERSION, why))
        return false;
    for (int field = 0; field < FIELDS; field++)
        if (!read_field(at, field, progress, why))
            return false;
    return dji_entry_next(at, why) && dji_entry_read_end(at, why);
}

bool dji_puzzle_progress_read(const char *text, size_t size, dji_puzzle_progress *progress,
                              dji_refusal *why)
{
    entry at = {.rest = {text, text + size}};
    dji_puzzle_progress found = {0};
    dji_refusal cause;
    if (!read_all(&at, &found, &cause))
        return dji_entry_locate(&at, &cause, why);
    *progress = found;
    return true;
}
