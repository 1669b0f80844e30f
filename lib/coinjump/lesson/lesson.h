/* What the files of the lesson share. */
#ifndef DJ_LIB_COINJUMP_LESSON_LESSON_H
#define DJ_LIB_COINJUMP_LESSON_LESSON_H

#include <core/lesson.h>

/* The row of the table that has these teams, or -1. */
int dji_lesson_find(const dji_lesson *lesson, dji_teams teams);

/* Whether a case has an unfinished game with anything in it to keep. */
bool dji_case_is_under_way(const dji_case *which);

/* As dji_lesson_set_rule, but at any point of the lesson. */
bool dji_lesson_keep_rule(dji_lesson *lesson, const char *typed, dji_refusal *why);

/* What the lesson's rule gives, such as "15" or "7/2"; "?" if it has no value, and "" if it is a
 * rule for equal teams and these are not. */
dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams);

#endif
