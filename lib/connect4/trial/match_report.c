/* A game, a match and a tournament, in words and as JSON. */
#include "match.h"

#include <core/json.h>
#include <core/wording.h>

#include <math.h>

/* On the standard board, from drawn openings. docs/opponent.md has how they were measured. */
static const int level_ratings[DJI_WHO_COUNT] = {
    [DJI_WHO_BEGINNER] = 431, 806, 981, 1222, 1456, 1656, [DJI_WHO_RANDOM] = 0};

/* Whether a player has one of those ratings, and is met as the levels met each other. */
static bool is_yardstick(const dji_trial *trial, int player)
{
    return trial->settings.players[player].who != DJI_WHO_OUTSIDE && is_standard_trial(trial) &&
           !trial->were_given;
}

static int level_rating(const dji_trial *trial, int player)
{
    return level_ratings[trial->settings.players[player].who];
}

static bool has_rating(const dji_trial *trial, const pairing *two)
{
    return !is_yardstick(trial, two->players[0]) && is_yardstick(trial, two->players[1]);
}

static int games_of(const pairing *two)
{
    return two->wins[0] + two->draws + two->wins[1];
}

static void write_accuracy(dji_text *out, const char *name, dji_accuracy turns)
{
    dji_json_object(out, name);
    dji_json_int(out, "decisive", turns.decisive);
    dji_json_int(out, "kept", turns.kept);
    dji_json_end_object(out);
}

void dji_match_write_game(const dji_trial *trial, const dji_task *game, dji_text *out)
{
    dji_json_int(out, "id", game->number + 1);
    dji_json_string(out, "x", dji_trial_name(trial, game->players[0]).text);
    dji_json_string(out, "o", dji_trial_name(trial, game->players[1]).text);
    dji_json_string(out, "moves", dji_moves_text(game->board).text);
    dji_json_int(out, "opening", game->opening_length);
    dji_json_string(out, "result", dji_result_name(result_of(game)));
    if (game->forfeit.text[0])
        dji_json_string(out, "forfeit", game->forfeit.text);
    if (!game->has_accuracy)
        return;
    dji_json_object(out, "accuracy");
    write_accuracy(out, "X", game->accuracy[0]);
    write_accuracy(out, "O", game->accuracy[1]);
    dji_json_end_object(out);
}

/* "+35 (95% interval: -20 to +92)", counted from `origin`. */
static dji_phrase elo_text(estimate elo, int origin, bool has_sign)
{
    dji_phrase numbers[3];
    const double values[] = {elo.value, elo.low, elo.high};
    for (int i = 0; i < 3; i++)
        if (isfinite(values[i]))
            numbers[i] = dji_phrase_of(has_sign ? "%+ld" : "%ld", origin + lround(values[i]));
    if (isfinite(elo.value))
        return dji_phrase_of("%s (95%% interval: %s to %s)", numbers[0].text, numbers[1].text,
                             numbers[2].text);
    return elo.value > 0 ? dji_phrase_of("above %s (with no upper bound)", numbers[1].text)
                         : dji_phrase_of("below %s (with no lower bound)", numbers[2].text);
}

dji_phrase dji_match_progress_text(const dji_trial *trial)
{
    const pairing *const two = ((const match *)trial)->pairings;
    dji_phrase lead = {""};
    if (games_of(two) > 0)
        lead = dji_phrase_of(", Elo %s", elo_text(dji_estimate_elo(&two->results), 0, true).text);
    const dji_phrase goal =
        is_sequential(trial)
            ? dji_phrase_of("games, LLR %.2f", dji_sprt_llr(trial->settings.test, &two->results))
            : dji_phrase_of("of %d games", trial->progress.goal);
    return dji_phrase_of("%d %s: +%d =%d -%d%s", games_of(two), goal.text, two->wins[0], two->draws,
                         two->wins[1], lead.text);
}

static void print_test(dji_text *out, dji_sprt test, const pentanomial *results)
{
    const sprt_verdict verdict = dji_sprt_decide(test, results);
    if (verdict == SPRT_UNDECIDED)
        dji_print(out, "Sequential test: undecided between %+g and %+g", test.elo0, test.elo1);
    else
        dji_print(out, "Sequential test: %+g rather than %+g",
                  verdict == SPRT_ELO1 ? test.elo1 : test.elo0,
                  verdict == SPRT_ELO1 ? test.elo0 : test.elo1);
    dji_print(out, " (LLR %.2f, bounds %.2f and %.2f)\n", dji_sprt_llr(test, results), -SPRT_BOUND,
              SPRT_BOUND);
}

