/* Gets a game's moves from a level, from chance or from a bot. */
#include "bot_player.h"

#include <core/player.h>

#include <stdlib.h>

typedef struct bot_player {
    player base;
    bot bot;           /* its name says who plays, even if that is no outside program */
    dj_solver *solver; /* the game's */
} bot_player;

static bool move_at_level(const bot_player *self, const dji_connect4_game *game, dji_budget *budget,
                          dji_move *move, dji_refusal *why)
{
    const dj_level level = (dj_level)(self->bot.name.who - DJI_WHO_BEGINNER);
    int column = 0;
    bool proven = false;
    const dj_status status = dji_choose_move(self->solver, game->board, level, game->players.seed,
                                             budget, &column, &proven);
    /* The lower levels never claim a proof. */
    *move = (dji_move){.number = {column + 1}, .is_guess = level == DJ_PERFECT && !proven};
    return status == DJ_OK || dji_refuse(why, "%s", dj_status_message(status));
}

static bool choose_move(player *base, const dji_record *record, dji_budget *budget, dji_move *move,
                        dji_refusal *why)
{
    bot_player *const self = (bot_player *)base;
    const dji_connect4_game *const game = dji_connect4_of(record);
    const int who = self->bot.name.who;
    if (who == DJI_WHO_RANDOM) {
        *move = (dji_move){.number = {dji_random_move(game->board, game->players.seed) + 1}};
        return true;
    }
    if (who != DJI_WHO_OUTSIDE)
        return move_at_level(self, game, budget, move, why);
    const bot_answer answer = bot_move(&self->bot, game->board, game->players.seed, budget);
    if (answer.outcome == BOT_FORFEITED)
        *move = (dji_move){.resigns = true, .forfeits = true};
    else
        *move = (dji_move){.number = {answer.column + 1}};
    *why = answer.why;
    return answer.outcome != BOT_FAILED;
}

static void close_player(player *base)
{
    bot_stop(&((bot_player *)base)->bot);
    free(base);
}

player *bot_player_new(const dji_record *game, player_name name, bot_settings settings,
                       dji_refusal *why)
{
    dj_solver *solver = NULL;
    const dj_status status = dji_connect4_solver(dji_connect4_of(game), &solver);
    bot_player *const self = status == DJ_OK ? malloc(sizeof *self) : NULL;
    if (!self) {
        dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    *self = (bot_player){{choose_move, close_player}, {.name = name, .settings = settings}, solver};
    return &self->base;
}
