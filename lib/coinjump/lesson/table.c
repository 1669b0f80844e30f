/* The cells of the pupil's table. */
#include "lesson.h"

#include <assert.h>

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
    const int numbers[] = {[DJI_COLUMN_PREDICTION] = shown->prediction,
                           [DJI_COLUMN_MOVES] = made.moves,
                           [DJI_COLUMN_SLIDES] = made.slides,
                           [DJI_COLUMN_JUMPS] = made.jumps};

    if (column == DJI_COLUMN_COINS)
        return dji_phrase_of("%d+%d", shown->teams.tails, shown->teams.heads);
    if (column == DJI_COLUMN_RULE)
        return dji_lesson_rule_value(lesson, shown->teams);
    if (numbers[column] == 0)
        return (dji_phrase){0};
    return dji_phrase_of("%d%s", numbers[column],
                         column == DJI_COLUMN_MOVES && shown->help != DJI_HELP_NONE ? "*" : "");
}

const char *dji_lesson_footnote(const dji_lesson *lesson)
{
    for (int i = 0; i < lesson->count; i++)
        if (lesson->cases[i].help != DJI_HELP_NONE)
            return "* with help";
    return "";
}
