/* Lets long work end tidily on Ctrl-C, SIGTERM or a hang-up, whichever thread is doing what. */
#ifndef DJ_APP_CLI_INTERRUPT_H
#define DJ_APP_CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on those signals ask the work to stop. If it has not in 50 ms, they kill as usual.
 * Pre:  no other thread has been started, and the program has no other use for SIGALRM.
 * Post: a signal that was being ignored still is. */
void interrupt_catch(void);

/* The same, for work that may need longer to put its things away. */
void interrupt_catch_with_grace(int milliseconds);

/* Puts the signals back as they were.
 * Pre:  interrupt_catch was called, and the other threads have ended.
 * Post: if one was caught, the process dies of it, as its shell expects. */
void interrupt_release(void);

/* Asks the work to stop, as a signal would.
 * Pre:  any thread may call.
 * Post: interrupt_wait returns at once, until interrupt_release. */
void interrupt_request(void);

/* Whether the work should stop.
 * Pre:  any thread may call, as often as it likes.
 * Post: once true, it stays so until interrupt_release. */
bool interrupt_is_requested(void);

/* Waits until `fd` can be read, for at most `milliseconds`, or with -1 for as long as it takes.
 * Post: false if the time ran out or the work should stop. */
bool interrupt_wait(int fd, int milliseconds);

#endif
