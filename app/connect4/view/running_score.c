/* The running score, which follows the players when they swap sides. */
#include "view.h"

#include <assert.h>
#include <string.h>

/* Restarting a game and redoing it to the end does not make it another game. */
static bool has_uncounted_result(const view_memory *view)
{
    return view->result != DJ_PLAYING && strcmp(view->ending.text, view->restarted.text) != 0;
}

/* A result counts for good once its game is left behind. Until then undo can take it back. */
void update_running_score(view_memory *view, dj_result result, game_change change)
{
    if ((change == CHANGE_NEW_GAME || change == CHANGE_RESTART) && has_uncounted_result(view)) {
        view->results[view->result]++;
        view->restarted = view->ending;
    }
    if (change == CHANGE_NEW_GAME)
        view->restarted.text[0] = '\0';

    const dji_connect4_players players = view->state->players;
    const bool changed_sides = players.first != players.second &&
                               players.first == view->scored.second &&
                               players.second == view->scored.first;
    if (view->swaps || changed_sides) {
        const int wins_of_x = view->results[DJ_X_WINS];
        view->results[DJ_X_WINS] = view->results[DJ_O_WINS];
        view->results[DJ_O_WINS] = wins_of_x;
    } else if (players.first != view->scored.first || players.second != view->scored.second) {
        memset(view->results, 0, sizeof view->results);
    }
    view->swaps = false;
    view->scored = players;
    view->result = result;
    if (view->result != DJ_PLAYING)
        view->ending = dji_moves_text(view->state->board);
}

int running_score(const view_memory *view, dj_result result)
{
    assert(result != DJ_PLAYING);
    return view->results[result] + (view->result == result && has_uncounted_result(view));
}
