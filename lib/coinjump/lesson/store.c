/* The lesson as stored text, whose format is in docs/stored-formats.md, and as CSV. */
#include "game/entry.h"

#include <core/lesson.h>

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
    if (dji_coinjump_of(game)->hinted)
        dji_print(out, "hinted\n");
    for (size_t first = 0; first < game->played; first += MOVES_IN_A_LINE) {
        dji_print(out, "played ");
        dji_coinjump_write_cells(game, first, MOVES_IN_A_LINE, out);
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

/* Takes a line with a number, if it is there. */
static bool take_number(entry *at, const char *name, int least, int most, int *number)
{
    return dji_entry_take(at, name) &&
           dji_entry_number(at->value, name, least, most, number, &at->why);
}

/* A count that no game could have given is refused, without saying which one could. */
static void read_result(dji_case *into, int moves, entry *at)
{
    if (moves != dji_teams_answer(into->teams).moves)
        dji_refuse(&at->why, "no game of %s has %d moves", dji_word_teams(into->teams).text, moves);
    if (!dji_entry_expect(at, "help"))
        return;
    into->solved = true;
    for (into->help = DJI_HELP_NONE; into->help <= DJI_HELP_SHOWN; into->help++)
        if (strcasecmp(at->value, help_names[into->help]) == 0)
            return;
    dji_refuse(&at->why, "help must be none, hint or shown, not \"%s\"", dji_echo(at->value).text);
}

static bool begin_case(dji_lesson *lesson, char *tails, dji_refusal *why)
{
    const char *heads = dji_split_first_word(tails);
    dji_teams teams = {0};

    if (!dji_entry_number(tails, "the tails", 1, DJI_MOST_IN_A_TEAM, &teams.tails, why) ||
        !dji_entry_number(heads, "the heads", 1, DJI_MOST_IN_A_TEAM, &teams.heads, why))
        return false;
    if (dji_lesson_find(lesson, teams) >= 0)
        return dji_refuse(why, "the case of %s is given twice", dji_word_teams(teams).text);
    return dji_lesson_turn_to(lesson, teams, why);
}

static void read_case(dji_case *into, entry *at)
{
    int moves = 0;

    while (take_number(at, "prediction", 1, DJI_MOST_PREDICTED, &moves))
        dji_case_add_prediction(into, moves);
    if (take_number(at, "moves", 1, DJI_MOST_PREDICTED, &moves))
        read_result(into, moves, at);
    dji_coinjump_of(into->game)->hinted = dji_entry_take(at, "hinted");
    while (dji_entry_take(at, "played"))
        dji_coinjump_play_cells(into->game, at->value, &at->why);
}

bool dji_lesson_read(dji_lesson *lesson, const char *text, size_t size, dji_refusal *why)
{
    entry at;

    lesson->number = 1;
    dji_entry_open(&at, text, size, "lesson", "lesson", LESSON_VERSION);
    take_number(&at, "table", 1, INT_MAX / 2, &lesson->number);
    if (dji_entry_take(&at, "name"))
        dji_read_name(at.value, lesson->name, &at.why);
    for (bool has_case = dji_entry_expect(&at, "case"); has_case;
         has_case = dji_entry_take(&at, "case"))
        if (begin_case(lesson, at.value, &at.why))
            read_case(&lesson->cases[lesson->at], &at);
    if (dji_entry_expect(&at, "at") &&
        dji_entry_number(at.value, "the case in hand", 1, lesson->count, &lesson->at, &at.why))
        lesson->at--;
    if (dji_entry_take(&at, "rule"))
        dji_lesson_set_rule(lesson, at.value, &at.why);
    take_number(&at, "nudges", 0, DJI_NUDGES, &lesson->nudges);
    return dji_entry_close(&at, why);
}
