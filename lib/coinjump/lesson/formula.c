/* A recursive-descent evaluator:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = factor { ["*" | "x" | "/"] factor }
 *     factor  = ("+" | "-") factor | atom [ "^" factor | "²" | "³" ]
 *     atom    = number | "m" | "n" | "(" sum ")"
 *
 * In a rule with neither m nor n, pupils mean x as the letter, so it stands for n, or beside y for
 * m. Only just before a digit, as in "2x3", is it still the sign for times.
 *
 * A number cannot follow without a sign: "n2" could mean either 2n or n^2.
 */
#include "lesson.h"

#include <core/span.h>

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

#define MINUS "- − –" /* a hyphen, a minus sign and an en dash */

typedef struct reader {
    const char *at;
    int m, n;
    const char *letters; /* those for m and for n */
    bool has_m, has_n, has_failed;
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

/* Takes any one of some symbols, which have spaces between them. */
static bool take(reader *in, const char *symbols)
{
    const char next = peek(in);

    for (dji_span rest = dji_span_of(symbols); !dji_span_is_empty(rest);) {
        const dji_span symbol = dji_take_until(&rest, ' ');
        const size_t length = dji_span_length(symbol);
        if (next == *symbol.at && strncmp(in->at + 1, symbol.at + 1, length - 1) == 0) {
            in->at += length;
            return true;
        }
    }
    return false;
}

/* Words the first fault, after which there is nothing more to read. */
static fraction miss(reader *in, const char *wanted)
{
    const char next = peek(in);

    if (in->has_failed)
        return no_value;
    if (next == '\0')
        dji_refuse(in->why, "the rule stops where %s should come", wanted);
    else if (dji_is_letter(next) && !dji_is_one_of(next, "mn"))
        dji_refuse(in->why, "the letters of a rule are m and n, not %c", *in->at);
    else
        dji_refuse(in->why, "%s should come before \"%s\"", wanted, dji_echo(in->at).text);
    in->has_failed = true;
    in->at = "";
    return no_value;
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

static fraction read_sum(reader *in);

static fraction read_atom(reader *in)
{
    const char next = peek(in);

    in->has_m |= next == 'm';
    in->has_n |= next == 'n';
    if (take(in, "m n"))
        return whole(next == 'm' ? in->m : in->n);
    if (!take(in, "("))
        return dji_is_digit(next) ? read_number(in) : miss(in, "a number or a letter");

    const fraction value = read_sum(in);
    return take(in, ")") ? value : miss(in, "a closing bracket");
}

static fraction read_factor(reader *in)
{
    if (take(in, "+"))
        return read_factor(in);
    if (take(in, MINUS))
        return times(whole(-1), read_factor(in));

    const fraction base = read_atom(in);
    if (take(in, "²"))
        return raised(base, whole(2));
    if (take(in, "³"))
        return raised(base, whole(3));
    return take(in, "^ **") ? raised(base, read_factor(in)) : base;
}

static fraction read_product(reader *in)
{
    for (fraction value = read_factor(in);;) {
        if (take(in, "/ ÷"))
            value = times(value, inverse(read_factor(in)));
        else if (take(in, "* x × ·") || dji_is_one_of(peek(in), "mn("))
            value = times(value, read_factor(in));
        else
            return value;
    }
}

static fraction read_sum(reader *in)
{
    for (fraction value = read_product(in);;) {
        if (take(in, "+"))
            value = plus(value, read_product(in));
        else if (take(in, MINUS))
            value = plus(value, times(whole(-1), read_product(in)));
        else
            return value;
    }
}

bool dji_formula_evaluate(const char *text, int m, int n, formula_result *result, dji_refusal *why)
{
    reader in = {.at = text, .m = m, .n = n, .letters = "mn", .why = why};

    if (strpbrk(text, "mnMN") == NULL)
        in.letters = strpbrk(text, "yY") != NULL ? "xy" : "mx";
    result->value = read_sum(&in);
    result->has_both_letters = in.has_m && in.has_n;
    if (peek(&in) == ')')
        return dji_refuse(why, "a bracket is closed that was not opened");
    if (peek(&in) != '\0')
        miss(&in, "a sign such as +, * or ^");
    return !in.has_failed;
}
