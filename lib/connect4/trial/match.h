/* A match or a tournament, as its games and its reports both see it. A tournament is a match
 * between every two players, played a round at a time: each opening by all, from both sides. */
#ifndef DJ_LIB_CONNECT4_TRIAL_MATCH_H
#define DJ_LIB_CONNECT4_TRIAL_MATCH_H

#include "kinds.h"
#include "statistics.h"

#include "connect4/board.h"

/* The games of two players. The arrays are by player, in the order of `players`. */
typedef struct pairing {
    int players[2];
    int wins[2];
    int draws;
    int forfeits[2];
    dji_accuracy accuracy[2];
    pentanomial results;
} pairing;

typedef struct match {
    dji_trial trial;
    dj_board opening; /* of the round that is being dealt */
    int pairing_count;
    pairing *pairings; /* as they stood after the last whole round */
    pairing *running;  /* with the games of the next so far */
    round_robin table;
} match;

static inline bool is_sequential(const dji_trial *trial)
{
    return trial->settings.test.elo0 != 0 || trial->settings.test.elo1 != 0;
}

/* Pre: the game is over, on the board or by a forfeit of the side to move. */
static inline dj_result result_of(const dji_task *game)
{
    if (!game->forfeit.text[0])
        return dj_board_result(game->board);
    return dj_board_turn(game->board) == DJ_X ? DJ_O_WINS : DJ_X_WINS;
}

/* The methods that report, in match_report.c. */
void dji_match_write_game(const dji_trial *trial, const dji_task *game, dji_text *out);
dji_phrase dji_match_progress_text(const dji_trial *trial);
void dji_match_write_text(const dji_trial *trial, dji_text *out);
void dji_match_write_json(const dji_trial *trial, dji_text *out);
void dji_tournament_write_text(const dji_trial *trial, dji_text *out);
void dji_tournament_write_json(const dji_trial *trial, dji_text *out);

#endif
