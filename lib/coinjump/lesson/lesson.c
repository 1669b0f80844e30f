/* The course of the lesson: its cases, the predictions and the results. */
#include "lesson.h"

#include "coinjump/one_gap.h"

#include <core/coinjump_advice.h>
#include <core/echo.h>
#include <core/words.h>

#include <assert.h>
#include <string.h>

/* One team grows while the other stays as it is, so that the effect of each can be seen. */
static const dji_teams unequal_teams[] = {{1, 2}, {1, 3}, {2, 3}, {2, 4}, {3, 4}};
enum { UNEQUAL_CASES = sizeof unequal_teams / sizeof *unequal_teams };

dji_tally dji_teams_answer(dji_teams teams)
{
    const int length = teams.tails + 1 + teams.heads;
    char cells[DJ_MAX_ROW_LENGTH];
    dj_row row;

    assert(teams.tails > 0 && teams.heads > 0 && length <= DJ_MAX_ROW_LENGTH);
    memset(cells, DJ_HEAD, (size_t)length);
    memset(cells, DJ_TAIL, (size_t)teams.tails);
    cells[teams.tails] = DJ_GAP;
    dji_row_set(&row, cells, length, DJ_JUMP_ANY);
    return dji_tally_of(dji_one_gap_length(&row), row.distance);
}

void dji_lesson_start(dji_lesson *lesson, dji_lesson_settings settings)
{
    assert(settings.up_to >= DJI_LESSON_LEAST_UP_TO && settings.up_to <= DJI_LESSON_MOST_UP_TO);
    *lesson = (dji_lesson){.settings = settings, .cases = {{.teams = {1, 1}}}, .count = 1};
}

const dji_case *dji_lesson_case(const dji_lesson *lesson)
{
    return &lesson->cases[lesson->at];
}

dji_coinjump_game *dji_lesson_new_game(const dji_lesson *lesson, dji_refusal *why)
{
    const dji_teams teams = dji_lesson_case(lesson)->teams;
    dj_row *start = dji_row_from_counts(teams.tails, teams.heads, 1, DJ_JUMP_ANY, why);

    return start != NULL ? dji_coinjump_new(start, false, why) : NULL;
}

bool dji_lesson_awaits_prediction(const dji_lesson *lesson)
{
    return dji_lesson_case(lesson)->prediction == 0;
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
    lesson->cases[lesson->at].prediction = (int)moves;
    return true;
}

bool dji_lesson_note_game(dji_lesson *lesson, const dji_record *game)
{
    dji_case *in_hand = &lesson->cases[lesson->at];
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

bool dji_lesson_turn_to(dji_lesson *lesson, dji_teams teams, dji_refusal *why)
{
    const int found = dji_lesson_find(lesson, teams);

    assert(teams.tails <= DJI_MOST_IN_A_TEAM && teams.heads <= DJI_MOST_IN_A_TEAM);
    if (found < 0 && lesson->count == DJI_LESSON_MOST_CASES)
        return dji_refuse(why, "the table is full: it holds %d cases", DJI_LESSON_MOST_CASES);
    lesson->at = found >= 0 ? found : lesson->count++;
    if (found < 0)
        lesson->cases[lesson->at] = (dji_case){.teams = teams};
    return true;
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

bool dji_lesson_back(dji_lesson *lesson, dji_refusal *why)
{
    if (lesson->at == 0)
        return dji_refuse(why, "this is the first case");
    lesson->at--;
    return true;
}

bool dji_lesson_allows_help(const dji_lesson *lesson, dji_refusal *why)
{
    return lesson->settings.hints ||
           dji_refuse(why, "there are no hints in this lesson, but you can undo or restart");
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

dji_phrase dji_word_lesson_result(const dji_lesson *lesson, const dji_record *game)
{
    const int moves = dji_tally_played(game).moves;
    const int prediction = dji_lesson_case(lesson)->prediction;

    if (prediction == moves)
        return dji_phrase_of("%s, as you predicted.", dji_word_solved(game).text);
    return dji_phrase_of("%s. You predicted %d.", dji_word_solved(game).text, prediction);
}
