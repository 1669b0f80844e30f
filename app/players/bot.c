/* Gets a move from each kind of bot. */
#include "bot.h"

#include "ugi_client.h"

#include <core/dice.h>
#include <core/player.h>

#include <assert.h>

static bot_answer move_at_level(const bot *self, const dj_board *board, uint64_t seed,
                                dji_budget *budget)
{
    const dj_level level = (dj_level)(self->name.who - DJI_WHO_BEGINNER);
    bot_answer answer = {0};
    bool proven = false;
    const dj_status status =
        dji_choose_move(self->solver, board, level, seed, budget, &answer.column, &proven);
    answer.is_guess = level == DJ_PERFECT && !proven; /* the lower levels never claim a proof */
    if (status != DJ_OK)
        answer = (bot_answer){BOT_FAILED, .why = dji_phrase_of("%s", dj_status_message(status))};
    return answer;
}

/* The dice depend on the seed and the moves alone, so that undo and redo change no reply. */
static bot_answer move_at_random(const dj_board *board, uint64_t dice)
{
    for (int i = 0; i < dj_board_move_count(board); i++)
        dice = dji_roll(&dice) + (uint64_t)dj_board_move_at(board, i);
    bot_answer answer = {0};
    do
        answer.column = dji_roll_below(&dice, dj_board_columns(board));
    while (dj_board_check(board, answer.column) != DJ_OK);
    return answer;
}

bot_answer bot_move(bot *self, const dj_board *board, uint64_t seed, dji_budget *budget)
{
    assert(self->name.who != DJI_WHO_HUMAN && dj_board_result(board) == DJ_PLAYING);
    if (self->name.who == DJI_WHO_OUTSIDE)
        return ugi_move(self, board, seed, budget);
    if (self->name.who == DJI_WHO_RANDOM)
        return move_at_random(board, seed);
    return move_at_level(self, board, seed, budget);
}

void bot_stop(bot *self)
{
    if (self->program)
        ugi_quit(self);
}