/* A player's accuracy and forfeits against all the others. */
typedef struct conduct {
    dji_accuracy turns;
    int forfeits;
} conduct;

static conduct conduct_of(const pairing pairings[], int count, int player)
{
    conduct sum = {0};
    for (int i = 0; i < count; i++) {
        for (int seat = 0; seat < 2; seat++) {
            if (pairings[i].players[seat] != player)
                continue;
            sum.turns.decisive += pairings[i].accuracy[seat].decisive;
            sum.turns.kept += pairings[i].accuracy[seat].kept;
            sum.forfeits += pairings[i].forfeits[seat];
        }
    }
    return sum;
}

static void print_conduct(dji_text *out, const match *m)
{
    for (int player = 0; player < m->table.players; player++) {
        const dji_phrase name = dji_trial_name(&m->trial, player);
        const conduct its = conduct_of(m->pairings, m->pairing_count, player);
        if (!m->trial.settings.no_accuracy && its.turns.decisive > 0)
            dji_print(out, "Accuracy of %s: %.1f%% (%d of %d decisive turns)\n", name.text,
                      100.0 * its.turns.kept / its.turns.decisive, its.turns.kept,
                      its.turns.decisive);
        if (its.forfeits > 0)
            dji_print(out, "Games forfeited by %s: %d\n", name.text, its.forfeits);
    }
}

void dji_match_write_text(const dji_trial *trial, dji_text *out)
{
    const pairing *const two = ((const match *)trial)->pairings;
    const dji_phrase opponent = dji_trial_name(trial, 1);
    dji_print(out, "%s against %s, %d games\n", dji_trial_name(trial, 0).text, opponent.text,
              games_of(two));
    if (games_of(two) == 0)
        return;
    const estimate elo = dji_estimate_elo(&two->results);
    dji_print(out, "Won %d, drew %d, lost %d: %.1f%%\n", two->wins[0], two->draws, two->wins[1],
              (100.0 * two->wins[0] + 50.0 * two->draws) / games_of(two));
    dji_print(out, "Elo difference: %s\n", elo_text(elo, 0, true).text);
    if (has_rating(trial, two))
        dji_print(out, "Rating: %s, where %s is %d\n",
                  elo_text(elo, level_rating(trial, 1), false).text, opponent.text,
                  level_rating(trial, 1));
    if (is_sequential(trial))
        print_test(out, trial->settings.test, &two->results);
    print_conduct(out, (const match *)trial);
}

static void write_player(dji_text *out, const dji_trial *trial, int player, conduct its)
{
    dji_json_string(out, "name", dji_trial_name(trial, player).text);
    dji_json_int(out, "forfeits", its.forfeits);
    if (!trial->settings.no_accuracy)
        write_accuracy(out, "accuracy", its.turns);
}

static void write_test(dji_text *out, dji_sprt test, const pentanomial *results)
{
    static const char *const accepted[] = {[SPRT_ELO0] = "elo0", [SPRT_ELO1] = "elo1"};
    dji_json_object(out, "sprt");
    dji_json_statistic(out, "elo0", test.elo0);
    dji_json_statistic(out, "elo1", test.elo1);
    dji_json_statistic(out, "llr", dji_sprt_llr(test, results));
    dji_json_string(out, "accepted", accepted[dji_sprt_decide(test, results)]);
    dji_json_end_object(out);
}

