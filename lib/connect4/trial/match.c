/* A match or a tournament: pairs the games, plays and judges them, adds them up and reports them.
 * A tournament is a match between every two players, played a round at a time: each opening by
 * all, from both sides. */
#include "kinds.h"
#include "statistics.h"

#include "connect4/board.h"

#include <core/dice.h>
#include <core/json.h>
#include <core/player.h>
#include <core/search.h>
#include <core/wording.h>

#include <math.h>
#include <string.h>

enum {
    MOST_PAIRINGS = DJI_MAX_ENTRANTS * (DJI_MAX_ENTRANTS - 1) / 2,
    USUAL_GAMES = 100,
    USUAL_SEQUENTIAL_GAMES = 20000,
    MOST_OPENING_PLIES = 8,
    CELLS_PER_OPENING_PLY = 5,
    MOST_CELLS_SOLVED_AT_ONCE = 36,
    NODES_FOR_A_TURN = 200000 /* off the standard board, a longer turn is not judged */
};

/* How a player behaved, apart from its results. */
typedef struct conduct {
    dji_accuracy turns;
    int forfeits;
} conduct;

/* The games of two players. The arrays are by player, in the order of `players`. */
typedef struct pairing {
    int players[2];
    int wins[2];
    int draws;
    conduct conduct[2];
    pentanomial results;
} pairing;

typedef struct match {
    dji_trial trial;
    dj_board opening; /* of the round that is being dealt */
    int pairing_count;
    pairing pairings[MOST_PAIRINGS]; /* as they stood after the last whole round */
    pairing running[MOST_PAIRINGS];  /* with the games of the next so far */
    round_robin table;
} match;

static bool is_sequential(const dji_trial *trial)
{
    return trial->settings.test.elo0 != 0 || trial->settings.test.elo1 != 0;
}

/* Pre: the game is over, on the board or by a forfeit of the side to move. */
static dj_result result_of(const dji_task *game)
{
    if (!game->forfeit.text[0])
        return dj_board_result(game->board);
    return dj_board_turn(game->board) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
}

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    match *const m = (match *)trial;
    dji_trial_settings *const settings = &trial->settings;
    assert(settings->kind == DJI_MATCH ? settings->player_count == 2 : !is_sequential(trial));
    if (settings->player_count < 2 || settings->player_count > DJI_MAX_ENTRANTS)
        return dji_refuse(why, "a tournament needs from 2 to %d players", DJI_MAX_ENTRANTS);
    if (is_sequential(trial) && !dji_sprt_check(settings->test, why))
        return false;
    m->table.players = settings->player_count;
    for (int first = 0; first < m->table.players; first++)
        for (int second = first + 1; second < m->table.players; second++, m->pairing_count++)
            m->pairings[m->pairing_count] = m->running[m->pairing_count] =
                (pairing){.players = {first, second}};
    if (settings->count > DJI_MAX_GAMES / m->pairing_count)
        return dji_refuse(why, "there can be at most %d games in all", DJI_MAX_GAMES);
    if (settings->count == 0)
        settings->count = is_sequential(trial) ? USUAL_SEQUENTIAL_GAMES : USUAL_GAMES;
    settings->count += settings->count % 2;
    trial->progress.goal = settings->count * m->pairing_count;

    int plies = settings->columns * settings->rows / CELLS_PER_OPENING_PLY;
    plies = plies < MOST_OPENING_PLIES ? plies : MOST_OPENING_PLIES;
    trial->deck = dji_deck_of(plies, plies, settings->seed);
    return true;
}

static bool can_prove_openings(const dji_trial *trial)
{
    return is_standard_trial(trial) ||
           trial->settings.columns * trial->settings.rows <= MOST_CELLS_SOLVED_AT_ONCE;
}

static bool is_drawn(const dj_board *board, dj_solver *solver, dji_budget *budget)
{
    dj_bounds score;
    return dji_search_score(solver, board, DJ_WEAK, budget, &score) == DJ_OK && score.lower == 0;
}

/* A new opening while the deck has one, and then each again in turn. */
static bool find_opening(dji_trial *trial, dj_board *board, dj_solver *solver, dji_budget *budget)
{
    while (!trial->were_given && dji_deck_deal(&trial->deck, board, solver, budget))
        if (!can_prove_openings(trial) || is_drawn(board, solver, budget))
            return dji_trial_add_position(trial, board);
    if (trial->position_count == 0 || (!trial->were_given && trial->deck.ply_count > 0))
        return false;
    dji_trial_take_position(trial, board);
    return true;
}

