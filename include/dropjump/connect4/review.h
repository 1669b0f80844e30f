/* Judges every move of a game. The solver serves as it does in <dropjump/connect4/player.h>. */
#ifndef DJ_DROPJUMP_CONNECT4_REVIEW_H
#define DJ_DROPJUMP_CONNECT4_REVIEW_H

#include <dropjump/connect4/player.h>

typedef enum dj_verdict {
    DJ_UNPROVEN = 0, /* the search could not tell in time */
    DJ_BEST = 1,
    DJ_GOOD = 2,    /* the same outcome as the best: a slower win, or a quicker loss */
    DJ_MISTAKE = 3, /* a win became a draw, or a draw a loss */
    DJ_BLUNDER = 4  /* a win became a loss */
} dj_verdict;

/* One move of a game. Its scores are for the side that made it. Callers allocate this, so its
 * layout is final. */
typedef struct dj_ply {
    int column;
    dj_verdict verdict;
    dj_bounds score;      /* of the column played */
    dj_bounds best_score; /* of the position before the move */
    uint32_t best;        /* the columns proven best, or else proven better; bit c is column c */
} dj_ply;

/* Reviews a game, finished or not. On the standard board it is exact, however long that takes; on
 * others it proves what it can in a short wait, from the last move backwards.
 * Pre:  `plies` has room for `size` entries; fewer than the moves gives DJ_BUFFER_TOO_SMALL.
 * Post: on DJ_OK there is one for each move, in the order played. */
DJ_API dj_status dj_review_game(dj_solver *solver, const dj_board *game, dj_ply *plies,
                                size_t size);

#endif
