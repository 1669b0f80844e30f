/* The Coin Jump lesson. The page holds it as its text, and the game in hand as a save. */
#include "game.h"

#include <core/lesson.h>
#include <core/words.h>

#include <string.h>

static bool read_lesson(dji_lesson *lesson, const char *link, const char *text, dji_refusal *why)
{
    const char *const typed = field_or(link, "up-to", NULL);
    int64_t up_to = DJI_LESSON_USUAL_UP_TO;
    if (typed && dji_parse_integer(typed, DJI_LESSON_LEAST_UP_TO, DJI_LESSON_MOST_UP_TO, &up_to) !=
                     DJI_NUMBER_OK)
        return dji_refuse(why, "up-to must be a number from %d to %d", DJI_LESSON_LEAST_UP_TO,
                          DJI_LESSON_MOST_UP_TO);
    const bool hints = strcmp(field_or(link, "hints", ""), dji_off_on[true]) == 0;
    dji_lesson_start(lesson, (dji_lesson_settings){(int)up_to, hints});
    return !*text || dji_lesson_read(lesson, text, strlen(text), why);
}

/* Another tab may have turned to another case since this game began. */
static bool note_game(dji_lesson *lesson, const dji_record *record, dji_refusal *why)
{
    const dj_row *const start = dji_coinjump_of(record)->start;
    const dji_teams teams = {dji_row_count(start, DJ_TAIL), dji_row_count(start, DJ_HEAD)};
    if (!dji_lesson_turn_to(lesson, teams, why))
        return false;
    dji_lesson_note_game(lesson, record);
    return true;
}

static bool perform(dji_lesson *lesson, const char *action, const char *typed, dji_refusal *why)
{
    if (strcmp(action, "predict") == 0)
        return dji_lesson_predict(lesson, typed, why);
    if (strcmp(action, "rule") == 0)
        return dji_lesson_set_rule(lesson, typed, why);
    if (strcmp(action, "next") == 0)
        return dji_lesson_next(lesson, why);
    if (strcmp(action, "back") == 0)
        return dji_lesson_back(lesson, why);
    if (strcmp(action, "test") == 0 && lesson->rule[0] && !dji_lesson_check_rule(lesson).holds)
        return dji_lesson_turn_to(lesson, dji_lesson_check_rule(lesson).failure, why);
    return true;
}

static void put_table(const dji_lesson *lesson)
{
    begin_array("headings");
    for (int column = 0; column < dji_lesson_columns(lesson); column++)
        put_text(NULL, dji_lesson_heading((dji_lesson_column)column));
    end_array();
    begin_array("table");
    for (int row = 0; row < lesson->count; row++) {
        begin_array(NULL);
        for (int column = 0; column < dji_lesson_columns(lesson); column++)
            put_text(NULL, dji_lesson_cell(lesson, row, (dji_lesson_column)column).text);
        end_array();
    }
    end_array();
    put_number("at", lesson->at);
    put_text("footnote", dji_lesson_footnote(lesson));
    put_text("csv", dji_lesson_csv(lesson).text);
}

static void put_rule(const dji_lesson *lesson)
{
    dji_refusal why;
    put_text("rule", lesson->rule);
    put_text("ruleWaits", dji_lesson_allows_rule(lesson, &why) ? "" : why.text);
    if (!lesson->rule[0])
        return;
    const dji_rule_verdict verdict = dji_lesson_check_rule(lesson);
    begin_object("verdict");
    put_bool("holds", verdict.holds);
    put_text("text", verdict.words.text);
    put_text("unplayed",
             !verdict.holds && verdict.is_unplayed ? dji_word_teams(verdict.failure).text : "");
    end_object();
}

static void put_lesson(const dji_lesson *lesson, dji_record *record)
{
    put_text("text", dji_lesson_write(lesson).text);
    put_bool("allowsHelp", lesson->settings.hints);
    put_bool("hasNext", dji_lesson_has_next(lesson));
    put_bool("awaitsPrediction", dji_lesson_awaits_prediction(lesson));
    put_text("question", dji_word_lesson_question(lesson).text);
    put_text("result", dj_row_distance(dji_coinjump_of(record)->row) == 0
                           ? dji_word_lesson_result(lesson, record).text
                           : "");
    put_table(lesson);
    put_rule(lesson);
    begin_object("game");
    put_game(record);
    end_object();
}

/* Either text may be "", for a new one. */
CALL(lesson, const char *link, const char *text, const char *save, const char *action,
     const char *typed)
{
    dji_lesson lesson = {0};
    dji_refusal why;
    dji_record *record = *save ? read_save(save) : NULL;
    bool done =
        read_lesson(&lesson, link, text, &why) && (!record || note_game(&lesson, record, &why));
    const int at = lesson.at;
    done = done && perform(&lesson, action, typed, &why);
    if (done && (!record || lesson.at != at)) {
        dji_record_free(record);
        record = dji_record_new(&dji_coinjump_rules, dji_lesson_new_game(&lesson, &why), &why);
        done = record != NULL;
    }
    if (is_allowed(done, &why))
        put_lesson(&lesson, record);
    dji_record_free(record);
}

/* All the cases of a lesson, and what is said to open it. */
CALL(lesson_plan, const char *link)
{
    dji_lesson lesson = {0};
    dji_refusal why;
    if (!is_allowed(read_lesson(&lesson, link, "", &why), &why))
        return;
    while (dji_lesson_next(&lesson, &why))
        continue;
    put_table(&lesson);
    put_number("upTo", lesson.settings.up_to);
    put_number("least", DJI_LESSON_LEAST_UP_TO);
    put_number("most", DJI_LESSON_MOST_UP_TO);
    put_text("opening", DJI_LESSON_WORDS);
    put_text("task", DJI_LESSON_TASK_WORDS);
    put_text("ruleHelp", DJI_RULE_WORDS);
}
