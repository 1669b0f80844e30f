/* Reads a pupil's rule, and checks it against the true counts. It is worked out as it is read:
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
#include <core/lesson.h>

#include <core/span.h>

#include <inttypes.h>
#include <stdio.h>

enum { LEAST_RESULTS = 3 };

/* --- Exact fractions --- */

/* In lowest terms, with the sign on top. A bottom of 0 stands for no value: the result of dividing
 * by zero, of a power that is not whole, or of a number too large to hold. */
typedef struct fraction {
    int64_t top, bottom;
} fraction;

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

/* --- Formulas. Each bracket is a recursion, which DJI_RULE_SIZE bounds. --- */

#define MINUS "- − –" /* a hyphen, a minus sign and an en dash */

typedef struct reader {
    const char *at;
    dji_teams teams;
    const char *letters; /* those for m and for n */
    bool has_m, has_n;
    dji_refusal *fault; /* the first, or "" */
} reader;

/* Passes over blanks, and returns the next character in lower case: either letter as m or n. */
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

    if (in->fault->text[0] != '\0')
        return no_value;
    if (next == '\0')
        dji_refuse(in->fault, "the rule stops where %s should come", wanted);
    else if (dji_is_letter(next) && !dji_is_one_of(next, "mn"))
        dji_refuse(in->fault, "the letters of a rule are m and n, not %c", *in->at);
    else
        dji_refuse(in->fault, "%s should come before \"%s\"", wanted, dji_echo(in->at).text);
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
        return whole(next == 'm' ? in->teams.tails : in->teams.heads);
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

/* --- Rules --- */

/* What a rule says of one case. */
typedef struct claim {
    dji_refusal fault; /* why it is no rule, for any case; or "" */
    fraction value;
    const char *noun; /* what it counts */
    int truth;
    bool applies; /* the teams are equal, or it has a letter for each */
    bool fails;
} claim;

/* A name may come first, as in "jumps = mn". */
static claim claim_on(const char *rule, dji_teams teams)
{
    const char *equals = strchr(rule, '=');
    const dji_span name = dji_span_trim((dji_span){rule, equals != NULL ? equals : rule});
    const dji_tally answer = dji_teams_answer(teams);
    claim made = {.noun = "move", .truth = answer.moves};
    reader in = {equals != NULL ? equals + 1 : rule, teams, "mn", .fault = &made.fault};

    if (dji_span_is_among(name, "slides slide s"))
        made = (claim){.noun = "slide", .truth = answer.slides};
    else if (dji_span_is_among(name, "jumps jump j"))
        made = (claim){.noun = "jump", .truth = answer.jumps};
    else if (!dji_span_is_empty(name) && !dji_span_is_among(name, "moves move m t y f(n) f(m,n)"))
        return (claim){.fault = {"what comes before = must be moves, slides or jumps"}};
    if (strpbrk(in.at, "mnMN") == NULL)
        in.letters = strpbrk(in.at, "yY") != NULL ? "xy" : "mx";
    made.value = read_sum(&in);
    if (peek(&in) == ')')
        dji_refuse(&made.fault, "a bracket is closed that was not opened");
    else if (peek(&in) != '\0')
        miss(&in, "a sign such as +, * or ^");
    made.applies = (in.has_m && in.has_n) || teams.tails == teams.heads;
    made.fails = made.applies && (made.value.bottom != 1 || made.value.top != made.truth);
    return made;
}

bool dji_lesson_allows_rule(const dji_lesson *lesson, dji_refusal *why)
{
    int results = 0;

    for (int i = 0; i < lesson->count; i++)
        results += lesson->cases[i].solved;
    return results >= LEAST_RESULTS ||
           dji_refuse(why, "a rule needs evidence: solve %s first",
                      dji_word_count(LEAST_RESULTS - results, results ? "more case" : "case").text);
}

bool dji_lesson_set_rule(dji_lesson *lesson, const char *typed, dji_refusal *why)
{
    char text[DJI_RULE_SIZE];

    if (strlen(typed) >= DJI_RULE_SIZE)
        return dji_refuse(why, "a rule has at most %d characters", DJI_RULE_SIZE - 1);
    dji_echo_into(text, sizeof text, typed, strlen(typed));

    const char *trimmed = dji_trim(text);
    const claim tried = claim_on(trimmed, (dji_teams){1, 1});
    if (tried.fault.text[0] != '\0')
        return dji_refuse(why, "%s", trimmed[0] != '\0' ? tried.fault.text : "type a rule first");
    snprintf(lesson->rule, sizeof lesson->rule, "%s", trimmed);
    return true;
}

dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams)
{
    const claim tried = claim_on(lesson->rule, teams);
    const fraction value = tried.value;

    if (!tried.applies || value.bottom == 0)
        return dji_phrase_of("%s", tried.applies ? "?" : "");
    if (value.bottom == 1)
        return dji_phrase_of("%" PRId64, value.top);
    return dji_phrase_of("%" PRId64 "/%" PRId64, value.top, value.bottom);
}

static dji_rule_verdict fail(const dji_lesson *lesson, dji_teams teams, bool is_unplayed)
{
    const claim tried = claim_on(lesson->rule, teams);
    const dji_phrase value = dji_lesson_rule_value(lesson, teams);
    const dji_phrase where = dji_word_teams(teams);
    dji_rule_verdict verdict = {.failure = teams, .is_unplayed = is_unplayed};

    if (tried.value.bottom == 0)
        verdict.words = dji_phrase_of("Your rule cannot be worked out for %s: it divides by zero, "
                                      "has a power that is not whole, or grows too large.",
                                      where.text);
    else if (is_unplayed)
        verdict.words =
            dji_phrase_of("Your rule fits your table, but fails for %s, where it gives %s.",
                          where.text, value.text);
    else
        verdict.words =
            dji_phrase_of("Your rule fails for %s: it gives %s, and you counted %s.", where.text,
                          value.text, dji_word_count(tried.truth, tried.noun).text);
    return verdict;
}

/* The pupil's own evidence comes first. After it the cases go by their larger team. */
dji_rule_verdict dji_lesson_check_rule(const dji_lesson *lesson)
{
    for (const dji_case *each = lesson->cases; each < lesson->cases + lesson->count; each++)
        if (each->solved && claim_on(lesson->rule, each->teams).fails)
            return fail(lesson, each->teams, false);
    for (int larger = 1; larger <= DJI_MOST_IN_A_TEAM; larger++) {
        for (int other = 1; other <= larger; other++) {
            if (claim_on(lesson->rule, (dji_teams){other, larger}).fails)
                return fail(lesson, (dji_teams){other, larger}, true);
            if (claim_on(lesson->rule, (dji_teams){larger, other}).fails)
                return fail(lesson, (dji_teams){larger, other}, true);
        }
    }

    const claim unequal = claim_on(lesson->rule, (dji_teams){1, 2});
    return (dji_rule_verdict){
        .holds = true,
        .words = dji_phrase_of("Your rule gives the %ss for all %steams of up to %d. %s",
                               unequal.noun, unequal.applies ? "" : "equal ", DJI_MOST_IN_A_TEAM,
                               unequal.applies ? "Can you explain why it always will?"
                                               : "Is there one in m and n for unequal teams?")};
}

const char *const dji_nudges[DJI_NUDGES] = {
    "Look at the equal teams alone. By how much do the moves grow from each to the next?",
    "Count only the jumps. What have they to do with the sizes of the two teams?",
    "Now count only the slides. What have they to do with the sizes of the teams?",
    ("Every move is a slide or a jump. Have a rule for each checked, as in jumps = 3n, "
     "and then put the two together.")};
