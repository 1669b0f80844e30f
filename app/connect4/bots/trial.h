/* What the two trials of a bot, a match and a grade, have in common. */
#ifndef DJ_APP_CONNECT4_BOTS_TRIAL_H
#define DJ_APP_CONNECT4_BOTS_TRIAL_H

#include "bot.h"
#include "pipeline.h"

#include <jansson.h>

/* pipeline_run, but an interrupt lets the job conclude before it ends the process. */
bool run_with_bots(const pipeline *job);

/* Asks for a move on the workspace's board, lending the workspace's solver. */
bot_answer ask_bot(bot *player, workspace *own, uint64_t seed);

/* A player's name as valid UTF-8 that a terminal will not obey. */
dji_phrase shown_name(player_name name);

/* Reports a bot that could not be run. */
void report_bot_failure(player_name name, const dji_refusal *why);

/* Notes a forfeit, unless its `number`, from 1, says that there have been too many to list. */
void note_forfeit(int number, player_name name, dji_phrase what, const dji_refusal *why);

/* Prints an object on one line, and frees it. For NULL it reports a want of memory, and fails. */
bool print_json(json_t *object);

#endif
