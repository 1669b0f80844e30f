/* Turns a bot's answers into a game's moves. */
#include "bot_player.h"

#include <stdlib.h>

typedef struct bot_player {
    player base;
    bot bot;
} bot_player;

static bool choose_move(player *base, const dji_record *record, dji_budget *budget, dji_move *move,
                        dji_refusal *why)
{
    const dji_connect4_game *const game = dji_connect4_of(record);
    const bot_answer answer =
        bot_move(&((bot_player *)base)->bot, game->board, game->players.seed, budget);
    if (answer.outcome == BOT_FORFEITED)
        *move = (dji_move){.resigns = true, .forfeits = true};
    else
        *move = (dji_move){.number = {answer.column + 1}, .is_guess = answer.is_guess};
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
    *self = (bot_player){{choose_move, close_player},
                         {.name = name, .settings = settings, .solver = solver}};
    return &self->base;
}
