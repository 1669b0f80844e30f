/* coinjump --investigate: the lesson, on the full screen or line by line. */
#ifndef DJ_APP_COINJUMP_LESSON_INVESTIGATE_H
#define DJ_APP_COINJUMP_LESSON_INVESTIGATE_H

#include "notebook.h"
#include "play.h"

/* Returns the exit status.
 * Pre: standard input has not been read. */
int investigate(const lesson_options *options, const play_options *play);

#endif
