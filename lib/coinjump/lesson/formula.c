/* A recursive-descent evaluator:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = signed { ("*" | "x" | "/") signed | power }
 *     signed  = { "+" | "-" } power
 *     power   = atom [ "^" signed | "²" | "³" ]
 *     atom    = number | "m" | "n" | "(" sum ")"
 *
 * In a rule with neither m nor n, pupils mean x as the letter, so it stands for n, or beside y for
 * m. Only just before a digit, as in "2x3", is it still the sign for times.
 *
 * A number cannot follow without a sign: "n2" could mean either 2n or n^2.
 */
#include "lesson.h"

#include <core/echo.h>
#include <core/span.h>

#include <string.h>

static const fraction no_value = {0, 0};

static fraction whole(int64_t number)
{
    return (fraction){number, 1};
}

static fraction reduced(int64_t top, int64_t bottom)
{
    if (bottom == 0 || top == INT64_MIN || bottom == INT64_MIN)
        return no_value;

    int64_t divisor = bottom;
    for (int64_t rest = top % bottom; rest != 0;) { /* Euclid's algorithm */
        const int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if ((divisor < 0) != (bottom < 0))
        divisor = -divisor;
    return (fraction){top / divisor, bottom / divisor};
}

static fraction times(fraction a, fraction b)
{
    fraction product = no_value;

    if (__builtin_mul_overflow(a.top, b.top, &product.top) ||
        __builtin_mul_overflow(a.bottom, b.bottom, &product.bottom))
        return no_value;
    return reduced(product.top, product.bottom);
}

static fraction plus(fraction a, fraction b)
{
    fraction sum = no_value;

    if (__builtin_mul_overflow(a.top, b.bottom, &a.top) ||
        __builtin_mul_overflow(b.top, a.bottom, &b.top) ||
        __builtin_add_overflow(a.top, b.top, &sum.top) ||
        __builtin_mul_overflow(a.bottom, b.bottom, &sum.bottom))
        return no_value;
    return reduced(sum.top, sum.bottom);
}

static fraction inverse(fraction a)
{
    return reduced(a.bottom, a.top);
}

static fraction raised(fraction base, fraction exponent)
{
    fraction result = whole(1);

    if (exponent.bottom != 1 || base.bottom == 0)
        return no_value;
    if (exponent.top < 0)
        base = inverse(base);
    for (int64_t rest = exponent.top; rest != 0; rest /= 2, base = times(base, base))
        if (rest % 2 != 0)
            result = times(result, base);
    return result;
}

typedef struct reader {
    const char *at;
    int m, n;
    const char *letters; /* those for m and for n */
    formula_result *result;
    dji_refusal *why;
} reader;

/* Passes over blanks, and returns the character after them in lower case, and a letter as m or n.
 */
static char peek(reader *in)
{
    in->at += strspn(in->at, DJI_BLANKS);
    const char next = dji_lower_case(*in->at);
    if (next == 'x' && dji_is_digit(in->at[1 + strspn(in->at + 1, DJI_BLANKS)]))
        return next;
    if (next == in->letters[0] || next == in->letters[1])
        return next == in->letters[1] ? 'n' : 'm';
    return next;
}

static bool take(reader *in, const char *symbol)
{
    if (peek(in) != symbol[0] || strncmp(in->at + 1, symbol + 1, strlen(symbol) - 1) != 0)
        return false;
    in->at += strlen(symbol);
    return true;
}

static bool refuse_here(reader *in, const char *wanted)
{
    const char next = peek(in);

    if (next == '\0')
        return dji_refuse(in->why, "the rule stops where %s should come", wanted);
    if (dji_is_letter(next) && !dji_is_one_of(next, "mn"))
        return dji_refuse(in->why, "the letters of a rule are m and n, not %c", *in->at);
    return dji_refuse(in->why, "%s should come before \"%s\"", wanted, dji_echo(in->at).text);
}

static fraction read_number(reader *in)
{
    fraction number = whole(0);

    for (; dji_is_digit(*in->at); in->at++)
        number = plus(times(number, whole(10)), whole(*in->at - '0'));
    if (in->at[0] != '.' || !dji_is_digit(in->at[1]))
        return number;
    for (fraction place = whole(1); dji_is_digit(*++in->at);) {
        place = times(place, (fraction){1, 10});
        number = plus(number, times(place, whole(*in->at - '0')));
    }
    return number;
}

static bool read_sum(reader *in, fraction *value);
static bool read_signed(reader *in, fraction *value);

static bool read_atom(reader *in, fraction *value)
{
    if (take(in, "("))
        return read_sum(in, value) && (take(in, ")") || refuse_here(in, "a closing bracket"));
    if (take(in, "m")) {
        in->result->has_m = true;
        *value = whole(in->m);
    } else if (take(in, "n")) {
        in->result->has_n = true;
        *value = whole(in->n);
    } else if (dji_is_digit(peek(in))) {
        *value = read_number(in);
    } else {
        return refuse_here(in, "a number or a letter");
    }
    return true;
}

static bool read_power(reader *in, fraction *value)
{
    fraction exponent = whole(1);

    if (!read_atom(in, value))
        return false;
    if (take(in, "²"))
        exponent = whole(2);
    else if (take(in, "³"))
        exponent = whole(3);
    else if ((take(in, "^") || take(in, "**")) && !read_signed(in, &exponent))
        return false;
    *value = raised(*value, exponent);
    return true;
}

static bool take_minus(reader *in)
{
    return take(in, "-") || take(in, "−") || take(in, "–"); /* hyphen, minus sign, en dash */
}

static bool read_signed(reader *in, fraction *value)
{
    if (take(in, "+"))
        return read_signed(in, value);
    if (!take_minus(in))
        return read_power(in, value);
    if (!read_signed(in, value))
        return false;
    value->top = -value->top;
    return true;
}

static bool read_product(reader *in, fraction *value)
{
    if (!read_signed(in, value))
        return false;
    for (;;) {
        const bool divides = take(in, "/") || take(in, "÷");
        fraction factor = no_value;
        if (!divides && !take(in, "*") && !take(in, "x") && !take(in, "×") && !take(in, "·") &&
            !dji_is_one_of(peek(in), "mn("))
            return true;
        if (!read_signed(in, &factor))
            return false;
        *value = times(*value, divides ? inverse(factor) : factor);
    }
}

/* A term's own sign says whether it is added or taken away. */
static bool read_sum(reader *in, fraction *value)
{
    *value = whole(0);
    for (;;) {
        fraction term = no_value;
        if (!read_product(in, &term))
            return false;
        *value = plus(*value, term);
        reader ahead = *in;
        if (!take(&ahead, "+") && !take_minus(&ahead))
            return true;
    }
}

bool dji_formula_evaluate(const char *text, int m, int n, formula_result *result, dji_refusal *why)
{
    reader in = {.at = text, .m = m, .n = n, .letters = "mn", .result = result, .why = why};

    if (strpbrk(text, "mnMN") == NULL)
        in.letters = strpbrk(text, "yY") != NULL ? "xy" : "mx";
    *result = (formula_result){0};
    if (!read_sum(&in, &result->value))
        return false;
    if (peek(&in) == ')')
        return dji_refuse(why, "a bracket is closed that was not opened");
    return peek(&in) == '\0' || refuse_here(&in, "a sign such as +, * or ^");
}