static int games_in_a_round(const dji_trial *trial)
{
    return 2 * ((const match *)trial)->pairing_count;
}

/* In a tournament every two players have the seeds of their own match. */
uint64_t dji_trial_game_seed(const dji_trial *trial, int number)
{
    uint64_t dice = trial->settings.seed;
    return dji_roll(&dice) + (uint64_t)(number / games_in_a_round(trial) * 2 + number % 2);
}

static bool deal(dji_trial *trial, dji_task *game, dj_solver *solver, dji_budget *budget)
{
    match *const m = (match *)trial;
    const int place = game->number % games_in_a_round(trial);
    if (place == 0) {
        if (!find_opening(trial, game->board, solver, budget))
            return false;
        m->opening = *game->board;
    }
    *game->board = m->opening;
    game->opening_length = m->opening.move_count;
    game->seed = dji_trial_game_seed(trial, game->number);
    for (int side = 0; side < 2; side++)
        game->players[side] = m->pairings[place / 2].players[(place + side) % 2];
    return true;
}

/* Any drawn opening will do for a new round, since another release may have found other ones. */
bool dji_trial_recall(dji_trial *trial, dji_task *task, const dji_task *earlier)
{
    match *const m = (match *)trial;
    dj_board opening = *earlier->board;
    while (opening.move_count > earlier->opening_length)
        dj_board_undo(&opening);
    if ((trial->were_given || task->number % games_in_a_round(trial) > 0) &&
        (opening.move_count != m->opening.move_count ||
         memcmp(opening.moves, m->opening.moves, (size_t)opening.move_count) != 0))
        return false;
    m->opening = opening;
    *task->board = *earlier->board;
    task->opening_length = opening.move_count;
    task->forfeit = earlier->forfeit;
    task->has_accuracy = earlier->has_accuracy;
    memcpy(task->accuracy, earlier->accuracy, sizeof task->accuracy);
    return true;
}

static void step(const dji_trial *trial, dji_task *game, dj_solver *solver, dji_budget *budget)
{
    (void)solver, (void)budget;
    if (game->column >= 0)
        dj_board_drop(game->board, game->column);
    game->column = -1;
    game->player = game->players[game->board->move_count % 2];
    if (dj_board_result(game->board) == DJ_PLAYING && !game->forfeit.text[0])
        game->state = DJI_TASK_WAITING;
    else
        game->state =
            game->has_accuracy || trial->settings.no_accuracy ? DJI_TASK_DONE : DJI_TASK_PLAYED;
}

/* Goes backwards, for what the solver learns of later turns helps with the earlier ones. */
static void judge(const dji_trial *trial, dji_task *game, dj_solver *solver, dji_budget *whole)
{
    dj_board board = *game->board;
    for (int ply = board.move_count - 1; ply >= game->opening_length; ply--) {
        const int played = board.moves[ply];
        dj_board_undo(&board);
        dji_budget budget =
            dji_budget_within(whole, 0, is_standard_trial(trial) ? 0 : NODES_FOR_A_TURN);
        dj_bounds score;
        uint32_t keeping = 0;
        if (dji_search_best_columns(solver, &board, DJ_WEAK, &budget, &score, &keeping) != DJ_OK)
            break;
        if (keeping != dji_open_columns(&board)) {
            game->accuracy[ply % 2].decisive++;
            game->accuracy[ply % 2].kept += (int)(keeping >> played & 1);
        }
    }
    game->has_accuracy = true;
}

static void add_conduct(conduct *sum, conduct more)
{
    sum->turns.decisive += more.turns.decisive;
    sum->turns.kept += more.turns.kept;
    sum->forfeits += more.forfeits;
}

static void add_game(pairing *two, const dji_task *game)
{
    const dj_result result = result_of(game);
    two->draws += result == DJ_DRAW;
    for (int side = 0; side < 2; side++) {
        const int seat = (game->number + side) % 2;
        two->wins[seat] += result == (side == 0 ? DJ_X_WINS : DJ_O_WINS);
        const bool forfeits = game->forfeit.text[0] && game->board->move_count % 2 == side;
        add_conduct(&two->conduct[seat], (conduct){game->accuracy[side], forfeits});
    }
}

