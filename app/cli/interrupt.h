/* Lets long work end tidily on Ctrl-C, SIGTERM and the like, whichever thread is doing what. */
#ifndef DJ_APP_CLI_INTERRUPT_H
#define DJ_APP_CLI_INTERRUPT_H

#include <core/budget.h>

/* For work that has nothing to put away; and for a game, which stops and closes its players. */
enum { BRIEF_GRACE_MS = 50, PLAYERS_GRACE_MS = 3000 };

/* From now on those signals ask the work to stop. If it has not in so many milliseconds, a handler
 * calls `before_dying`, unless that is NULL, and they kill as usual.
 * Pre:  the program has no other use for SIGALRM.
 * Post: a signal that was being ignored still is. */
void interrupt_catch(int milliseconds, void (*before_dying)(void));

/* Puts the signals back as they were, if they are being caught.
 * Pre:  the other threads have ended.
 * Post: if one was caught, the process dies of it, as its shell expects. */
void interrupt_release(void);

/* Asks the work to stop, as a signal would; and tells whether it should, which lasts until
 * interrupt_release. Any thread may call, as often as it likes. */
void interrupt_request(void);
bool interrupt_is_requested(void);

/* A budget that is cancelled then, and a descriptor that can be read then. */
dji_budget interrupt_budget(void);
int interrupt_descriptor(void);

/* Waits until `fd` can be read, for at most `milliseconds`, or with -1 for as long as it takes.
 * Post: false if the time ran out or the work should stop. */
bool interrupt_wait(int fd, int milliseconds);

#endif