static void write_pairing(dji_text *out, const dji_trial *trial, const pairing *two)
{
    const estimate elo = dji_estimate_elo(&two->results);
    dji_json_object(out, NULL);
    dji_json_int(out, "games", games_of(two));
    dji_json_int(out, "wins", two->wins[0]);
    dji_json_int(out, "draws", two->draws);
    dji_json_int(out, "losses", two->wins[1]);
    dji_json_int(out, "forfeits", two->forfeits[0] + two->forfeits[1]);
    dji_json_statistic(out, "elo", elo.value);
    dji_json_statistic(out, "elo_low", elo.low);
    dji_json_statistic(out, "elo_high", elo.high);
    if (has_rating(trial, two))
        dji_json_statistic(out, "rating", level_rating(trial, two->players[1]) + elo.value);
    dji_json_array(out, "pairs");
    for (int halves = 0; halves < PAIR_SCORES; halves++)
        dji_json_int(out, NULL, two->results.pairs[halves]);
    dji_json_end_array(out);
    dji_json_array(out, "players");
    for (int seat = 0; seat < 2; seat++) {
        dji_json_object(out, NULL);
        write_player(out, trial, two->players[seat], conduct_of(two, 1, two->players[seat]));
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    if (is_sequential(trial))
        write_test(out, trial->settings.test, &two->results);
    dji_json_end_object(out);
}

void dji_match_write_json(const dji_trial *trial, dji_text *out)
{
    write_pairing(out, trial, ((const match *)trial)->pairings);
}

typedef struct standings {
    bool has_levels; /* they keep their ratings; without any, the first player's is 0 */
    estimate ratings[DJI_MAX_ENTRANTS];
    int order[DJI_MAX_ENTRANTS]; /* the best first */
} standings;

static standings standings_of(const match *m)
{
    standings s = {0};
    for (int i = 0; i < m->table.players; i++) {
        const bool is_given = is_yardstick(&m->trial, i);
        s.ratings[i] = (estimate){is_given ? (double)level_rating(&m->trial, i) : NAN, NAN, NAN};
        s.has_levels |= is_given;
    }
    if (!s.has_levels)
        s.ratings[0].value = 0;
    if (m->table.rounds > 0)
        dji_fit_ratings(&m->table, s.ratings);
    for (int i = 0; i < m->table.players; i++) {
        int place = i;
        for (; place > 0 && s.ratings[i].value > s.ratings[s.order[place - 1]].value; place--)
            s.order[place] = s.order[place - 1];
        s.order[place] = i;
    }
    return s;
}

static double score_of(const match *m, int player)
{
    return m->table.points[player] / (2.0 * m->table.rounds * (m->table.players - 1));
}

static dji_phrase interval_text(estimate rating)
{
    if (rating.low == rating.high)
        return dji_phrase_of("fixed");
    if (isfinite(rating.low) && isfinite(rating.high))
        return dji_phrase_of("%ld to %ld", lround(rating.low), lround(rating.high));
    if (isfinite(rating.low))
        return dji_phrase_of("above %ld", lround(rating.low));
    return isfinite(rating.high) ? dji_phrase_of("below %ld", lround(rating.high))
                                 : dji_phrase_of("unbounded");
}

void dji_tournament_write_text(const dji_trial *trial, dji_text *out)
{
    const match *const m = (const match *)trial;
    dji_print(out, "%d players, %d games for each two\n", m->table.players, 2 * m->table.rounds);
    if (m->table.rounds == 0)
        return;
    const standings s = standings_of(m);
    dji_print(out, "Rating    95%% interval   Score  Player\n");
    for (int place = 0; place < m->table.players; place++) {
        const int i = s.order[place];
        dji_print(out, "%6ld  %14s  %5.1f%%  %s\n", lround(s.ratings[i].value),
                  interval_text(s.ratings[i]).text, 100 * score_of(m, i),
                  dji_trial_name(trial, i).text);
    }
    if (s.has_levels)
        dji_print(out, "The ratings are on the levels' scale.\n");
    else
        dji_print(out, "The ratings are counted from %s.\n", dji_trial_name(trial, 0).text);
    print_conduct(out, m);
}

void dji_tournament_write_json(const dji_trial *trial, dji_text *out)
{
    const match *const m = (const match *)trial;
    const standings s = standings_of(m);
    dji_json_object(out, NULL);
    dji_json_int(out, "games", trial->progress.done);
    dji_json_string(out, "scale", s.has_levels ? "levels" : "first");
    dji_json_array(out, "players");
    for (int i = 0; i < m->table.players; i++) {
        dji_json_object(out, NULL);
        write_player(out, trial, i, conduct_of(m->pairings, m->pairing_count, i));
        dji_json_statistic(out, "rating", s.ratings[i].value);
        dji_json_statistic(out, "rating_low", s.ratings[i].low);
        dji_json_statistic(out, "rating_high", s.ratings[i].high);
        dji_json_statistic(out, "score", m->table.rounds > 0 ? score_of(m, i) : NAN);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_array(out, "matches");
    for (int i = 0; i < m->pairing_count; i++)
        write_pairing(out, trial, &m->pairings[i]);
    dji_json_end_array(out);
    dji_json_end_object(out);
}
