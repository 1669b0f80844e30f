/* The review of a game of Connect Four, and its summary. An `index` counts the game's moves from 0,
 * and must be that of a move. */
#ifndef DJ_CORE_REVIEW_H
#define DJ_CORE_REVIEW_H

#include <core/budget.h>
#include <core/phrase.h>
#include <dropjump/connect4/review.h>

typedef struct dji_review {
    const dj_board *game; /* not owned; it must stay as it is while the review is in use */
    dj_ply plies[DJ_MAX_CELLS];
} dji_review;

/* dj_review_game with a budget, which serves as in <core/player.h>. */
dj_status dji_review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                          dji_review *review);

/* A verdict in one word: "best", "good", "mistake", "blunder" or "unproven". */
const char *dji_verdict_name(dj_verdict verdict);

/* How many moves got a verdict: those of one player, or with DJ_NOBODY of both. */
int dji_review_count(const dji_review *review, dj_player player, dj_verdict verdict);

/* What to say of one move after its verdict: "O wins in 9 moves; column 3 was better (draw)". */
dji_phrase dji_review_comment(const dji_review *review, int index);

/* Who wins with best play after a move, or DJ_PLAYING if that is not proven. */
dj_result dji_review_leader(const dji_review *review, int index);

/* The percentage of a player's judged moves that kept the best outcome, or -1 if none was judged.
 */
int dji_review_accuracy(const dji_review *review, dj_player player);

/* The index of the last move that is proven to have changed the outcome, or -1. */
int dji_review_turning_point(const dji_review *review);

#endif
