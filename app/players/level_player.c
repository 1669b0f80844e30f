/* Asks the library's opponent for a column. */
#include "level_player.h"

#include <core/connect4_game.h>
#include <core/player.h>

#include <stdlib.h>

typedef struct level_player {
    player base;
    dj_level level;
    uint64_t seed;
    dj_solver *solver;
} level_player;

static bool choose_move(player *base, const dji_record *record, dji_budget *budget, dji_move *move,
                        dji_refusal *why)
{
    const level_player *const self = (level_player *)base;
    int column = 0;
    bool proven = false;
    const dj_status status = dji_choose_move(self->solver, dji_connect4_of(record)->board,
                                             self->level, self->seed, budget, &column, &proven);
    /* The lower levels never claim a proof. */
    *move = (dji_move){.number = {column + 1}, .is_guess = self->level == DJ_PERFECT && !proven};
    return status == DJ_OK || dji_refuse(why, "%s", dj_status_message(status));
}

static void close_player(player *self)
{
    free(self);
}

player *level_player_new(dj_level level, uint64_t seed, dj_solver *solver, dji_refusal *why)
{
    level_player *const self = malloc(sizeof *self);
    if (!self) {
        dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
        return NULL;
    }
    *self = (level_player){{choose_move, close_player}, level, seed, solver};
    return &self->base;
}
