/* What was played on the full screen, which takes its pictures with it when it closes. */
#ifndef DJ_APP_PLAY_TRANSCRIPT_H
#define DJ_APP_PLAY_TRANSCRIPT_H

#include "play/game.h"

/* A list of games, oldest first, each as its kind's print_record gives it. NULL is the empty one.
 */
typedef struct transcript transcript;

/* Adds a game, unless the list has it already or its kind has no record to give. */
void transcript_add(transcript **games, const game_record *game);

/* Prints the list, and frees it. */
void transcript_finish(transcript *games, FILE *out);

#endif
