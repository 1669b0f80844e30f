/* Pairs the games of a match or a tournament, plays and judges them, and adds them up. */
#include "match.h"

#include <core/columns.h>
#include <core/dice.h>
#include <core/search.h>

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_GAMES = 100,
    USUAL_SEQUENTIAL_GAMES = 20000,
    MOST_OPENING_PLIES = 8,
    CELLS_PER_OPENING_PLY = 5,
    MOST_CELLS_SOLVED_AT_ONCE = 36,
    NODES_FOR_A_TURN = 200000 /* off the standard board, a longer turn is not judged */
};

static bool pair_players(match *m, int players)
{
    m->table.players = players;
    m->pairing_count = players * (players - 1) / 2;
    m->pairings = calloc(2 * (size_t)m->pairing_count, sizeof(pairing));
    if (!m->pairings)
        return false;
    m->running = m->pairings + m->pairing_count;
    for (int first = 0, i = 0; first < players; first++)
        for (int second = first + 1; second < players; second++, i++)
            m->pairings[i] = m->running[i] = (pairing){.players = {first, second}};
    return true;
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
    if (!pair_players(m, settings->player_count))
        return dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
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

static void release(dji_trial *trial)
{
    free(((match *)trial)->pairings);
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
    if (game->number == trial->progress.goal)
        return false;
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
    (void)solver;
    (void)budget;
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

static void add_game(pairing *two, const dji_task *game)
{
    const dj_result result = result_of(game);
    two->draws += result == DJ_DRAW;
    for (int side = 0; side < 2; side++) {
        const int seat = (game->number + side) % 2;
        two->wins[seat] += result == (side == 0 ? DJ_X_WINS : DJ_O_WINS);
        two->forfeits[seat] += game->forfeit.text[0] && game->board->move_count % 2 == side;
        two->accuracy[seat].decisive += game->accuracy[side].decisive;
        two->accuracy[seat].kept += game->accuracy[side].kept;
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

static bool conclude(dji_trial *trial, dj_solver *solver, dji_budget *budget, dji_refusal *why)
{
    (void)solver;
    (void)budget;
    return trial->position_count > 0 || trial->deck.ply_count > 0 ||
           dji_refuse(why, "this board has no drawn opening; give openings of your own");
}

static dji_phrase caveat(const dji_trial *trial)
{
    if (((const match *)trial)->table.rounds > trial->position_count)
        return dji_phrase_of("the openings ran out after %d and were used again; if the players "
                             "repeat their games too, the interval is too narrow",
                             trial->position_count);
    if (!trial->were_given && !can_prove_openings(trial))
        return dji_phrase_of("on a board this large the openings are not proven to be drawn");
    return (dji_phrase){""};
}

#define METHODS_OF_GAMES                                                                           \
    .size = sizeof(match), .prepare = prepare, .release = release, .deal = deal, .step = step,     \
    .judge = judge, .count = count, .write_task = dji_match_write_game, .conclude = conclude,      \
    .caveat = caveat

const trial_methods dji_match_methods = {METHODS_OF_GAMES, .progress_text = dji_match_progress_text,
                                         .write_text = dji_match_write_text,
                                         .write_json = dji_match_write_json};

const trial_methods dji_tournament_methods = {METHODS_OF_GAMES,
                                              .write_text = dji_tournament_write_text,
                                              .write_json = dji_tournament_write_json};
