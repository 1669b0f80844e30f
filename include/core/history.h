/* What a person's games of Connect Four against the computer add up to. */
#ifndef DJ_CORE_HISTORY_H
#define DJ_CORE_HISTORY_H

#include <core/connect4_game.h>
#include <core/review.h>

/* A trend compares the newer and the older half of at most this many games. */
enum { DJI_TREND_GAMES = 20 };

/* How a person has done against one opponent. */
typedef struct dji_standing {
    int wins;
    int draws;
    int losses;
    int reviewed;
    dji_accuracy turns[DJI_TREND_GAMES]; /* of the newest games that are reviewed */
} dji_standing;

/* Only whole games on the standard board have one, since only theirs can be compared. */
bool dji_has_accuracy(const dji_record *game);

/* Counts a game that a person finished from the empty board, and passes over any other. The games
 * come newest first, with that person's turns, or NULL if those are not known. */
void dji_count_game(dji_standing against[DJI_WHO_COUNT], const dji_record *game,
                    const dji_accuracy *turns);

/* The turns of one half of the trend together. */
dji_accuracy dji_trend(const dji_standing *standing, bool is_recent);

#endif
