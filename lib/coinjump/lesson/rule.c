/* Checks a pupil's rule against the true counts. */
#include "lesson.h"

#include <core/span.h>

#include <inttypes.h>
#include <stdio.h>

enum { LEAST_RESULTS = 3 };

/* What a rule says of one case. */
typedef struct claim {
    formula_result given;
    const char *noun; /* what it counts */
    int truth;
    bool applies; /* the teams are equal, or it has a letter for each */
    bool fails;
} claim;

/* A name may come first, as in "jumps = mn". */
static bool try_rule(const char *rule, dji_teams teams, claim *tried, dji_refusal *why)
{
    const char *equals = strchr(rule, '=');
    const dji_span name = dji_span_trim((dji_span){rule, equals != NULL ? equals : rule});
    const dji_tally answer = dji_teams_answer(teams);

    *tried = (claim){.noun = "move", .truth = answer.moves};
    if (dji_span_is_among(name, "slides slide s"))
        *tried = (claim){.noun = "slide", .truth = answer.slides};
    else if (dji_span_is_among(name, "jumps jump j"))
        *tried = (claim){.noun = "jump", .truth = answer.jumps};
    else if (!dji_span_is_empty(name) && !dji_span_is_among(name, "moves move m t y f(n) f(m,n)"))
        return dji_refuse(why, "what comes before = must be moves, slides or jumps");
    if (!dji_formula_evaluate(equals != NULL ? equals + 1 : rule, teams.tails, teams.heads,
                              &tried->given, why))
        return false;

    const fraction value = tried->given.value;
    tried->applies = tried->given.has_both_letters || teams.tails == teams.heads;
    tried->fails = tried->applies && (value.bottom != 1 || value.top != tried->truth);
    return true;
}

static claim claim_on(const dji_lesson *lesson, dji_teams teams)
{
    claim tried;
    dji_refusal never;

    try_rule(lesson->rule, teams, &tried, &never);
    return tried;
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
    if (trimmed[0] == '\0')
        return dji_refuse(why, "type a rule first");
    if (!try_rule(trimmed, (dji_teams){1, 1}, &(claim){0}, why))
        return false;
    snprintf(lesson->rule, sizeof lesson->rule, "%s", trimmed);
    return true;
}

dji_phrase dji_lesson_rule_value(const dji_lesson *lesson, dji_teams teams)
{
    const claim tried = claim_on(lesson, teams);
    const fraction value = tried.given.value;

    if (!tried.applies || value.bottom == 0)
        return dji_phrase_of("%s", tried.applies ? "?" : "");
    if (value.bottom == 1)
        return dji_phrase_of("%" PRId64, value.top);
    return dji_phrase_of("%" PRId64 "/%" PRId64, value.top, value.bottom);
}

static dji_rule_verdict fail(const dji_lesson *lesson, dji_teams teams, bool is_unplayed)
{
    const claim tried = claim_on(lesson, teams);
    const dji_phrase value = dji_lesson_rule_value(lesson, teams);
    const dji_phrase where = dji_word_teams(teams);
    dji_rule_verdict verdict = {.failure = teams, .is_unplayed = is_unplayed};

    if (tried.given.value.bottom == 0)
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
        if (each->solved && claim_on(lesson, each->teams).fails)
            return fail(lesson, each->teams, false);
    for (int larger = 1; larger <= DJI_MOST_IN_A_TEAM; larger++) {
        for (int other = 1; other <= larger; other++) {
            const dji_teams both_ways[] = {{other, larger}, {larger, other}};
            for (int i = 0; i < 2; i++)
                if (claim_on(lesson, both_ways[i]).fails)
                    return fail(lesson, both_ways[i], true);
        }
    }

    const claim unequal = claim_on(lesson, (dji_teams){1, 2});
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
