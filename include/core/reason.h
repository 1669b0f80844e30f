/* Why a position of Connect Four is won, lost or drawn, and why a move was a mistake: as sentences,
 * and as what to show on the board. docs/coach.md explains the terms.
 *
 * Each function gives DJ_OK, DJ_CANCELLED or DJ_SIZE_MISMATCH. Running out of budget is no failure:
 * the reason then says only what is known. On a board that is not standard, a budget with no limit
 * is given one of half a second for each reason. */
#ifndef DJ_CORE_REASON_H
#define DJ_CORE_REASON_H

#include <core/board.h>
#include <core/review.h>

/* A side's threats: the empty cells that would give it four, whether or not they can be played yet.
 */
cell_set dji_threats(const dj_board *board, dj_player player);

typedef struct dji_moves {
    int length;
    uint8_t columns[DJ_MAX_CELLS];
} dji_moves;

/* Plays the first `moves` moves of a line.
 * Pre: the line starts from this board, and has that many. */
void dji_play_moves(dj_board *board, const dji_moves *line, int moves);

/* How a line ends, by what the loser faces on its last turn. */
typedef enum dji_ending {
    DJI_ENDING_UNKNOWN,   /* the line was not found to its end */
    DJI_ENDING_FORK,      /* two of the winner's threats can be played */
    DJI_ENDING_STACK,     /* one can, and another is directly above it */
    DJI_ENDING_ZUGZWANG,  /* none can, and every legal move is directly beneath one */
    DJI_ENDING_IMMEDIATE, /* there is no such turn: four is made at once, or has been */
    DJI_ENDING_DRAW
} dji_ending;

/* More would be too much to remember. */
enum { DJI_MAX_PAIRS = 3 };

/* A way to play that needs no search, and is proven against every defence: answer each move in the
 * same column, except that the first disc in a paired column is answered in its partner. */
typedef struct dji_plan {
    dj_player player; /* DJ_NOBODY if no plan is known */
    bool wins;        /* otherwise it only makes sure of not losing */
    int first_column; /* what to play first, or -1 if it is the opponent's turn */
    int pair_count;
    int pairs[DJI_MAX_PAIRS][2];
    cell_set targets; /* cells that a winning plan gets, unless it wins sooner */
    dji_phrase text;  /* one sentence, or "" */
} dji_plan;

/* What a reason rests on. */
typedef enum dji_basis {
    DJI_BASIS_SEARCH, /* there is no short reason */
    DJI_BASIS_TACTIC,
    DJI_BASIS_PLAN,
    DJI_BASIS_THREAT
} dji_basis;

/* What to show on the board: where a player's four will come, and the rest of each such four. */
typedef struct dji_marks {
    dj_player player;
    cell_set cells;
    cell_set fours;
} dji_marks;

typedef struct dji_reason {
    dj_result result; /* with best play, or DJ_PLAYING if that is not proven */
    dji_basis basis;
    dji_phrase text;    /* a sentence or two */
    cell_set key_cells; /* those that the text says the winner will make four through */
    dji_marks marks;
    const char *tip; /* what its terms mean, or NULL */
    dji_plan plan;   /* from the board; if a move is explained, from just after it */

    /* One line of best play, among many. If a move is explained, that comes first. */
    dji_moves line;
    dji_ending ending;
    int shown;       /* after so many of its moves, the loser faces that ending */
    cell_set cells;  /* and these threats; in a won game, the last disc */
    int threat_move; /* the index in the game of the move that made the deciding threat, or -1 */
} dji_reason;

/* Both reasons start from the position before the mistake. */
typedef struct dji_mistake {
    dji_reason played; /* its line is what the move allowed; its text is of the whole mistake */
    dji_reason better; /* only a line, which starts with a better move, and how that ends */
} dji_mistake;

/* Two parts of a budget, for work that ends in reasons: nine tenths of its time for the scores,
 * which are much harder to find; and what all the reasons may have together. */
dji_budget dji_budget_before_reasons(dji_budget *whole);
dji_budget dji_budget_for_reasons(const dj_board *board, dji_budget *whole);

/* Explains a position, and so gives a hint its reason.
 * Pre: the hint is for this board, or is NULL if the game is over. */
dj_status dji_explain_position(dj_solver *solver, const dj_board *board, const dj_hint *hint,
                               dji_budget *budget, dji_reason *reason);

/* Explains what follows from any move, without naming a better one.
 * Pre: the column can be played. */
dj_status dji_explain_move(dj_solver *solver, const dj_board *board, int column, dji_budget *budget,
                           dji_reason *reason);

/* Explains a move of a review.
 * Pre: dji_review_fault(review, index). */
dj_status dji_explain_mistake(dj_solver *solver, const dji_review *review, int index,
                              dji_budget *budget, dji_mistake *mistake);

/* Scores a position's columns as far as a short wait allows, and explains it.
 * Post: *hint is set only if the game is not over. */
dj_status dji_annotate(dj_solver *solver, const dj_board *board, dji_budget *budget, dj_hint *hint,
                       dji_reason *reason);

/* Whether every score of a hint, which may be NULL, and the whole of a reason's line are known. */
bool dji_is_all_proven(const dj_hint *hint, const dji_reason *reason);

/* Reviews a game and gives the reason for each move that it faults, within one budget. */
dj_status dji_explain_game(dj_solver *solver, const dj_board *game, dji_budget *budget,
                           dji_review *review, dji_reason reasons[DJ_MAX_CELLS]);

/* Tells how a game was in fact won, which takes no search; or "" if nobody has made four. */
dji_phrase dji_explain_win(const dj_board *game);

#endif
