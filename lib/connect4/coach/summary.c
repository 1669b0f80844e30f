/* What a review comes to: each move's fault and comment, accuracy, and the lessons. */
#include <core/review.h>

#include "connect4/coach/coach.h"

bool dji_review_is_mistake(const dji_review *review, int index)
{
    assert(index >= 0 && index < review->game->move_count);
    return review->plies[index].verdict == DJ_MISTAKE || review->plies[index].verdict == DJ_BLUNDER;
}

/* Within how many moves the winner is proven to win, from just before move `index`, if that has a
 * score of this sign; or else DJ_MAX_CELLS. */
static int moves_needed(const dji_review *review, int index, int score, int sign)
{
    const dj_board board = board_at(review->game, index);
    return outcome_of(score) == sign ? moves_to_win(&board, score) : DJ_MAX_CELLS;
}

dji_fault dji_review_fault(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const unsigned tags = review->turns[index].tags;
    if (index < review->given_moves)
        return DJI_NO_FAULT;
    const int best = ply->best_score.lower;
    /* On a large board, often all that is known is that one move loses and another does better. */
    const bool loses_needlessly =
        ply->score.upper < 0 && ply->best_score.upper >= 0 && best > ply->score.upper;
    const int loss = moves_needed(review, index, ply->score.upper, -1);
    const bool misses_win =
        (tags & DJI_MISSED_WIN) ||
        (ply->score.upper <= 0 && moves_needed(review, index, best, 1) <= DJI_QUICK_WIN);
    const bool is_halved =
        ply->best_score.upper < 0 && 2 * loss <= moves_needed(review, index, best, -1);
    if ((loss <= (misses_win ? DJI_QUICK_WIN : DJI_SHORT_WIN) || is_halved) &&
        (loses_needlessly || best >= ply->score.upper + DJI_PUT_OFF))
        return DJI_ALLOWED_QUICK_WIN;
    if (tags)
        return best > ply->score.upper || tags != DJI_MISSED_BLOCK ? DJI_OVERSIGHT : DJI_TOO_LATE;
    if (misses_win)
        return DJI_MISSED_QUICK_WIN;
    return dji_review_is_mistake(review, index) || loses_needlessly ? DJI_DEEP_FAULT : DJI_NO_FAULT;
}

/* The graver fault is the better lesson; then the one that tells sooner; then the later move. */
static int worth_of(const dji_review *review, int index)
{
    const int loss = moves_needed(review, index, review->plies[index].score.upper, -1);
    dji_fault fault = dji_review_fault(review, index);
    if (fault == DJI_ALLOWED_QUICK_WIN && loss > DJI_QUICK_WIN)
        fault = DJI_DEEP_FAULT;
    const int win = moves_needed(review, index, review->plies[index].best_score.lower, 1);
    const int nearness = DJ_MAX_CELLS - (loss < win ? loss : win);
    return fault > DJI_TOO_LATE ? ((int)fault * DJ_MAX_CELLS + nearness) * DJ_MAX_CELLS + index : 0;
}

int dji_review_lesson(const dji_review *review, dj_player player, int rank)
{
    int worth[DJ_MAX_CELLS];
    const int moves = review->game->move_count;
    for (int i = 0; i < moves; i++)
        worth[i] = !player || dji_mover_of(i) == player ? worth_of(review, i) : 0;
    for (int i = 0; i < moves; i++) {
        int better = 0;
        for (int other = 0; other < moves; other++)
            better += worth[other] > worth[i];
        if (worth[i] > 0 && better == rank)
            return i;
    }
    return -1;
}

int dji_review_opening(const dji_review *review, dj_player player)
{
    const dj_result result = dji_review_result(review);
    if (!player && (result == DJ_X_WINS || result == DJ_O_WINS))
        player = result == DJ_X_WINS ? DJ_O : DJ_X;
    const int own = dji_review_lesson(review, player, 0);
    return own >= 0 ? own : dji_review_lesson(review, DJ_NOBODY, 0);
}

const char *dji_verdict_name(dj_verdict verdict)
{
    static const char *const names[] = {"unproven", "best", "good", "mistake", "blunder"};
    return names[verdict];
}

