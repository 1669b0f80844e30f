/* Works out a formula in m and n as a pupil writes it, in exact fractions. */
#ifndef DJ_LIB_COINJUMP_LESSON_FORMULA_H
#define DJ_LIB_COINJUMP_LESSON_FORMULA_H

#include <core/rules.h>

#include <stdint.h>

/* In lowest terms, with the sign on top. A bottom of 0 stands for no value: the result of dividing
 * by zero, of a power that is not whole, or of a number too large to hold. */
typedef struct fraction {
    int64_t top, bottom;
} fraction;

typedef struct formula_result {
    fraction value;
    bool has_m, has_n;
} formula_result;

/* Fails only if the text is no formula, so for all m and n alike.
 * Pre: the text is short, since each bracket is a recursion. */
bool dji_formula_evaluate(const char *text, int m, int n, formula_result *result, dji_refusal *why);

#endif
