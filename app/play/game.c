/* The history of a game: its moves, and the cursor that undo and redo move over them. */
#include "play/game.h"

#include "grow.h"

#include <stdlib.h>

game_record game_start(const game_kind *kind, void *state)
{
    return (game_record){.kind = kind, .state = state};
}

void game_free(game_record *game)
{
    if (game->state)
        game->kind->destroy(game->state);
    free(game->moves);
    *game = (game_record){0};
}

bool game_is_over(const game_record *game)
{
    return game->kind->is_over(game->state);
}

bool game_awaits_computer(const game_record *game)
{
    return game->kind->computer_to_move && !game_is_over(game) &&
           game->kind->computer_to_move(game->state);
}

static bool is_next_to_redo(const game_record *game, game_move move)
{
    if (game->played == game->count)
        return false;
    for (int i = 0; i < game->kind->numbers_per_move; i++)
        if (game->moves[game->played].number[i] != move.number[i])
            return false;
    return true;
}

static bool make_room(game_record *game)
{
    if (game->played < game->capacity)
        return true;
    game_move *const moves = grow_array(game->moves, &game->capacity, sizeof *moves);
    if (!moves)
        return false;
    game->moves = moves;
    return true;
}

bool game_allows(const game_record *game, game_move move, refusal *why)
{
    if (game_is_over(game))
        return refuse(why, "the game is over");
    return game->kind->check(game->state, move, game->kind->numbers_per_move, why);
}

bool game_play(game_record *game, game_move move, refusal *why)
{
    if (!game_allows(game, move, why))
        return false;
    if (!is_next_to_redo(game, move)) {
        if (!make_room(game))
            return refuse(why, "there is not enough memory for another move");
        game->moves[game->played] = move;
        game->count = game->played + 1;
    }
    game_seek(game, game->played + 1);
    return true;
}

void game_seek(game_record *game, size_t played)
{
    while (game->played > played)
        game->kind->take_back(game->state, game->moves[--game->played]);
    while (game->played < played)
        game->kind->apply(game->state, game->moves[game->played++]);
}

bool game_undo(game_record *game, refusal *why)
{
    const size_t before = game->played;
    while (game->played > 0) {
        game_seek(game, game->played - 1);
        if (!game_awaits_computer(game))
            return true;
    }
    /* Only the computer has moved, and it would move again at once. */
    game_seek(game, before);
    return refuse(why, "there is no move to undo%s",
                  before > 0 ? ": only the computer has moved" : "");
}

bool game_redo(game_record *game, refusal *why)
{
    if (game->played == game->count)
        return refuse(why, "there is no move to redo");
    do
        game_seek(game, game->played + 1);
    while (game->played < game->count && game_awaits_computer(game));
    return true;
}
