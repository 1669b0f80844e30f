/* Tells how a game was won, by what the loser faced on its last turn. The game need not have been
 * well played, so that may be no trap at all, but an oversight. */
#include <core/reason.h>

#include "connect4/coach/ending.h"

#include <core/wording.h>

#include <string.h>

static const char *means_of(const ending *how, bool played_under)
{
    if (how->kind == DJI_ENDING_IMMEDIATE)
        return played_under ? "after a slip" : "after a missed block";
    if (how->kind == DJI_ENDING_ZUGZWANG)
        return "by zugzwang";
    return how->kind == DJI_ENDING_FORK ? "by a fork" : "by a stack";
}

/* What the deciding move gave the winner, and what came of it. */
static dji_phrase threat_of(const ending *how, char loser, bool played_under)
{
    const dj_board *const game = &how->end;
    if (how->kind == DJI_ENDING_FORK)
        return dji_phrase_of("%s ways to make four, at %s, and %c could block only one",
                             count(how->threats) == 2 ? "two" : "several",
                             dji_cells_text(game, how->threats, "at ").text, loser);
    if (how->kind == DJI_ENDING_STACK)
        return dji_phrase_of("two ways to make four, at %s and just above it, so that blocking the "
                             "first would open the second",
                             dji_cells_text(game, first(how->threats), "").text);
    const char *deed = played_under ? "played just under it" : "played elsewhere";
    if (how->kind == DJI_ENDING_ZUGZWANG)
        deed = how->threats == how->deciding ? "ran out of safe moves and had to play just under it"
                                             : "ran out of safe moves and played just under it";
    return dji_phrase_of("a way to make four at %s, and on move %d %c %s",
                         dji_cells_text(game, how->deciding, "").text, game->move_count - 1, loser,
                         deed);
}

dji_reason dji_explain_win(const dj_board *game)
{
    dji_reason reason = {.result = dj_board_result(game), .threat_move = -1};
    if (!game->winning)
        return reason;
    const int last = game->move_count - 1;
    const char winner = dji_player_letter(dji_mover_of(last));
    const char loser = dji_player_letter(dji_mover_of(last - 1));
    const dj_board last_turn = board_at(game, last - 1);
    const position faced = position_of_board(&last_turn);
    const cell_set missed = lowest(faced.empty) & faced.mover_threats;
    const ending how = dji_ending_of(game, missed || faced.moves ? last : last - 1);
    const bool played_under = game->moves[last] == game->moves[last - 1];

    reason.line.length = game->move_count;
    memcpy(reason.line.columns, game->moves, (size_t)game->move_count);
    reason.ending = how.kind;
    reason.shown = how.shown;
    reason.cells = dji_cells_of(game, how.threats);
    reason.fours = dji_cells_of(game, how.fours);
    reason.threat_move = how.threat_move;
    reason.text =
        missed
            ? dji_phrase_of("%c won after a missed win: on move %d %c could have made four at %s.",
                            winner, last, loser, dji_cells_text(game, missed, "at ").text)
            : dji_phrase_of("%c won %s: move %d (column %d) gave %c %s.", winner,
                            means_of(&how, played_under), how.threat_move + 1,
                            game->moves[how.threat_move] + 1, winner,
                            threat_of(&how, loser, played_under).text);
    return reason;
}
