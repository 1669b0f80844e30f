/* What a review comes to: a comment on each move, accuracy, and the turning point. */
#include <core/review.h>

#include "connect4/player/columns.h"

#include <core/wording.h>

static bool changed_outcome(const dj_ply *ply)
{
    return ply->verdict == DJ_MISTAKE || ply->verdict == DJ_BLUNDER;
}

int dji_review_count(const dji_review *review, dj_player player, dj_verdict verdict)
{
    int count = 0;
    for (int i = 0; i < dj_board_move_count(review->game); i++)
        count += review->plies[i].verdict == verdict && (!player || dji_mover_of(i) == player);
    return count;
}

/* The outcome once move `index` has been made with this score. */
static dji_phrase outcome_after(const dji_review *review, int index, dj_bounds score)
{
    const dj_board board = board_at(review->game, index + 1);
    return dji_outcome_text(&board, negated(score));
}

const char *dji_verdict_name(dj_verdict verdict)
{
    static const char *const names[] = {[DJ_UNPROVEN] = "unproven",
                                        [DJ_BEST] = "best",
                                        [DJ_GOOD] = "good",
                                        [DJ_MISTAKE] = "mistake",
                                        [DJ_BLUNDER] = "blunder"};
    return names[verdict];
}

dji_phrase dji_review_comment(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const dji_phrase outcome = outcome_after(review, index, ply->score);
    if (ply->verdict == DJ_BEST || ply->score.upper >= ply->best_score.lower)
        return outcome;
    const dji_phrase better =
        dji_phrase_of("%s; %s %s better", outcome.text, dji_columns_text(ply->best).text,
                      ply->best & (ply->best - 1) ? "were" : "was");
    if (dji_result_of(index, ply->best_score) == DJ_PLAYING)
        return better;
    return dji_phrase_of("%s (%s)", better.text,
                         outcome_after(review, index, ply->best_score).text);
}

dj_result dji_review_leader(const dji_review *review, int index)
{
    return dji_result_of(index, review->plies[index].score);
}

int dji_review_accuracy(const dji_review *review, dj_player player)
{
    const int sound =
        dji_review_count(review, player, DJ_BEST) + dji_review_count(review, player, DJ_GOOD);
    const int judged = sound + dji_review_count(review, player, DJ_MISTAKE) +
                       dji_review_count(review, player, DJ_BLUNDER);
    return judged ? (200 * sound + judged) / (2 * judged) : -1;
}

int dji_review_turning_point(const dji_review *review)
{
    int index = dj_board_move_count(review->game) - 1;
    while (index >= 0 && !changed_outcome(&review->plies[index]))
        index--;
    return index;
}
