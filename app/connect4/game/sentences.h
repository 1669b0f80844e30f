/* What Connect Four says in line mode. */
#ifndef DROPJUMP_CONNECT4_GAME_SENTENCES_H
#define DROPJUMP_CONNECT4_GAME_SENTENCES_H

#include "play/game.h"

/* The print_ members of game_kind, which says what each is for.
 * Pre:  the game's state is a match.
 * Post: the position is unchanged. */
void say_opening(const game_record *game, FILE *out);
void say_board(const game_record *game, FILE *out);
void say_prompt(const game_record *game, game_move move, int known, FILE *out);
void say_move(const game_record *game, game_move move, FILE *out);
void say_hint(const game_record *game, FILE *out);
void say_ending(const game_record *game, FILE *out);
void say_moves(const game_record *game, FILE *out);
void say_record(const game_record *game, FILE *out);
void say_review(const game_record *game, FILE *out);

#endif
