/* The reports of a match and of a tournament, as text and as JSON. */
#include "kinds.h"

#include <core/results.h>
#include <core/wording.h>

#include <math.h>

/* On the standard board, from drawn openings. docs/opponent.md has how they were measured. */
static const int level_ratings[DJI_WHO_COUNT] = {
    [DJI_WHO_BEGINNER] = 431, 806, 981, 1222, 1456, 1656, [DJI_WHO_RANDOM] = 0};

/* A player's rating, if it has one of those and is met as the levels met each other; or NAN. */
static double known_rating(const dji_trial *trial, int player)
{
    const int who = trial->settings.players[player].who;
    const bool is_usual = board_is_standard(&trial->settings.empty) && !trial->were_given;
    return is_usual && who != DJI_WHO_OUTSIDE ? (double)level_ratings[who] : NAN;
}

/* What the first player's rating is counted from, if only the second's is known; or NAN. */
static double yardstick(const dji_trial *trial, int first, int second)
{
    return isnan(known_rating(trial, first)) ? known_rating(trial, second) : NAN;
}

void dji_write_game(const dji_trial *trial, const dji_task *game, dji_text *out)
{
    dji_json_int(out, "id", game->number + 1);
    dji_json_string(out, "x", dji_trial_name(trial, game->players[0]).text);
    dji_json_string(out, "o", dji_trial_name(trial, game->players[1]).text);
    dji_json_string(out, "moves", dji_moves_text(&game->board).text);
    dji_json_int(out, "opening", game->opening_length);
    dji_json_string(out, "result", dji_result_name(dji_game_result(game)));
    if (game->forfeit.text[0])
        dji_json_string(out, "forfeit", game->forfeit.text);
    if (game->has_accuracy)
        dji_json_accuracy(out, game->accuracy[0], game->accuracy[1]);
}

/* Opens a player's object. */
static void write_player(dji_text *out, const dji_trial *trial, int player, const tally *its)
{
    dji_json_object(out, NULL);
    dji_json_string(out, "name", dji_trial_name(trial, player).text);
    dji_json_int(out, "forfeits", its->forfeits);
    if (!trial->settings.no_accuracy)
        dji_json_turns(out, "accuracy", its->turns);
}

static void write_match(dji_text *out, const dji_trial *trial, int first, int second)
{
    static const char *const accepted[] = {[SPRT_ELO0] = "elo0", [SPRT_ELO1] = "elo1"};
    const tally *const ours = &trial->totals[first][second];
    const tally *const theirs = &trial->totals[second][first];
    const estimate elo = dji_estimate_elo(&ours->results);
    dji_json_object(out, NULL);
    dji_json_int(out, "games", 2 * trial->table.rounds);
    dji_json_int(out, "wins", ours->wins);
    dji_json_int(out, "draws", ours->draws);
    dji_json_int(out, "losses", theirs->wins);
    dji_json_int(out, "forfeits", ours->forfeits + theirs->forfeits);
    dji_json_statistic(out, "elo", elo.value);
    dji_json_statistic(out, "elo_low", elo.low);
    dji_json_statistic(out, "elo_high", elo.high);
    if (!isnan(yardstick(trial, first, second)))
        dji_json_statistic(out, "rating", yardstick(trial, first, second) + elo.value);
    dji_json_array(out, "pairs");
    for (int halves = 0; halves < PAIR_SCORES; halves++)
        dji_json_int(out, NULL, ours->results.pairs[halves]);
    dji_json_end_array(out);
    dji_json_array(out, "players");
    write_player(out, trial, first, ours);
    dji_json_end_object(out);
    write_player(out, trial, second, theirs);
    dji_json_end_object(out);
    dji_json_end_array(out);
    if (is_sequential(trial)) {
        const dji_sprt test = trial->settings.test;
        dji_json_object(out, "sprt");
        dji_json_statistic(out, "elo0", test.elo0);
        dji_json_statistic(out, "elo1", test.elo1);
        dji_json_statistic(out, "llr", dji_sprt_llr(test, &ours->results));
        dji_json_string(out, "accepted", accepted[dji_sprt_decide(test, &ours->results)]);
        dji_json_end_object(out);
    }
    dji_json_end_object(out);
}

/* "+35 (95% interval: -20 to +92)"; or if it is counted from an origin, with no signs. */
static dji_phrase elo_text(const pentanomial *results, double origin)
{
    const estimate elo = dji_estimate_elo(results);
    const double values[] = {elo.value, elo.low, elo.high};
    dji_phrase numbers[3];
    for (int i = 0; i < 3; i++)
        numbers[i] = isnan(origin) ? dji_phrase_of("%+.0f", round(values[i]) + 0.0) /* not -0 */
                                   : dji_phrase_of("%.0f", round(values[i]) + origin);
    if (isfinite(elo.value))
        return dji_phrase_of("%s (95%% interval: %s to %s)", numbers[0].text, numbers[1].text,
                             numbers[2].text);
    return elo.value > 0 ? dji_phrase_of("above %s (with no upper bound)", numbers[1].text)
                         : dji_phrase_of("below %s (with no lower bound)", numbers[2].text);
}

