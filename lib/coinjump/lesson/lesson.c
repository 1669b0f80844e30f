/* The course of the lesson: its cases, the predictions and the results. */
#include <core/lesson.h>

#include <string.h>

/* One team grows while the other stays as it is, so that the effect of each can be seen. */
static const dji_teams unequal_teams[] = {{1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 4}};
enum { UNEQUAL_CASES = sizeof unequal_teams / sizeof *unequal_teams };

dji_tally dji_teams_answer(dji_teams teams)
{
    const int slides = teams.tails + teams.heads;
    const int jumps = teams.tails * teams.heads;

    return (dji_tally){slides + jumps, slides, jumps};
}

dji_phrase dji_word_teams(dji_teams teams)
{
    return dji_phrase_of("%s and %s", dji_word_count(teams.tails, "tail").text,
                         dji_word_count(teams.heads, "head").text);
}

void dji_lesson_free(dji_lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        dji_record_free(lesson->cases[i].game);
    lesson->count = 0;
}

bool dji_lesson_is_begun(const dji_lesson *lesson)
{
    return lesson->count > 1 || lesson->cases[0].predictions[0] != 0;
}

int dji_lesson_find(const dji_lesson *lesson, dji_teams teams)
{
    for (int i = 0; i < lesson->count; i++)
        if (lesson->cases[i].teams.tails == teams.tails &&
            lesson->cases[i].teams.heads == teams.heads)
            return i;
    return -1;
}

dji_teams dji_lesson_next(const dji_lesson *lesson)
{
    const int up_to = lesson->up_to;

    if (lesson->at + 1 < lesson->count)
        return lesson->cases[lesson->at + 1].teams;
    for (int i = 0; i < up_to + UNEQUAL_CASES; i++) {
        const dji_teams next = i < up_to ? (dji_teams){i + 1, i + 1} : unequal_teams[i - up_to];
        if ((i < up_to || next.tails < up_to) && dji_lesson_find(lesson, next) < 0)
            return next;
    }
    return (dji_teams){0};
}

bool dji_case_is_under_way(const dji_case *which)
{
    const dji_record *game = which->game;

    return game != NULL && dji_coinjump_of(game)->row.distance > 0 &&
           (game->played > 0 || dji_coinjump_of(game)->hinted);
}

/* The row of these teams, which is added if the table lacks it; or -1 if that is full. */
static int find_or_add(dji_lesson *lesson, dji_teams teams)
{
    int found = dji_lesson_find(lesson, teams);

    if (found < 0 && lesson->count < DJI_LESSON_MOST_CASES)
        lesson->cases[found = lesson->count++] = (dji_case){.teams = teams};
    return found;
}

bool dji_lesson_turn_to(dji_lesson *lesson, dji_teams teams, dji_refusal *why)
{
    const int found = find_or_add(lesson, teams);
    if (found < 0)
        return dji_refuse(why, "the table is full: it holds %d cases", DJI_LESSON_MOST_CASES);

    dji_case *left = &lesson->cases[lesson->at];
    dji_case *next = &lesson->cases[found];
    if (next->game == NULL)
        next->game = dji_coinjump_new(
            dji_row_from_counts(teams.tails, teams.heads, 1, DJ_JUMP_ANY, why), why);
    if (next->game == NULL)
        return false;
    if (left != next && !dji_case_is_under_way(left)) {
        dji_record_free(left->game);
        left->game = NULL;
    }
    lesson->at = found;
    return true;
}

void dji_case_add_prediction(dji_case *which, int moves)
{
    int i = 0;

    while (i < DJI_MOST_PREDICTIONS && which->predictions[i] && which->predictions[i] != moves)
        i++;
    if (i < DJI_MOST_PREDICTIONS)
        which->predictions[i] = moves;
}

/* Returns whether it is the first result, or one with less help. */
static bool add_result(dji_case *which, dji_help help)
{
    const bool is_news = !which->solved || help < which->help;

    which->solved = true;
    which->help = is_news ? help : which->help;
    return is_news;
}

bool dji_lesson_note_game(dji_lesson *lesson)
{
    dji_case *in_hand = &lesson->cases[lesson->at];

    return dji_coinjump_of(in_hand->game)->row.distance == 0 &&
           add_result(in_hand, dji_coinjump_help(in_hand->game));
}

void dji_lesson_merge(dji_lesson *lesson, dji_lesson *other, bool takes_rule)
{
    for (dji_case *each = other->cases; each < other->cases + other->count; each++) {
        const int found = find_or_add(lesson, each->teams);
        if (found < 0)
            continue;
        dji_case *into = &lesson->cases[found];
        for (int i = 0; i < DJI_MOST_PREDICTIONS; i++)
            dji_case_add_prediction(into, each->predictions[i]);
        if (each->solved)
            add_result(into, each->help);
        if (found != lesson->at) {
            dji_record_free(into->game);
            into->game = each->game;
            each->game = NULL;
        }
    }
    if (takes_rule && other->rule[0] != '\0')
        memcpy(lesson->rule, other->rule, sizeof lesson->rule);
    if (other->nudges > lesson->nudges)
        lesson->nudges = other->nudges;
}

/* --- The cells of the pupil's table --- */

int dji_lesson_columns(const dji_lesson *lesson)
{
    return DJI_COLUMN_RULE + (lesson->rule[0] != '\0');
}

dji_phrase dji_lesson_cell(const dji_lesson *lesson, int row, int column)
{
    static const char *const headings[] = {"Coins",  "Prediction", "Moves",
                                           "Slides", "Jumps",      "Your rule"};
    if (row < 0)
        return dji_phrase_of("%s", headings[column]);

    const dji_case *shown = &lesson->cases[row];
    const dji_tally made = dji_teams_answer(shown->teams);
    dji_phrase cell = {""};
    switch (column) {
    case DJI_COLUMN_COINS:
        return dji_phrase_of("%d+%d", shown->teams.tails, shown->teams.heads);
    case DJI_COLUMN_PREDICTION:
        for (int i = 0; i < DJI_MOST_PREDICTIONS && shown->predictions[i] != 0; i++)
            dji_phrase_add(&cell, "%s%d", i > 0 ? ", " : "", shown->predictions[i]);
        return cell;
    case DJI_COLUMN_RULE:
        return dji_lesson_rule_value(lesson, shown->teams);
    case DJI_COLUMN_MOVES:
        cell = dji_phrase_of("%d%s", made.moves, shown->help != DJI_HELP_NONE ? "*" : "");
        break;
    default:
        cell = dji_phrase_of("%d", column == DJI_COLUMN_SLIDES ? made.slides : made.jumps);
    }
    return shown->solved ? cell : (dji_phrase){""};
}

const char *dji_lesson_footnote(const dji_lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        if (lesson->cases[i].help != DJI_HELP_NONE)
            return "* with help";
    return "";
}
