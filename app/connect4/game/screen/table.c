/* The running score, and small questions about the screen's state that several of its files ask. */
#include "view.h"

#include <string.h>

int table_moves_showing(const table *view)
{
    return view->showing == ADVICE_REVIEW ? view->reviewed
                                          : dj_board_move_count(view->match->board);
}

/* Restarting a game and redoing it to the end does not make it another game. */
static bool has_uncounted_result(const table *view)
{
    return view->result != DJ_PLAYING && strcmp(view->ending, view->restarted) != 0;
}

/* A result counts for good once its game is left behind. Until then undo can take it back. */
void table_keep_score(table *view, game_change change)
{
    if ((change == CHANGE_NEW_GAME || change == CHANGE_RESTART) && has_uncounted_result(view)) {
        view->results[view->result]++;
        memcpy(view->restarted, view->ending, sizeof view->restarted);
    }
    if (change == CHANGE_NEW_GAME)
        view->restarted[0] = '\0';

    const match_players players = view->match->players;
    if (players.first != view->scored.first || players.second != view->scored.second)
        memset(view->results, 0, sizeof view->results);
    view->scored = players;
    view->result = dj_board_result(view->match->board);
    if (view->result != DJ_PLAYING)
        dj_board_get_moves(view->match->board, view->ending, sizeof view->ending);
}

int table_score(const table *view, dj_result result)
{
    return view->results[result] + (view->result == result && has_uncounted_result(view));
}

text_style verdict_style(dj_verdict verdict)
{
    static const text_style styles[] = {[DJ_UNPROVEN] = TEXT_PLAIN,
                                        [DJ_BEST] = TEXT_GOOD,
                                        [DJ_GOOD] = TEXT_PLAIN,
                                        [DJ_MISTAKE] = TEXT_WARNING,
                                        [DJ_BLUNDER] = TEXT_BAD};
    return styles[verdict];
}
