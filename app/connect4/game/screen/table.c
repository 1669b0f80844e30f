/* Small questions about the screen's state, which several of its files ask. */
#include "view.h"

int table_moves_showing(const table *view)
{
    return view->showing == ADVICE_REVIEW ? view->reviewed
                                          : dj_board_move_count(view->match->board);
}

int table_score(const table *view, dj_result result)
{
    return view->results[result] + (view->result == result);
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
