/* The review of a game of Connect Four, and its summary. An `index` counts the game's moves from 0,
 * and must be that of a move. */
#ifndef DJ_CORE_REVIEW_H
#define DJ_CORE_REVIEW_H

#include <core/budget.h>
#include <core/phrase.h>
#include <dropjump/connect4/review.h>

/* A turn is decisive when its legal moves differ in outcome. */
typedef enum dji_stakes {
    DJI_STAKES_UNPROVEN,
    DJI_STAKES_NONE, /* not decisive */
    DJI_STAKES_KEPT, /* decisive, and the move had the best outcome */
    DJI_STAKES_LOST  /* decisive, and it had not */
} dji_stakes;

/* What anyone could have seen, whether or not it changed the outcome. */
typedef enum dji_tag {
    DJI_MISSED_WIN = 1,   /* four could have been made */
    DJI_MISSED_BLOCK = 2, /* the opponent was about to make four, and the move blocked nothing */
    DJI_UNDER_THREAT = 4, /* it was just beneath the opponent's threat, and another was safe */
    DJI_LAST_TAG = DJI_UNDER_THREAT
} dji_tag;

typedef struct dji_turn {
    dji_stakes stakes;
    unsigned tags;
} dji_turn;

/* A player's decisive turns, and how many of them kept the best outcome. */
typedef struct dji_accuracy {
    int decisive;
    int kept;
} dji_accuracy;

typedef struct dji_review {
    const dj_board *game; /* not owned; it must stay as it is while the review is in use */
    dj_ply plies[DJ_MAX_CELLS];
    dji_turn turns[DJ_MAX_CELLS];
    dj_player forfeit; /* who lost by breaking down or cheating; the caller sets it */
} dji_review;

/* dj_review_game with a budget, which serves as in <core/player.h>. */
dj_status dji_review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                          dji_review *review);

/* How the game ended, on the board or by a forfeit. */
dj_result dji_review_result(const dji_review *review);

/* Leaves the first moves, which the players did not choose, out of their accuracy. */
void dji_review_discount(dji_review *review, int given_moves);

/* A verdict in one word: "best", "good", "mistake", "blunder" or "unproven". */
const char *dji_verdict_name(dj_verdict verdict);

/* "missed-win", "missed-block" or "under-threat". */
const char *dji_tag_name(dji_tag tag);

/* Whether a move is a mistake or a blunder; and whether there is anything to explain: it is that,
 * or has a tag, or is proven to lose where a better one is not. */
bool dji_review_is_mistake(const dji_review *review, int index);
bool dji_review_faults(const dji_review *review, int index);

/* A move's verdict and tags, for people: "blunder, missed win". */
dji_phrase dji_review_label(const dji_review *review, int index);

/* How many moves got a verdict: those of one player, or with DJ_NOBODY of both. */
int dji_review_count(const dji_review *review, dj_player player, dj_verdict verdict);

/* What to say of one move after its verdict: "O wins in 9 moves; column 3 was better (draw)". */
dji_phrase dji_review_comment(const dji_review *review, int index);

/* Who wins with best play after a move, or DJ_PLAYING if that is not proven. */
dj_result dji_review_leader(const dji_review *review, int index);

/* Turns that are not proven are left out. */
dji_accuracy dji_review_turns(const dji_review *review, dj_player player);

/* The percentage of those turns that were kept, or -1 if there were none. */
int dji_accuracy_percent(dji_accuracy turns);
int dji_review_accuracy(const dji_review *review, dj_player player);

/* "71% (kept the outcome on 5 of 7 decisive turns)", or "none (no turn was decisive)". */
dji_phrase dji_review_accuracy_text(const dji_review *review, dj_player player);

/* The index of the last move that is proven to have changed the outcome, or -1. */
int dji_review_turning_point(const dji_review *review);

/* The index of a move that is faulted, or -1 if none is: the first at or after `from`, which may be
 * the number of moves, going round; or the turning point, and for want of one the first. */
int dji_review_next_fault(const dji_review *review, int from);
int dji_review_main_fault(const dji_review *review);

#endif
