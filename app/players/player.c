/* Asks the computer's players for their moves, and trusts none of them. */
#include "player.h"

#include <assert.h>

static void close_side(players *seated, int side)
{
    if (seated->sides[side])
        seated->sides[side]->close(seated->sides[side]);
    seated->sides[side] = NULL;
}

static bool is_legal(const dji_record *record, dji_move move, dji_refusal *why)
{
    dji_refusal broken_rule;
    return dji_record_allows(record, move, &broken_rule) ||
           dji_refuse(why, "it chose an illegal move (%s)", broken_rule.text);
}

bool players_choose_move(players *seated, const dji_record *record, dji_budget *budget,
                         dji_move *move, dji_refusal *why)
{
    assert(dji_record_awaits_computer(record));
    const int side = dji_record_rules(record)->side_to_move(dji_record_state(record));
    if (!seated->sides[side])
        seated->sides[side] = seated->open(seated->context, record, side, why);
    player *const mover = seated->sides[side];
    if (!mover)
        return false;

    *move = (dji_move){0};
    if (mover->choose_move(mover, record, budget, move, why) && is_legal(record, *move, why))
        return true;
    if (dji_budget_check(budget, (dj_bounds){0}) != DJ_CANCELLED)
        close_side(seated, side);
    return false;
}

void players_close(players *seated)
{
    close_side(seated, 0);
    close_side(seated, 1);
}
