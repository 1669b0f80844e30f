/* Adds up a match, and prints the result. */
#include "match_report.h"

#include "coach/json_values.h"
#include "progress.h"
#include "trial.h"

#include <math.h>

/* On the standard board, from drawn openings. docs/bots.md has how they were measured. */
static const int ratings[DJI_WHO_COUNT] = {
    [DJI_WHO_BEGINNER] = 431, 806, 981, 1222, 1456, 1656, [DJI_WHO_RANDOM] = 0};

/* Returns the first player's half points. */
static int tally_game(match_tally *tally, const match_game *game)
{
    tally->games++;
    tally->forfeits[game->at_fault] += game->fault.text[0] != '\0';
    for (int side = 0; side < 2; side++) {
        tally->accuracy[match_seat(game, side)].decisive += game->accuracy[side].decisive;
        tally->accuracy[match_seat(game, side)].kept += game->accuracy[side].kept;
    }
    if (game->result == DJ_DRAW) {
        tally->draws++;
        return 1;
    }
    const bool won = match_seat(game, game->result == DJ_O_WINS) == 0;
    ++*(won ? &tally->wins : &tally->losses);
    return 2 * won;
}

void match_tally_pair(match_tally *tally, const match_game *first, const match_game *second)
{
    const int half_points = tally_game(tally, first);
    tally->results.pairs[half_points + tally_game(tally, second)]++;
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

void match_show_progress(const match_options *options, const match_tally *tally)
{
    dji_phrase lead = {""};
    if (tally->games > 0)
        lead = dji_phrase_of(", Elo %s", elo_text(estimate_elo(&tally->results), 0, true).text);
    const dji_phrase goal =
        options->is_sequential
            ? dji_phrase_of("games, LLR %.2f", sprt_llr(options->test, &tally->results))
            : dji_phrase_of("of %d games", options->games);
    progress_show("%d %s: +%d =%d -%d%s", tally->games, goal.text, tally->wins, tally->draws,
                  tally->losses, lead.text);
}

/* An outside program is placed by a level that it met as the levels met each other. */
static bool has_rating(const match_options *options)
{
    return options->players[0].who == DJI_WHO_OUTSIDE &&
           options->players[1].who != DJI_WHO_OUTSIDE && is_standard_size(&options->shared) &&
           !options->openings.source;
}

static void print_test(sprt test, const pentanomial *results)
{
    const sprt_verdict verdict = sprt_decide(test, results);
    if (verdict == SPRT_UNDECIDED)
        printf("Sequential test: undecided between %+g and %+g", test.elo0, test.elo1);
    else
        printf("Sequential test: %+g rather than %+g", verdict == SPRT_ELO1 ? test.elo1 : test.elo0,
               verdict == SPRT_ELO1 ? test.elo0 : test.elo1);
    printf(" (LLR %.2f, bounds %.2f and %.2f)\n", sprt_llr(test, results), -SPRT_BOUND, SPRT_BOUND);
}

static void print_player(const match_options *options, const match_tally *tally, int player)
{
    const dji_phrase name = shown_name(options->players[player]);
    const dji_accuracy turns = tally->accuracy[player];
    if (!options->no_accuracy && turns.decisive > 0)
        printf("Accuracy of %s: %.1f%% (%d of %d decisive turns)\n", name.text,
               100.0 * turns.kept / turns.decisive, turns.kept, turns.decisive);
    if (tally->forfeits[player] > 0)
        printf("Games forfeited by %s: %d\n", name.text, tally->forfeits[player]);
}

static void print_words(const match_options *options, const match_tally *tally, estimate elo)
{
    const player_name opponent = options->players[1];
    printf("%s against %s, %d games\n", shown_name(options->players[0]).text,
           shown_name(opponent).text, tally->games);
    printf("Won %d, drew %d, lost %d: %.1f%%\n", tally->wins, tally->draws, tally->losses,
           (100.0 * tally->wins + 50.0 * tally->draws) / tally->games);
    printf("Elo difference: %s\n", elo_text(elo, 0, true).text);
    if (has_rating(options))
        printf("Rating: %s, where %s is %d\n", elo_text(elo, ratings[opponent.who], false).text,
               opponent.text, ratings[opponent.who]);
    if (options->is_sequential)
        print_test(options->test, &tally->results);
    print_player(options, tally, 0);
    print_player(options, tally, 1);
}

static json_t *json_elo(double elo)
{
    return isfinite(elo) ? json_real(elo) : json_null();
}

static json_t *json_player(const match_options *options, const match_tally *tally, int player)
{
    const dji_accuracy turns = tally->accuracy[player];
    return json_pack("{ss si so*}", "name", shown_name(options->players[player]).text, "forfeits",
                     tally->forfeits[player], "accuracy",
                     options->no_accuracy ? NULL : json_of_turns(turns));
}

static json_t *json_test(sprt test, const pentanomial *results)
{
    static const char *const accepted[] = {[SPRT_ELO0] = "elo0", [SPRT_ELO1] = "elo1"};
    return json_pack("{sf sf sf ss?}", "elo0", test.elo0, "elo1", test.elo1, "llr",
                     sprt_llr(test, results), "accepted", accepted[sprt_decide(test, results)]);
}

bool match_report(const match_options *options, const match_tally *tally)
{
    const estimate elo = estimate_elo(&tally->results);
    if (!options->json) {
        print_words(options, tally, elo);
        return true;
    }
    const int *const pairs = tally->results.pairs;
    return print_json(json_pack(
        "{si si si si si so so so so* s[iiiii] s[oo] so*}", "games", tally->games, "wins",
        tally->wins, "draws", tally->draws, "losses", tally->losses, "forfeits",
        tally->forfeits[0] + tally->forfeits[1], "elo", json_elo(elo.value), "elo_low",
        json_elo(elo.low), "elo_high", json_elo(elo.high), "rating",
        has_rating(options) ? json_elo(ratings[options->players[1].who] + elo.value) : NULL,
        "pairs", pairs[0], pairs[1], pairs[2], pairs[3], pairs[4], "players",
        json_player(options, tally, 0), json_player(options, tally, 1), "sprt",
        options->is_sequential ? json_test(options->test, &tally->results) : NULL));
}