dji_phrase dji_match_progress(const dji_trial *trial)
{
    const tally *const ours = &trial->totals[0][1];
    const int games = trial->progress.done;
    dji_phrase text = is_sequential(trial)
                          ? dji_phrase_of("%d games, LLR %.2f", games,
                                          dji_sprt_llr(trial->settings.test, &ours->results))
                          : dji_phrase_of("%d of %d games", games, trial->progress.goal);
    dji_phrase_add(&text, ": +%d =%d -%d", ours->wins, ours->draws, trial->totals[1][0].wins);
    if (games > 0)
        dji_phrase_add(&text, ", Elo %s", elo_text(&ours->results, NAN).text);
    return text;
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

static void print_match(dji_text *out, const dji_trial *trial)
{
    const tally *const ours = &trial->totals[0][1];
    const int games = trial->progress.done;
    const dji_phrase opponent = dji_trial_name(trial, 1);
    dji_print(out, "%s against %s, %d games\n", dji_trial_name(trial, 0).text, opponent.text,
              games);
    if (games == 0)
        return;
    dji_print(out, "Won %d, drew %d, lost %d: %.1f%%\n", ours->wins, ours->draws,
              trial->totals[1][0].wins, 100 * trial->table.points[0] / games);
    dji_print(out, "Elo difference: %s\n", elo_text(&ours->results, NAN).text);
    const double origin = yardstick(trial, 0, 1);
    if (!isnan(origin))
        dji_print(out, "Rating: %s, where %s is %.0f\n", elo_text(&ours->results, origin).text,
                  opponent.text, origin);
    if (is_sequential(trial))
        print_test(out, trial->settings.test, &ours->results);
}

/* A player's share of the points. */
static double score_of(const round_robin *table, int player)
{
    return table->rounds ? table->points[player] / (2 * table->rounds * (table->players - 1)) : NAN;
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

static void print_standings(dji_text *out, const dji_trial *trial, const estimate ratings[],
                            bool has_levels)
{
    int order[DJI_MAX_ENTRANTS] = {0}; /* the best first */
    for (int i = 0; i < trial->table.players; i++) {
        int place = i;
        for (; place > 0 && ratings[i].value > ratings[order[place - 1]].value; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    dji_print(out, "Rating    95%% interval   Score  Player\n");
    for (const int *i = order; i < order + trial->table.players; i++)
        dji_print(out, "%6ld  %14s  %5.1f%%  %s\n", lround(ratings[*i].value),
                  interval_text(ratings[*i]).text, 100 * score_of(&trial->table, *i),
                  dji_trial_name(trial, *i).text);
    if (has_levels)
        dji_print(out, "The ratings are on the levels' scale.\n");
    else
        dji_print(out, "The ratings are counted from %s.\n", dji_trial_name(trial, 0).text);
}

static tally against_all(const dji_trial *trial, int player)
{
    tally sum = {0};
    for (int i = 0; i < trial->table.players; i++)
        dji_add_tally(&sum, &trial->totals[player][i]);
    return sum;
}

/* Levels keep their ratings; without any, the first player's is 0. */
static void report_tournament(const dji_trial *trial, dji_text *text, dji_text *out)
{
    const round_robin *const table = &trial->table;
    estimate ratings[DJI_MAX_ENTRANTS] = {0};
    bool has_levels = false;
    for (int i = 0; i < table->players; i++) {
        ratings[i] = (estimate){known_rating(trial, i), NAN, NAN};
        has_levels |= !isnan(ratings[i].value);
    }
    if (!has_levels)
        ratings[0].value = 0;
    dji_print(text, "%d players, %d games for each two\n", table->players, 2 * table->rounds);
    if (table->rounds > 0) {
        dji_fit_ratings(table, ratings);
        print_standings(text, trial, ratings, has_levels);
    }
    dji_json_object(out, NULL);
    dji_json_int(out, "games", trial->progress.done);
    dji_json_string(out, "scale", has_levels ? "levels" : "first");
    dji_json_array(out, "players");
    for (int i = 0; i < table->players; i++) {
        const tally its = against_all(trial, i);
        write_player(out, trial, i, &its);
        dji_json_statistic(out, "rating", ratings[i].value);
        dji_json_statistic(out, "rating_low", ratings[i].low);
        dji_json_statistic(out, "rating_high", ratings[i].high);
        dji_json_statistic(out, "score", score_of(table, i));
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    dji_json_array(out, "matches");
    for (int first = 0; first < table->players; first++)
        for (int second = first + 1; second < table->players; second++)
            write_match(out, trial, first, second);
    dji_json_end_array(out);
    dji_json_end_object(out);
}

void dji_report_games(dji_trial *trial)
{
    dji_text *const text = &trial->report.text;
    if (trial->settings.kind == DJI_TOURNAMENT) {
        report_tournament(trial, text, &trial->report.json);
    } else {
        print_match(text, trial);
        write_match(&trial->report.json, trial, 0, 1);
    }
    for (int player = 0; player < trial->table.players; player++) {
        const dji_phrase name = dji_trial_name(trial, player);
        const tally its = against_all(trial, player);
        if (!trial->settings.no_accuracy && its.turns.decisive > 0)
            dji_print(text, "Accuracy of %s: %.1f%% (%d of %d decisive turns)\n", name.text,
                      100.0 * its.turns.kept / its.turns.decisive, its.turns.kept,
                      its.turns.decisive);
        if (its.forfeits > 0)
            dji_print(text, "Games forfeited by %s: %d\n", name.text, its.forfeits);
    }
}
