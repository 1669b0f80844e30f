/* Checks a pupil's rule against the true counts. */
#include "lesson.h"

#include <core/coinjump_advice.h>
#include <core/echo.h>
#include <core/span.h>

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LEAST_RESULTS = 3 };

typedef enum counted { MOVES, SLIDES, JUMPS } counted;
static const char *const nouns[] = {[MOVES] = "move", [SLIDES] = "slide", [JUMPS] = "jump"};

typedef struct rule {
    counted about;
    const char *formula;
    bool equal_teams; /* it does not have both letters */
} rule;

/* A name may come first, as in "jumps = mn". */
static bool read_rule(const char *text, rule *read, dji_refusal *why)
{
    const char *equals = strchr(text, '=');
    const dji_span name = dji_span_trim((dji_span){text, equals != NULL ? equals : text});
    formula_result tried;

    *read = (rule){.about = MOVES, .formula = equals != NULL ? equals + 1 : text};
    if (dji_span_is_among(name, "slides slide s"))
        read->about = SLIDES;
    else if (dji_span_is_among(name, "jumps jump j"))
        read->about = JUMPS;
    else if (!dji_span_is_empty(name) && !dji_span_is_among(name, "moves move m t y f(n) f(m,n)"))
        return dji_refuse(why, "what comes before = must be moves, slides or jumps");
    if (!dji_formula_evaluate(read->formula, 1, 1, &tried, why))
        return false;
    read->equal_teams = !tried.has_m || !tried.has_n;
    return true;
}

static rule kept_rule(const dji_lesson *lesson)
{
    rule kept;

    assert(lesson->rule[0] != '\0');
    (void)read_rule(lesson->rule, &kept, &(dji_refusal){0});
    return kept;
}

bool dji_lesson_keep_rule(dji_lesson *lesson, const char *typed, dji_refusal *why)
{
    char text[DJI_RULE_SIZE];
    rule read;

    if (strlen(typed) >= DJI_RULE_SIZE)
        return dji_refuse(why, "a rule has at most %d characters", DJI_RULE_SIZE - 1);
    dji_echo_into(text, sizeof text, typed, strlen(typed));

    const char *trimmed = dji_trim(text);
    if (trimmed[0] == '\0')
        return dji_refuse(why, "type a rule first");
    if (!read_rule(trimmed, &read, why))
        return false;
    snprintf(lesson->rule, sizeof lesson->rule, "%s", trimmed);
    return true;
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
    return dji_lesson_allows_rule(lesson, why) && dji_lesson_keep_rule(lesson, typed, why);
}

static fraction value_at(rule given, dji_teams teams)
{
    formula_result result;
    dji_refusal never;

    (void)dji_formula_evaluate(given.formula, teams.tails, teams.heads, &result, &never);
    return result.value;
}

static bool covers(rule given, dji_teams teams)
{
    return !given.equal_teams || teams.tails == teams.heads;
}

static int truth_at(rule given, dji_teams teams)
{
    const dji_tally answer = dji_teams_answer(teams);
    const int counts[] = {[MOVES] = answer.moves, [SLIDES] = answer.slides, [JUMPS] = answer.jumps};

    return counts[given.about];
}

static bool fails_at(rule given, dji_teams teams)
{
    if (!covers(given, teams))
        return false;

    const fraction value = value_at(given, teams);
    return value.bottom != 1 || value.top != truth_at(given, teams);
}

dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams)
{
    const rule given = kept_rule(lesson);
    const fraction value = value_at(given, teams);

    if (!covers(given, teams) || value.bottom == 0)
        return dji_phrase_of("%s", covers(given, teams) ? "?" : "");
    if (value.bottom == 1)
        return dji_phrase_of("%" PRId64, value.top);
    return dji_phrase_of("%" PRId64 "/%" PRId64, value.top, value.bottom);
}

/* The pupil's own evidence comes first. After it the cases go by their larger team. */
static bool find_failure(const dji_lesson *lesson, rule given, dji_rule_verdict *verdict)
{
    for (int i = 0; i < lesson->count; i++) {
        verdict->failure = lesson->cases[i].teams;
        if (lesson->cases[i].solved && fails_at(given, verdict->failure))
            return true;
    }
    verdict->is_unplayed = true;
    for (int larger = 1; larger <= DJI_MOST_IN_A_TEAM; larger++) {
        for (int step = 2; step <= 2 * larger; step++) {
            const int other = step / 2;
            verdict->failure =
                step % 2 == 0 ? (dji_teams){other, larger} : (dji_teams){larger, other};
            if (fails_at(given, verdict->failure))
                return true;
        }
    }
    return false;
}

static dji_phrase word_failure(const dji_lesson *lesson, rule given, dji_teams teams, bool unplayed)
{
    const dji_phrase value = dji_lesson_rule_value(lesson, teams);

    if (value_at(given, teams).bottom == 0)
        return dji_phrase_of("Your rule cannot be worked out for %s: it divides by zero, has a "
                             "power that is not whole, or grows too large.",
                             dji_word_teams(teams).text);
    if (unplayed)
        return dji_phrase_of("Your rule fits your table, but fails for %s, where it gives %s.",
                             dji_word_teams(teams).text, value.text);
    return dji_phrase_of("Your rule fails for %s: it gives %s, and you counted %s.",
                         dji_word_teams(teams).text, value.text,
                         dji_word_count(truth_at(given, teams), nouns[given.about]).text);
}

dji_rule_verdict dji_lesson_check_rule(const dji_lesson *lesson)
{
    const rule given = kept_rule(lesson);
    dji_rule_verdict verdict = {0};

    if (find_failure(lesson, given, &verdict)) {
        verdict.words = word_failure(lesson, given, verdict.failure, verdict.is_unplayed);
        return verdict;
    }
    return (dji_rule_verdict){
        .holds = true,
        .words =
            dji_phrase_of("Your rule gives the %ss for all %steams of up to %d. %s",
                          nouns[given.about], given.equal_teams ? "equal " : "", DJI_MOST_IN_A_TEAM,
                          given.equal_teams ? "Is there one in m and n for unequal teams?"
                                            : "Can you explain why it always will?")};
}

const char *dji_lesson_nudge(int index)
{
    static const char *const nudges[] = {
        "Look at the equal teams alone. By how much do the moves grow from each to the next?",
        "Count only the jumps. What have they to do with the sizes of the two teams?",
        "Now count only the slides. What have they to do with the sizes of the teams?",
        ("Every move is a slide or a jump. Have a rule for each checked, as in jumps = 3n, "
         "and then put the two together.")};

    return index < (int)(sizeof nudges / sizeof *nudges) ? nudges[index] : NULL;
}
