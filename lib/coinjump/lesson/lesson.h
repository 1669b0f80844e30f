/* What the files of the lesson share. */
#ifndef DJ_LIB_COINJUMP_LESSON_LESSON_H
#define DJ_LIB_COINJUMP_LESSON_LESSON_H

#include <core/lesson.h>

/* The row of the table that has these teams, or -1. */
int dji_lesson_find(const dji_lesson *lesson, dji_teams teams);

/* Adds a prediction after those that a case has, unless it is one of them or there is no room. */
void dji_case_add_prediction(dji_case *which, int moves);

/* Whether a case has an unfinished game with anything in it to keep. */
bool dji_case_is_under_way(const dji_case *which);

/* What the lesson's rule gives, such as "15" or "7/2"; "?" if it has no value, and "" if it is a
 * rule for equal teams and these are not. */
dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams);

/* --- Works out a formula in m and n as a pupil writes it, in exact fractions --- */

/* In lowest terms, with the sign on top. A bottom of 0 stands for no value: the result of dividing
 * by zero, of a power that is not whole, or of a number too large to hold. */
typedef struct fraction {
    int64_t top, bottom;
} fraction;

typedef struct formula_result {
    fraction value;
    bool has_both_letters;
} formula_result;

/* Fails only if the text is no formula, so for all m and n alike.
 * Pre: the text is short, since each bracket is a recursion. */
bool dji_formula_evaluate(const char *text, int m, int n, formula_result *result, dji_refusal *why);

#endif
