/* What was played on the full screen, which takes its pictures with it when it closes. */
#ifndef DJ_APP_SCREEN_TRANSCRIPT_H
#define DJ_APP_SCREEN_TRANSCRIPT_H

#include "text_presenter.h"

/* A list of games, oldest first, each as print_review_command gives it. NULL is the empty one. */
typedef struct transcript transcript;

/* Adds a game, unless the list has it already or the presenter has no such command. */
void transcript_add(transcript **games, const text_presenter *text, const dji_record *game);

/* Prints the list, and frees it. */
void transcript_finish(transcript *games, FILE *out);

#endif
