/* The review of a game of Connect Four, and its summary. An `index` counts the game's moves from 0,
 * and must be that of a move. */
#ifndef DJ_CORE_REVIEW_H
#define DJ_CORE_REVIEW_H

#include <core/budget.h>
#include <core/rules.h>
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

    /* The caller sets these. */
    int given_moves;      /* the first ones, which the players did not choose, and are not rated */
    dj_player resigner;   /* who lost off the board, */
    dji_move resignation; /* and how */
} dji_review;

/* In the winner's moves: a win that a player could have seen coming, and one that can at least be
 * followed. A move allowed it if another would have put it off by DJI_PUT_OFF or more. */
enum { DJI_QUICK_WIN = 4, DJI_SHORT_WIN = 6, DJI_PUT_OFF = 3 };

/* What was wrong with a move. The later in this list, the more there is to learn from it. */
typedef enum dji_fault {
    DJI_NO_FAULT,
    DJI_TOO_LATE,   /* it missed a block, when no move would have stopped a four */
    DJI_DEEP_FAULT, /* it gave away some of the outcome, in none of the ways that follow */
    DJI_MISSED_QUICK_WIN,
    DJI_OVERSIGHT,        /* it missed a four, or needlessly allowed one */
    DJI_ALLOWED_QUICK_WIN /* or a short one, or halved the loss's length; those teach as little as a
                             deep fault */
} dji_fault;

/* dj_review_game with a budget, which serves as in <core/player.h>. */
dj_status dji_review_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                          dji_review *review);

/* How the game ended: on the board or off it. */
dj_result dji_review_result(const dji_review *review);

/* "resigned", "forfeited" or "ran out of time". */
const char *dji_resignation_text(dji_move resignation);

/* A verdict in one word: "best", "good", "mistake", "blunder" or "unproven". */
const char *dji_verdict_name(dj_verdict verdict);

/* Whether a move is a mistake or a blunder. */
bool dji_review_is_mistake(const dji_review *review, int index);

/* Each move that has a fault is explained. */
dji_fault dji_review_fault(const dji_review *review, int index);

/* For people, a move's verdict or what matters more: "best", "blunder, missed win", "missed block";
 * and its sign: "??" for a blunder, "?" for a mistake, "?!" for another fault, or "". */
dji_phrase dji_review_label(const dji_review *review, int index);
const char *dji_review_sign(const dji_review *review, int index);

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

/* What must be said beside the accuracies, or "": "O resigned after 34 moves. 18 of 34 moves could
 * not be judged in time." */
dji_phrase dji_review_note(const dji_review *review);

/* The index of the last move that is proven to have changed the outcome, or -1. */
int dji_review_turning_point(const dji_review *review);

/* The index of the move that a player has most to learn from, or with a `rank` of 1 next most, and
 * so on; -1 if there are not that many. DJ_NOBODY stands for both players. */
int dji_review_lesson(const dji_review *review, dj_player player, int rank);

/* The index at which to open a review for a player, who may be DJ_NOBODY: that of their lesson, or
 * else the loser's, or else anybody's; or -1. */
int dji_review_opening(const dji_review *review, dj_player player);

#endif
