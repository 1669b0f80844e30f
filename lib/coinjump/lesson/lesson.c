/* The course of the lesson: its cases, the predictions and the results. */
#include "lesson.h"

#include <core/coinjump_advice.h>
#include <core/echo.h>
#include <core/span.h>

#include <assert.h>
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

void dji_lesson_free(dji_lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        dji_record_free(lesson->cases[i].game);
    lesson->count = 0;
}

const dji_case *dji_lesson_case(const dji_lesson *lesson)
{
    return &lesson->cases[lesson->at];
}

bool dji_lesson_awaits_prediction(const dji_lesson *lesson)
{
    return dji_lesson_case(lesson)->predictions[0] == 0;
}

void dji_case_add_prediction(dji_case *which, int moves)
{
    int i = 0;

    while (i < DJI_MOST_PREDICTIONS && which->predictions[i] && which->predictions[i] != moves)
        i++;
    if (i < DJI_MOST_PREDICTIONS)
        which->predictions[i] = moves;
}

bool dji_lesson_predict(dji_lesson *lesson, const char *typed, dji_refusal *why)
{
    int64_t moves = 0;

    if (!dji_lesson_awaits_prediction(lesson))
        return dji_refuse(why, "you have made your prediction for this case");
    if (typed[0] == '\0')
        return dji_refuse(why, "type a number first: any guess will do");
    if (dji_parse_integer(typed, 1, DJI_MOST_PREDICTED, &moves) != DJI_NUMBER_OK)
        return dji_refuse(why, "a prediction is a whole number from 1 to %d, not \"%s\"",
                          DJI_MOST_PREDICTED, dji_echo(typed).text);
    lesson->cases[lesson->at].predictions[0] = (int)moves;
    return true;
}

bool dji_lesson_note_game(dji_lesson *lesson)
{
    dji_case *in_hand = &lesson->cases[lesson->at];
    const dji_record *game = in_hand->game;
    const dji_help help = dji_coinjump_help(game);

    if (dj_row_distance(dji_coinjump_of(game)->row) > 0 ||
        (in_hand->solved && in_hand->help <= help))
        return false;
    assert(dji_tally_played(game).moves == dji_teams_answer(in_hand->teams).moves);
    in_hand->solved = true;
    in_hand->help = help;
    return true;
}

int dji_lesson_find(const dji_lesson *lesson, dji_teams teams)
{
    for (int i = 0; i < lesson->count; i++)
        if (lesson->cases[i].teams.tails == teams.tails &&
            lesson->cases[i].teams.heads == teams.heads)
            return i;
    return -1;
}

static dji_record *new_game(dji_teams teams, dji_refusal *why)
{
    dj_row *start = dji_row_from_counts(teams.tails, teams.heads, 1, DJ_JUMP_ANY, why);

    return dji_record_new(&dji_coinjump_rules,
                          start != NULL ? dji_coinjump_new(start, false, why) : NULL, why);
}

bool dji_lesson_turn_to(dji_lesson *lesson, dji_teams teams, dji_refusal *why)
{
    const int found = dji_lesson_find(lesson, teams);
    dji_case *left = &lesson->cases[lesson->at];
    dji_case next = found >= 0 ? lesson->cases[found] : (dji_case){.teams = teams};

    assert(teams.tails <= DJI_MOST_IN_A_TEAM && teams.heads <= DJI_MOST_IN_A_TEAM);
    if (found < 0 && lesson->count == DJI_LESSON_MOST_CASES)
        return dji_refuse(why, "the table is full: it holds %d cases", DJI_LESSON_MOST_CASES);
    if (next.game == NULL && (next.game = new_game(teams, why)) == NULL)
        return false;
    if (lesson->count > 0 && left->game != next.game && !dji_case_is_under_way(left)) {
        dji_record_free(left->game);
        left->game = NULL;
    }
    lesson->at = found >= 0 ? found : lesson->count++;
    lesson->cases[lesson->at] = next;
    return true;
}

bool dji_case_is_under_way(const dji_case *which)
{
    const dji_record *game = which->game;

    return game != NULL && dj_row_distance(dji_coinjump_of(game)->row) > 0 &&
           (game->played > 0 || dji_coinjump_of(game)->hinted);
}

static void merge_case(dji_case *into, dji_case *other, bool is_in_hand)
{
    for (int i = 0; i < DJI_MOST_PREDICTIONS; i++)
        dji_case_add_prediction(into, other->predictions[i]);
    if (other->solved && (!into->solved || other->help < into->help))
        into->help = other->help;
    into->solved |= other->solved;
    if (is_in_hand)
        return;
    dji_record *older = into->game;
    into->game = other->game;
    other->game = older;
}

