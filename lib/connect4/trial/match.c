/* A match or a tournament: pairs the games, plays and judges them, and adds them up. A tournament
 * is a match between every two players, played a round at a time: each opening by all, from both
 * sides. */
#include "kinds.h"

#include <core/dice.h>
#include <core/player.h>
#include <core/search.h>

#include <string.h>

enum {
    USUAL_GAMES = 100,
    USUAL_SEQUENTIAL_GAMES = 20000,
    MOST_OPENING_PLIES = 8,
    CELLS_PER_OPENING_PLY = 5,
    MOST_CELLS_SOLVED_AT_ONCE = 36,
    NODES_FOR_A_TURN = 200000 /* off the standard board, a longer turn is not judged */
};

static int games_in_a_round(const dji_trial *trial)
{
    return trial->settings.player_count * (trial->settings.player_count - 1);
}

static bool prepare(dji_trial *trial, dji_refusal *why)
{
    const dji_trial_settings *const settings = &trial->settings;
    if (settings->player_count < 2 || settings->player_count > DJI_MAX_ENTRANTS)
        return dji_refuse(why, "a tournament needs from 2 to %d players", DJI_MAX_ENTRANTS);
    if (is_sequential(trial) && !dji_sprt_is_valid(settings->test))
        return dji_refuse(why, "a sequential test needs two rising numbers from %d to %d",
                          -DJI_MAX_ELO, DJI_MAX_ELO);
    if (settings->count > 2 * DJI_MAX_GAMES / games_in_a_round(trial))
        return dji_refuse(why, "there can be at most %d games in all", DJI_MAX_GAMES);
    const int usual = is_sequential(trial) ? USUAL_SEQUENTIAL_GAMES : USUAL_GAMES;
    const int rounds = ((settings->count ? settings->count : usual) + 1) / 2;
    trial->progress.goal = rounds * games_in_a_round(trial);
    trial->table.players = settings->player_count;

    int plies = settings->empty.columns * settings->empty.rows / CELLS_PER_OPENING_PLY;
    plies = plies < MOST_OPENING_PLIES ? plies : MOST_OPENING_PLIES;
    trial->settings.plies = (dji_plies){true, plies, plies};
    return dji_trial_shuffle(trial, 1, settings->seed, why);
}

/* Gives a game its sides and its seed. Every two players have the seeds of their own match. */
static void pair(const dji_trial *trial, dji_task *game, int number)
{
    const int count = trial->settings.player_count;
    int first = 0;
    int second = number % games_in_a_round(trial) / 2 + 1;
    for (; second >= count; second -= count - 1 - first)
        first++;
    uint64_t dice = trial->settings.seed;
    game->number = number;
    game->players[number % 2] = first;
    game->players[1 - number % 2] = second;
    game->seed = dji_roll(&dice) + (uint64_t)(number / games_in_a_round(trial) * 2 + number % 2);
}

void dji_trial_resume(dji_trial *trial, dji_task games[], int count)
{
    for (int i = 0; i < count; i++)
        pair(trial, &games[i], i);
    trial->earlier = games;
    trial->earlier_count = count;
}

static bool can_prove_openings(const dj_board *board)
{
    return board_is_standard(board) || board->columns * board->rows <= MOST_CELLS_SOLVED_AT_ONCE;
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
        if (!can_prove_openings(board) || is_drawn(board, solver, budget))
            return dji_trial_add_position(trial, board);
    if (!trial->were_given && trial->deck.ply_count > 0)
        return false;
    if (trial->position_count == 0)
        return dji_refuse(&trial->report.error,
                          "this board has no drawn opening; give openings of your own");
    dji_trial_take_position(trial, board);
    return true;
}

/* Any drawn opening will do for a new round, since another release may have found other ones. */
static bool recall(dji_trial *trial, dji_task *game, bool begins_round)
{
    *game = trial->earlier[game->number];
    const dj_board opening = board_at(&game->board, game->opening_length);
    if (begins_round && !trial->were_given)
        trial->opening = opening;
    return (opening.move_count == trial->opening.move_count &&
            memcmp(opening.moves, trial->opening.moves, (size_t)opening.move_count) == 0) ||
           dji_refuse(&trial->report.error,
                      "cannot resume from game %d: its opening is not that of this match; name "
                      "another log",
                      game->number + 1);
}

