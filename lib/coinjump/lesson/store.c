/* The lesson as stored text, whose format is in docs/classroom.md, and as CSV. */
#include "lesson.h"

#include "game/entry.h"

#include <core/echo.h>
#include <core/words.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LESSON_VERSION = 1 };

static const char *const help_names[] = {
    [DJI_HELP_NONE] = "none", [DJI_HELP_HINT] = "hint", [DJI_HELP_SHOWN] = "shown"};

static void append(dji_lesson_text *out, dji_phrase more)
{
    const size_t length = strlen(out->text);

    snprintf(out->text + length, sizeof out->text - length, "%s", more.text);
}

dji_lesson_text dji_lesson_csv(const dji_lesson *lesson)
{
    dji_lesson_text out = {DJI_LESSON_CSV_HEADING "\n"};

    for (int row = 0; row < lesson->count; row++) {
        const dji_case *each = &lesson->cases[row];
        const dji_tally made = dji_teams_answer(each->teams);
        append(&out, dji_phrase_of("%d,%d,%s,", each->teams.tails, each->teams.heads,
                                   dji_lesson_cell(lesson, row, DJI_COLUMN_PREDICTION).text));
        append(&out, each->solved ? dji_phrase_of("%d,%d,%d,%s\n", made.moves, made.slides,
                                                  made.jumps, help_names[each->help])
                                  : dji_phrase_of(",,,\n"));
    }
    return out;
}

dji_lesson_text dji_lesson_write(const dji_lesson *lesson)
{
    dji_lesson_text out = {""};

    append(&out, dji_phrase_of("dropjump lesson %d\n", LESSON_VERSION));
    for (int row = 0; row < lesson->count; row++) {
        const dji_case *each = &lesson->cases[row];
        append(&out, dji_phrase_of("case %d %d\n", each->teams.tails, each->teams.heads));
        if (each->prediction != 0)
            append(&out, dji_phrase_of("prediction %d\n", each->prediction));
        if (each->solved)
            append(&out, dji_phrase_of("moves %d\nhelp %s\n", dji_teams_answer(each->teams).moves,
                                       help_names[each->help]));
    }
    append(&out, dji_phrase_of("at %d\n", lesson->at + 1));
    if (lesson->rule[0] != '\0')
        append(&out, dji_phrase_of("rule %s\n", lesson->rule));
    append(&out, dji_phrase_of("end\n"));
    return out;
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
    if (dji_entry_is(at, "prediction") &&
        !(dji_lesson_predict(lesson, at->value, why) && dji_entry_next(at, why)))
        return false;
    return !dji_entry_is(at, "moves") || read_result(&lesson->cases[lesson->at], at, why);
}

static bool read_lesson(dji_lesson *lesson, entry *at, dji_refusal *why)
{
    if (!dji_entry_read_heading(at, "lesson", "lesson", LESSON_VERSION, why) ||
        !dji_entry_expect(at, "case", why))
        return false;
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
    return dji_entry_read_end(at, why);
}

bool dji_lesson_read_lines(dji_lesson *lesson, dji_line_source source, void *context,
                           dji_refusal *why)
{
    entry at = {.source = source, .context = context};
    dji_lesson read = {.settings = lesson->settings};
    dji_refusal cause;

    if (!read_lesson(&read, &at, &cause))
        return dji_entry_locate(&at, &cause, why);
    *lesson = read;
    return true;
}

bool dji_lesson_read(dji_lesson *lesson, const char *text, size_t size, dji_refusal *why)
{
    return dji_lesson_read_lines(lesson, dji_buffer_next_line, &(text_buffer){text, size}, why);
}

bool dji_lesson_is_recognised(dji_line_source source, void *context)
{
    return dji_entry_is_of_kind(source, context, "lesson");
}
