/* A match between two bots. Player 0 is the one named first, and side 0 is X. */
#ifndef DJ_APP_CONNECT4_BOTS_MATCH_H
#define DJ_APP_CONNECT4_BOTS_MATCH_H

#include "bot.h"
#include "input.h"
#include "statistics.h"

#include <core/review.h>

typedef struct match_options {
    shared_options shared;
    player_name players[2];
    bot_settings bots;
    int games; /* an even number */
    int concurrency;
    uint64_t seed;
    position_input openings; /* with no source, drawn ones are found */
    bool is_sequential;
    sprt test;
    bool no_accuracy;
    const char *log_path;
    bool json;
} match_options;

typedef struct match_game {
    int number; /* from 0; each even one is followed by the same opening with the sides swapped */
    char moves[DJ_MOVES_SIZE];
    int opening_length;
    dj_result result;  /* DJ_PLAYING until it has been played, and if a bot could not be run */
    int at_fault;      /* the player who forfeited or could not be run, if there is a `fault` */
    dji_refusal fault; /* or "" */
    bool is_from_log;
    bool has_accuracy;
    dji_accuracy accuracy[2]; /* by side */
} match_game;

/* The player on a side; and, just the same, the side of a player. */
static inline int match_seat(const match_game *game, int side)
{
    return (game->number + side) % 2;
}

/* Settles a game that stands on the board. If it is unfinished, the side to move has forfeited. */
static inline void match_game_end(match_game *game, const dj_board *board)
{
    const bool x_to_move = dj_board_turn(board) == DJ_X;
    dj_board_get_moves(board, game->moves, sizeof game->moves);
    game->at_fault = match_seat(game, !x_to_move);
    game->result = dj_board_result(board);
    if (game->result == DJ_PLAYING)
        game->result = x_to_move ? DJ_O_WINS : DJ_X_WINS;
}

/* Plays the match and reports on it. Returns the exit status. */
int run_match(match_options *options);

#endif
