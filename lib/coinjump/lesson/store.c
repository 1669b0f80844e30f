/* The lesson as stored text, whose format is in docs/stored-formats.md, and as CSV. */
#include "lesson.h"

#include "game/entry.h"

#include <core/echo.h>
#include <core/span.h>

#include <limits.h>
#include <strings.h>

enum { LESSON_VERSION = 2, MOVES_IN_A_LINE = 20 };

static const char *const help_names[] = {
    [DJI_HELP_NONE] = "none", [DJI_HELP_HINT] = "hint", [DJI_HELP_SHOWN] = "shown"};

void dji_lesson_csv(const dji_lesson *lesson, dji_text *out)
{
    dji_print(out, DJI_LESSON_CSV_HEADING "\n");
    for (int row = 0; row < lesson->count; row++) {
        const dji_case *each = &lesson->cases[row];
        const dji_tally made = dji_teams_answer(each->teams);
        dji_print(out, "%d,%d,%s,", each->teams.tails, each->teams.heads,
                  each->predictions[0] ? dji_phrase_of("%d", each->predictions[0]).text : "");
        if (each->solved)
            dji_print(out, "%d,%d,%d,%s\n", made.moves, made.slides, made.jumps,
                      help_names[each->help]);
        else
            dji_print(out, ",,,\n");
    }
}

static void write_game(const dji_record *game, dji_text *out)
{
    const size_t played = dji_record_played(game);

    if (dji_coinjump_of(game)->hinted)
        dji_print(out, "hinted\n");
    for (size_t first = 0; first < played; first += MOVES_IN_A_LINE) {
        dji_print(out, "played ");
        dji_coinjump_write_cells(
            game, first, played - first < MOVES_IN_A_LINE ? played : first + MOVES_IN_A_LINE, out);
        dji_print(out, "\n");
    }
}

void dji_lesson_write(const dji_lesson *lesson, dji_text *out)
{
    dji_print(out, "dropjump lesson %d\ntable %d\n", LESSON_VERSION, lesson->number);
    if (lesson->name[0] != '\0')
        dji_print(out, "name %s\n", lesson->name);
    for (const dji_case *each = lesson->cases; each < lesson->cases + lesson->count; each++) {
        dji_print(out, "case %d %d\n", each->teams.tails, each->teams.heads);
        for (int i = 0; i < DJI_MOST_PREDICTIONS && each->predictions[i] != 0; i++)
            dji_print(out, "prediction %d\n", each->predictions[i]);
        if (each->solved)
            dji_print(out, "moves %d\nhelp %s\n", dji_teams_answer(each->teams).moves,
                      help_names[each->help]);
        if (dji_case_is_under_way(each))
            write_game(each->game, out);
    }
    dji_print(out, "at %d\n", lesson->at + 1);
    if (lesson->rule[0] != '\0')
        dji_print(out, "rule %s\n", lesson->rule);
    if (lesson->nudges > 0)
        dji_print(out, "nudges %d\n", lesson->nudges);
    dji_print(out, "end\n");
}

/* A count that no game could have given is refused, without saying which one could. */
static bool read_result(dji_case *into, entry *at, dji_refusal *why)
{
    int moves = 0;

    if (!dji_entry_number(at->value, "the moves", 1, DJI_MOST_PREDICTED, &moves, why))
        return false;
    if (moves != dji_teams_answer(into->teams).moves)
        return dji_refuse(why, "no game of %s has %d moves", dji_word_teams(into->teams).text,
                          moves);
    if (!dji_entry_expect(at, "help", why))
        return false;
    into->solved = true;
    for (into->help = DJI_HELP_NONE; into->help <= DJI_HELP_SHOWN; into->help++)
        if (strcasecmp(at->value, help_names[into->help]) == 0)
            return dji_entry_next(at, why);
    return dji_refuse(why, "help must be none, hint or shown, not \"%s\"",
                      dji_echo(at->value).text);
}

static bool read_game(dji_record *game, entry *at, dji_refusal *why)
{
    dji_coinjump_of(game)->hinted = dji_entry_is(at, "hinted");
    if (dji_entry_is(at, "hinted") && !dji_entry_next(at, why))
        return false;
    while (dji_entry_is(at, "played"))
        if (!dji_coinjump_play_cells(game, at->value, why) || !dji_entry_next(at, why))
            return false;
    return true;
}

/* Stops at the first line that is no part of the case. */
static bool read_case(dji_lesson *lesson, entry *at, dji_refusal *why)
{
    const char *heads = dji_split_first_word(at->value);
    dji_teams teams = {0};

    if (!dji_entry_number(at->value, "the tails", 1, DJI_MOST_IN_A_TEAM, &teams.tails, why) ||
        !dji_entry_number(heads, "the heads", 1, DJI_MOST_IN_A_TEAM, &teams.heads, why))
        return false;
    if (dji_lesson_find(lesson, teams) >= 0)
        return dji_refuse(why, "the case of %s is given twice", dji_word_teams(teams).text);
    if (!dji_lesson_turn_to(lesson, teams, why) || !dji_entry_next(at, why))
        return false;
    for (int moves = 0; dji_entry_is(at, "prediction");) {
        if (!dji_entry_number(at->value, "a prediction", 1, DJI_MOST_PREDICTED, &moves, why) ||
            !dji_entry_next(at, why))
            return false;
        dji_case_add_prediction(&lesson->cases[lesson->at], moves);
    }
    return (!dji_entry_is(at, "moves") || read_result(&lesson->cases[lesson->at], at, why)) &&
           read_game(dji_lesson_case(lesson)->game, at, why);
}

/* A line with a number, which need not be there. */
static bool read_number(entry *at, const char *name, int least, int most, int *number,
                        dji_refusal *why)
{
    return !dji_entry_is(at, name) ||
           (dji_entry_number(at->value, name, least, most, number, why) && dji_entry_next(at, why));
}

static bool read_lesson(dji_lesson *lesson, entry *at, dji_refusal *why)
{
    if (!dji_entry_read_heading(at, "lesson", "lesson", LESSON_VERSION, why) ||
        !dji_entry_next(at, why) || !read_number(at, "table", 1, INT_MAX / 2, &lesson->number, why))
        return false;
    if (dji_entry_is(at, "name") &&
        !(dji_read_name(at->value, lesson->name, why) && dji_entry_next(at, why)))
        return false;
    if (!dji_entry_is(at, "case"))
        return dji_entry_refuse(at, why);
    while (dji_entry_is(at, "case"))
        if (!read_case(lesson, at, why))
            return false;
    if (!dji_entry_is(at, "at"))
        return dji_entry_refuse(at, why);
    if (!dji_entry_number(at->value, "the case in hand", 1, lesson->count, &lesson->at, why) ||
        !dji_entry_next(at, why))
        return false;
    lesson->at--;
    if (dji_entry_is(at, "rule") &&
        !(dji_lesson_keep_rule(lesson, at->value, why) && dji_entry_next(at, why)))
        return false;
    int most_nudges = 0;
    while (dji_lesson_nudge(most_nudges) != NULL)
        most_nudges++;
    return read_number(at, "nudges", 0, most_nudges, &lesson->nudges, why) &&
           dji_entry_read_end(at, why);
}

bool dji_lesson_read(dji_lesson *lesson, const char *text, size_t size, dji_refusal *why)
{
    entry at = {.rest = {text, text + size}};
    dji_refusal cause;

    lesson->number = 1;
    return read_lesson(lesson, &at, &cause) || dji_entry_locate(&at, &cause, why);
}
