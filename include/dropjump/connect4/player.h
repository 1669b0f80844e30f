/* The computer opponent, and hints.
 *
 * Both think with a solver made for the board's size; another size gives DJ_SIZE_MISMATCH. Its
 * watcher can cancel them, which gives DJ_CANCELLED. They never time out: what they cannot prove
 * in time they guess, and say so. The solver's DJ_OPTION_TIME_LIMIT and DJ_OPTION_NODE_LIMIT, if
 * either is set, replace their own limits on proving. The time limit holds for the whole call,
 * guessing included. Its options are left as they were found. */
#ifndef DJ_DROPJUMP_CONNECT4_PLAYER_H
#define DJ_DROPJUMP_CONNECT4_PLAYER_H

#include <dropjump/connect4/solver.h>

typedef enum dj_level {
    DJ_BEGINNER = 0,
    DJ_EASY = 1,
    DJ_MEDIUM = 2,
    DJ_HARD = 3,
    DJ_EXPERT = 4,
    DJ_PERFECT = 5
} dj_level;

/* Callers allocate this, so its layout is final. */
typedef struct dj_hint {
    dj_bounds scores[DJ_MAX_COLUMNS]; /* both are DJ_NO_SCORE where a column cannot be played */
    uint32_t best;                    /* bit c stands for column c; at least one is set */
    bool proven;                      /* no column scores more than those; if false, a guess */
} dj_hint;

/* The name of a level, such as "beginner", which is static; NULL for a number that is no level. */
DJ_API const char *dj_level_name(dj_level level);

/* Chooses a move as the opponent of a level would. One seed serves a whole game: within one
 * release it gives the same move in the same position, unless a limit cuts the search short.
 * DJ_PERFECT is exact on the standard board, however long that takes; all else has a limit short
 * enough for a game. A finished game gives DJ_GAME_OVER, and no level DJ_BAD_ARGUMENT.
 * Pre:  `proven` may be NULL.
 * Post: on DJ_OK *column can be played, and *proven says whether it is known to keep the best
 *       outcome; otherwise neither is set. */
DJ_API dj_status dj_choose_move(dj_solver *solver, const dj_board *board, dj_level level,
                                uint64_t seed, int *column, bool *proven);

/* Finds the best columns and what each one scores, as far as a short wait allows. A finished game
 * gives DJ_GAME_OVER.
 * Post: *hint is set only on DJ_OK. */
DJ_API dj_status dj_get_hint(dj_solver *solver, const dj_board *board, dj_hint *hint);

#endif