void dji_lesson_merge(dji_lesson *lesson, dji_lesson *other, bool takes_rule)
{
    for (dji_case *each = other->cases; each < other->cases + other->count; each++) {
        int found = dji_lesson_find(lesson, each->teams);
        if (found < 0 && lesson->count < DJI_LESSON_MOST_CASES)
            lesson->cases[found = lesson->count++] = (dji_case){.teams = each->teams};
        if (found >= 0)
            merge_case(&lesson->cases[found], each, found == lesson->at);
    }
    if (takes_rule && other->rule[0] != '\0')
        memcpy(lesson->rule, other->rule, sizeof lesson->rule);
    if (other->nudges > lesson->nudges)
        lesson->nudges = other->nudges;
}

/* The case after this one in the table, or else the first of the plan that the table lacks. */
static bool find_next(const dji_lesson *lesson, dji_teams *next)
{
    const int up_to = lesson->settings.up_to;

    if (lesson->at + 1 < lesson->count) {
        *next = lesson->cases[lesson->at + 1].teams;
        return true;
    }
    for (int i = 0; i < up_to + UNEQUAL_CASES; i++) {
        *next = i < up_to ? (dji_teams){i + 1, i + 1} : unequal_teams[i - up_to];
        if ((i < up_to || next->tails < up_to) && dji_lesson_find(lesson, *next) < 0)
            return true;
    }
    return false;
}

bool dji_lesson_has_next(const dji_lesson *lesson)
{
    return find_next(lesson, &(dji_teams){0});
}

bool dji_lesson_next(dji_lesson *lesson, dji_refusal *why)
{
    dji_teams next = {0};

    return find_next(lesson, &next) ? dji_lesson_turn_to(lesson, next, why)
                                    : dji_refuse(why, "this is the last case");
}

dji_phrase dji_word_teams(dji_teams teams)
{
    return dji_phrase_of("%s and %s", dji_word_count(teams.tails, "tail").text,
                         dji_word_count(teams.heads, "head").text);
}

dji_phrase dji_word_lesson_question(const dji_lesson *lesson)
{
    return dji_phrase_of("How many moves will it take to swap %s?",
                         dji_word_teams(dji_lesson_case(lesson)->teams).text);
}

dji_phrase dji_word_lesson_result(const dji_lesson *lesson)
{
    const dji_record *game = dji_lesson_case(lesson)->game;
    const int moves = dji_tally_played(game).moves;
    const int prediction = dji_lesson_case(lesson)->predictions[0];

    if (prediction == moves)
        return dji_phrase_of("%s, as you predicted.", dji_word_solved(game).text);
    return dji_phrase_of("%s. You predicted %d.", dji_word_solved(game).text, prediction);
}

/* --- The cells of the pupil's table --- */

int dji_lesson_columns(const dji_lesson *lesson)
{
    return DJI_COLUMN_RULE + (lesson->rule[0] != '\0');
}

const char *dji_lesson_heading(dji_lesson_column column)
{
    static const char *const headings[] = {"Coins",  "Prediction", "Moves",
                                           "Slides", "Jumps",      "Your rule"};

    return headings[column];
}

dji_phrase dji_lesson_cell(const dji_lesson *lesson, int row, dji_lesson_column column)
{
    assert(row >= 0 && row < lesson->count && (int)column < dji_lesson_columns(lesson));
    const dji_case *shown = &lesson->cases[row];
    const dji_tally made = shown->solved ? dji_teams_answer(shown->teams) : (dji_tally){0};
    const int numbers[] = {[DJI_COLUMN_PREDICTION] = shown->predictions[0],
                           [DJI_COLUMN_MOVES] = made.moves,
                           [DJI_COLUMN_SLIDES] = made.slides,
                           [DJI_COLUMN_JUMPS] = made.jumps};

    if (column == DJI_COLUMN_COINS)
        return dji_phrase_of("%d+%d", shown->teams.tails, shown->teams.heads);
    if (column == DJI_COLUMN_RULE)
        return dji_lesson_rule_value(lesson, shown->teams);
    if (numbers[column] == 0)
        return (dji_phrase){0};

    const bool is_starred = column == DJI_COLUMN_MOVES && shown->help != DJI_HELP_NONE;
    dji_phrase cell = dji_phrase_of("%d%s", numbers[column], is_starred ? "*" : "");
    for (int i = 1; column == DJI_COLUMN_PREDICTION && i < DJI_MOST_PREDICTIONS; i++)
        if (shown->predictions[i] != 0)
            dji_phrase_add(&cell, ", %d", shown->predictions[i]);
    return cell;
}

const char *dji_lesson_footnote(const dji_lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        if (lesson->cases[i].help != DJI_HELP_NONE)
            return "* with help";
    return "";
}