/* What anyone could have seen, or NULL. */
static const char *slip_name(const dji_review *review, int index)
{
    const unsigned tags = review->turns[index].tags;
    const dji_fault fault = dji_review_fault(review, index);
    if (fault == DJI_TOO_LATE)
        return "too late to block";
    if (tags & DJI_MISSED_WIN)
        return "missed win";
    if (tags)
        return tags & DJI_MISSED_BLOCK ? "missed block" : "played under a threat";
    if (fault == DJI_MISSED_QUICK_WIN)
        return "missed a quick win";
    if (fault != DJI_ALLOWED_QUICK_WIN)
        return NULL;
    if (moves_needed(review, index, review->plies[index].score.upper, -1) <= DJI_QUICK_WIN)
        return "allowed a quick win";
    return dji_review_is_mistake(review, index) ? NULL : "hastened the loss";
}

dji_phrase dji_review_label(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const char *const verdict = dji_verdict_name(ply->verdict);
    const char *const slip = slip_name(review, index);
    if (index < review->given_moves)
        return dji_phrase_of("not rated");
    if (slip)
        return dji_review_is_mistake(review, index) ? dji_phrase_of("%s, %s", verdict, slip)
                                                    : dji_phrase_of("%s", slip);
    if (ply->verdict != DJ_UNPROVEN || !has_outcome(ply->score))
        return dji_phrase_of("%s", verdict);
    static const char *const outcomes[] = {"loses", "draws", "wins"};
    return dji_phrase_of("%s", outcomes[1 + outcome_of(ply->score.lower)]);
}

const char *dji_review_sign(const dji_review *review, int index)
{
    if (dji_review_fault(review, index) <= DJI_TOO_LATE)
        return "";
    if (!dji_review_is_mistake(review, index))
        return "?!";
    return review->plies[index].verdict == DJ_BLUNDER ? "??" : "?";
}

dji_phrase dji_review_comment(const dji_review *review, int index)
{
    const dj_ply *const ply = &review->plies[index];
    const dj_board board = board_at(review->game, index);
    const dj_board next = board_with(&board, ply->column);
    dji_phrase outcome = dji_outcome_text(&next, negated(ply->score));
    if (index < review->given_moves || ply->score.upper >= ply->best_score.lower)
        return outcome;
    dji_phrase_add(&outcome, "; %s %s better", dji_columns_text(ply->best).text,
                   count_columns(ply->best) > 1 ? "were" : "was");
    if (has_outcome(ply->best_score))
        dji_phrase_add(&outcome, " (%s)", dji_outcome_text(&board, ply->best_score).text);
    return outcome;
}

dj_result dji_review_leader(const dji_review *review, int index)
{
    return dji_result_of(index, review->plies[index].score);
}

static int count_turns(const dji_review *review, dj_player player, dji_stakes stakes)
{
    int count = 0;
    for (int i = review->given_moves; i < review->game->move_count; i++)
        count += dji_mover_of(i) == player && review->turns[i].stakes == stakes;
    return count;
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

const char *dji_resignation_text(dji_move resignation)
{
    if (resignation.times_out)
        return "ran out of time";
    return resignation.forfeits ? "forfeited" : "resigned";
}

dji_phrase dji_review_note(const dji_review *review)
{
    const int moves = review->game->move_count;
    int unproven = 0;
    for (int i = review->given_moves; i < moves; i++)
        unproven += review->plies[i].verdict == DJ_UNPROVEN;
    dji_phrase note = {""};
    if (review->resigner)
        dji_phrase_add(&note, "%c %s after %d move%s.%s", dji_player_letter(review->resigner),
                       dji_resignation_text(review->resignation), moves, dji_plural(moves),
                       unproven ? " " : "");
    if (unproven)
        dji_phrase_add(&note, "%d of %d moves could not be judged in time.", unproven,
                       moves - review->given_moves);
    return note;
}

int dji_review_turning_point(const dji_review *review)
{
    int index = dj_board_move_count(review->game) - 1;
    while (index >= 0 && !dji_review_is_mistake(review, index))
        index--;
    return index;
}

dj_result dji_review_result(const dji_review *review)
{
    if (!review->resigner)
        return dj_board_result(review->game);
    return review->resigner == DJ_X ? DJ_O_WINS : DJ_X_WINS;
}
