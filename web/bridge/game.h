/* A game of either kind. The page holds it as the text of its save, and each call that changes it
 * replies with the new text and all that there is to show. */
#ifndef DJ_WEB_BRIDGE_GAME_H
#define DJ_WEB_BRIDGE_GAME_H

#include "reply.h"

#include <core/record.h>
#include <dropjump/connect4/board.h>

/* Each gives what the caller must free; or NULL, and refuses the call. */
dji_record *read_save(const char *save);
dj_board *read_board(int columns, int rows, const char *moves);

/* Whether there is nothing more to do: a stuck row is over, but not finished. */
bool is_finished(const dji_record *record);

void put_game(dji_record *record);

/* Replies with the game if `done`, and otherwise with the reason. Then it frees the record, which
 * may be NULL unless `done`. */
void reply_with_game(dji_record *record, bool done, const dji_refusal *why);

/* What is each game's own: the moves of a link, its actions, and the rest of a reply. */
bool play_connect4_link(dji_record *record, const char *link, dji_refusal *why);
bool play_coinjump_link(dji_record *record, const char *link, dji_refusal *why);
bool act_in_connect4(dji_record *record, const char *action, int column, dji_refusal *why);
bool act_in_coinjump(dji_record *record, const char *action, int from, dji_refusal *why);
void put_connect4(const dji_record *record);
void put_coinjump(const dji_record *record);

#endif