static void end_round(match *m)
{
    double points[DJI_MAX_ENTRANTS] = {0};
    for (int i = 0; i < m->pairing_count; i++) {
        pairing *const now = &m->running[i];
        const pairing *const before = &m->pairings[i];
        for (int seat = 0; seat < 2; seat++) {
            const int halves =
                2 * (now->wins[seat] - before->wins[seat]) + now->draws - before->draws;
            now->results.pairs[halves] += seat == 0;
            points[now->players[seat]] += halves / 2.0;
            m->table.has_scored[now->players[seat]][now->players[!seat]] |= halves > 0;
        }
        m->pairings[i] = *now;
    }
    dji_add_round(&m->table, points);
    m->trial.progress.done += games_in_a_round(&m->trial);
}

static bool count(dji_trial *trial, dji_task *game)
{
    match *const m = (match *)trial;
    const int place = game->number % games_in_a_round(trial);
    add_game(&m->running[place / 2], game);
    if (place + 1 < games_in_a_round(trial))
        return true;
    end_round(m);
    return !is_sequential(trial) ||
           dji_sprt_decide(trial->settings.test, &m->pairings[0].results) == SPRT_UNDECIDED;
}

static bool conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *note)
{
    (void)solver, (void)budget;
    if (trial->position_count == 0 && trial->deck.ply_count == 0)
        return dji_refuse(note, "this board has no drawn opening; give openings of your own");
    if (((match *)trial)->table.rounds > trial->position_count)
        *note = dji_phrase_of("the openings ran out after %d and were used again; if the players "
                              "repeat their games too, the interval is too narrow",
                              trial->position_count);
    else if (!trial->were_given && !can_prove_openings(trial))
        *note = dji_phrase_of("on a board this large the openings are not proven to be drawn");
    return true;
}

/* --- The reports. --- */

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

static void write_game(const dji_trial *trial, const dji_task *game, dji_text *out)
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

static dji_phrase progress_text(const dji_trial *trial)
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

static conduct conduct_of(const match *m, int player)
{
    conduct sum = {0};
    for (int i = 0; i < m->pairing_count; i++)
        for (int seat = 0; seat < 2; seat++)
            if (m->pairings[i].players[seat] == player)
                add_conduct(&sum, m->pairings[i].conduct[seat]);
    return sum;
}

static void print_conduct(dji_text *out, const match *m)
{
    for (int player = 0; player < m->table.players; player++) {
        const dji_phrase name = dji_trial_name(&m->trial, player);
        const conduct its = conduct_of(m, player);
        if (!m->trial.settings.no_accuracy && its.turns.decisive > 0)
            dji_print(out, "Accuracy of %s: %.1f%% (%d of %d decisive turns)\n", name.text,
                      100.0 * its.turns.kept / its.turns.decisive, its.turns.kept,
                      its.turns.decisive);
        if (its.forfeits > 0)
            dji_print(out, "Games forfeited by %s: %d\n", name.text, its.forfeits);
    }
}

static void print_match(const dji_trial *trial, dji_text *out)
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
    dji_json_int(out, "forfeits", two->conduct[0].forfeits + two->conduct[1].forfeits);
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
        write_player(out, trial, two->players[seat], two->conduct[seat]);
        dji_json_end_object(out);
    }
    dji_json_end_array(out);
    if (is_sequential(trial))
        write_test(out, trial->settings.test, &two->results);
    dji_json_end_object(out);
}

static void write_match(const dji_trial *trial, dji_text *out)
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

static void print_tournament(const dji_trial *trial, dji_text *out)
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

static void write_tournament(const dji_trial *trial, dji_text *out)
{
    const match *const m = (const match *)trial;
    const standings s = standings_of(m);
    dji_json_object(out, NULL);
    dji_json_int(out, "games", trial->progress.done);
    dji_json_string(out, "scale", s.has_levels ? "levels" : "first");
    dji_json_array(out, "players");
    for (int i = 0; i < m->table.players; i++) {
        dji_json_object(out, NULL);
        write_player(out, trial, i, conduct_of(m, i));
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

#define METHODS_OF_GAMES                                                                           \
    .size = sizeof(match), .prepare = prepare, .deal = deal, .step = step, .judge = judge,         \
    .count = count, .write_task = write_game, .conclude = conclude

const trial_methods dji_match_methods = {METHODS_OF_GAMES, .progress_text = progress_text,
                                         .write_text = print_match, .write_json = write_match};

const trial_methods dji_tournament_methods = {METHODS_OF_GAMES, .write_text = print_tournament,
                                              .write_json = write_tournament};