/* Plays the column, unless it is -1, and passes the turn or ends the game. */
static void go_on(const dji_trial *trial, dji_task *game, int column)
{
    dj_board_drop(&game->board, column);
    game->player = game->players[game->board.move_count % 2];
    if (dji_game_result(game) == DJ_PLAYING)
        game->state = trial->settings.players[game->player].who == DJI_WHO_OUTSIDE
                          ? DJI_TASK_WAITING
                          : DJI_TASK_READY;
    else
        game->state =
            game->has_accuracy || trial->settings.no_accuracy ? DJI_TASK_DONE : DJI_TASK_PLAYED;
}

static bool deal(dji_trial *trial, dji_task *game, dj_solver *solver, dji_budget *budget)
{
    const bool begins_round = game->number % games_in_a_round(trial) == 0;
    if (begins_round && !find_opening(trial, &game->board, solver, budget))
        return false;
    if (begins_round)
        trial->opening = game->board;
    game->board = trial->opening;
    game->opening_length = game->board.move_count;
    pair(trial, game, game->number);
    if (game->number < trial->earlier_count && !recall(trial, game, begins_round))
        return false;
    go_on(trial, game, -1);
    return true;
}

/* Goes backwards, for what the solver learns of later turns helps with the earlier ones. */
static void judge(dji_task *game, dj_solver *solver, dji_budget *whole)
{
    dj_board board = game->board;
    for (int ply = board.move_count - 1; ply >= game->opening_length; ply--) {
        const int played = board.moves[ply];
        dj_board_undo(&board);
        dji_budget budget =
            dji_budget_within(whole, 0, board_is_standard(&board) ? 0 : NODES_FOR_A_TURN);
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
    game->state = DJI_TASK_DONE;
}

static void work(const dji_trial *trial, dji_task *game, dj_solver *solver, dji_budget *budget)
{
    if (game->state == DJI_TASK_PLAYED)
        judge(game, solver, budget);
    else
        dji_trial_ask(trial, game, solver, budget);
}

dj_result dji_game_result(const dji_task *game)
{
    if (!game->forfeit.text[0])
        return dj_board_result(&game->board);
    return dj_board_turn(&game->board) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
}

void dji_add_tally(tally *sum, const tally *more)
{
    sum->wins += more->wins;
    sum->draws += more->draws;
    sum->forfeits += more->forfeits;
    sum->turns.decisive += more->turns.decisive;
    sum->turns.kept += more->turns.kept;
}

static void end_round(dji_trial *trial)
{
    double points[DJI_MAX_ENTRANTS] = {0};
    for (int i = 0; i < trial->table.players; i++) {
        for (int j = 0; j < trial->table.players; j++) {
            const int halves = 2 * trial->round[i][j].wins + trial->round[i][j].draws;
            points[i] += halves / 2.0;
            trial->table.has_scored[i][j] |= halves > 0;
            trial->totals[i][j].results.pairs[halves]++;
            dji_add_tally(&trial->totals[i][j], &trial->round[i][j]);
            trial->round[i][j] = (tally){0};
        }
    }
    dji_add_round(&trial->table, points);
    trial->progress.done += games_in_a_round(trial);
    if (is_sequential(trial) &&
        dji_sprt_decide(trial->settings.test, &trial->totals[0][1].results) != SPRT_UNDECIDED)
        trial->has_ended = true;
}

static void count(dji_trial *trial, dji_task *game)
{
    const dj_result result = dji_game_result(game);
    for (int side = 0; side < 2; side++) {
        const tally its = {.wins = result == (side == 0 ? DJ_X_WINS : DJ_O_WINS),
                           .draws = result == DJ_DRAW,
                           .forfeits = game->forfeit.text[0] && game->players[side] == game->player,
                           .turns = game->accuracy[side]};
        dji_add_tally(&trial->round[game->players[side]][game->players[1 - side]], &its);
    }
    if ((game->number + 1) % games_in_a_round(trial) == 0)
        end_round(trial);
}

static void report(dji_trial *trial, dj_solver *solver, dji_budget *budget)
{
    (void)solver, (void)budget;
    if (trial->table.rounds > trial->position_count)
        trial->report.note =
            dji_phrase_of("the openings ran out after %d and were used again; if the players "
                          "repeat their games too, the interval is too narrow",
                          trial->position_count);
    else if (!trial->were_given && !can_prove_openings(&trial->settings.empty))
        trial->report.note =
            dji_phrase_of("on a board this large the openings are not proven to be drawn");
    dji_report_games(trial);
}

const trial_methods dji_match_methods = {prepare, deal, work, go_on, count, report};
