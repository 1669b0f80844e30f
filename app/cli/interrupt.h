/* Lets long work end tidily on Ctrl-C, SIGTERM or a hang-up, whichever thread is doing what. */
#ifndef DJ_APP_CLI_INTERRUPT_H
#define DJ_APP_CLI_INTERRUPT_H

#include <core/budget.h>

/* From now on those signals ask the work to stop. If it has not in 50 ms, they kill as usual.
 * Pre:  no other thread has been started, and the program has no other use for SIGALRM.
 * Post: a signal that was being ignored still is. */
void interrupt_catch(void);

/* The same, for work that may need longer to put its things away. */
void interrupt_catch_with_grace(int milliseconds);

/* The same for a game, which has time to stop and close its players. If that runs out, the signal's
 * handler calls `act` first, unless it is NULL. */
void interrupt_catch_with_last_act(void (*act)(void));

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
