/* What a review comes to: a comment on each move, accuracy, and the turning point. */
#include <core/review.h>

#include "connect4/player/columns.h"

#include <core/wording.h>

bool dji_review_is_mistake(const dji_review *review, int index)
{
    assert(index >= 0 && index < review->game->move_count);
    return review->plies[index].verdict == DJ_MISTAKE || review->plies[index].verdict == DJ_BLUNDER;
}

bool dji_review_faults(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const bool loses_needlessly = ply->score.upper < 0 && ply->best_score.upper >= 0 && ply->best;
    return dji_review_is_mistake(review, index) || review->turns[index].tags || loses_needlessly;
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

const char *dji_tag_name(dji_tag tag)
{
    if (tag == DJI_MISSED_WIN)
        return "missed-win";
    return tag == DJI_MISSED_BLOCK ? "missed-block" : "under-threat";
}

dji_phrase dji_review_label(const dji_review *review, int index)
{
    const unsigned tags = review->turns[index].tags;
    return dji_phrase_of("%s%s%s%s", dji_verdict_name(review->plies[index].verdict),
                         tags & DJI_MISSED_WIN ? ", missed win" : "",
                         tags & DJI_MISSED_BLOCK ? ", missed block" : "",
                         tags & DJI_UNDER_THREAT ? ", played under a threat" : "");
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

static int count_turns(const dji_review *review, dj_player player, dji_stakes stakes)
{
    assert(player == DJ_X || player == DJ_O);
    int count = 0;
    for (int i = player == DJ_O; i < review->game->move_count; i += 2)
        count += review->turns[i].stakes == stakes;
    return count;
}

void dji_review_discount(dji_review *review, int given_moves)
{
    for (int i = 0; i < given_moves && i < dj_board_move_count(review->game); i++)
        review->turns[i].stakes = DJI_STAKES_NONE;
}

dji_accuracy dji_review_turns(const dji_review *review, dj_player player)
{
    const int kept = count_turns(review, player, DJI_STAKES_KEPT);
    return (dji_accuracy){kept + count_turns(review, player, DJI_STAKES_LOST), kept};
}

int dji_accuracy_percent(dji_accuracy turns)
{
    return turns.decisive ? (200 * turns.kept + turns.decisive) / (2 * turns.decisive) : -1;
}

int dji_review_accuracy(const dji_review *review, dj_player player)
{
    return dji_accuracy_percent(dji_review_turns(review, player));
}

dji_phrase dji_review_accuracy_text(const dji_review *review, dj_player player)
{
    const dji_accuracy turns = dji_review_turns(review, player);
    const int unproven = count_turns(review, player, DJI_STAKES_UNPROVEN);
    if (turns.decisive == 0)
        return dji_phrase_of("none (no turn was %sdecisive)", unproven ? "proven " : "");
    return dji_phrase_of("%d%% (kept the outcome on %d of %d decisive turn%s%s)",
                         dji_review_accuracy(review, player), turns.kept, turns.decisive,
                         dji_plural(turns.decisive),
                         unproven ? dji_phrase_of("; %d unproven", unproven).text : "");
}

int dji_review_turning_point(const dji_review *review)
{
    int index = dj_board_move_count(review->game) - 1;
    while (index >= 0 && !dji_review_is_mistake(review, index))
        index--;
    return index;
}

int dji_review_next_fault(const dji_review *review, int from)
{
    const int moves = dj_board_move_count(review->game);
    for (int i = 0; i < moves; i++)
        if (dji_review_faults(review, (from + i) % moves))
            return (from + i) % moves;
    return -1;
}

int dji_review_main_fault(const dji_review *review)
{
    const int index = dji_review_turning_point(review);
    return index >= 0 ? index : dji_review_next_fault(review, 0);
}

dj_result dji_review_result(const dji_review *review)
{
    if (review->forfeit == DJ_NOBODY)
        return dj_board_result(review->game);
    return review->forfeit == DJ_X ? DJ_O_WINS : DJ_X_WINS;
}
