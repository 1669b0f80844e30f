/* A shell command that runs beside this program, and that does not outlive it however it ends. */
#ifndef DJ_APP_PLAYERS_CHILD_H
#define DJ_APP_PLAYERS_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct child {
    int input; /* our ends of its standard streams; writing to the input never blocks */
    int output;
    int errors;

    pid_t pid;
    pid_t guard;
    int lifeline;
} child;

typedef struct child_ending {
    bool by_signal;
    int number; /* the exit status, or the signal */
} child_ending;

/* Starts a command in a process group of its own. Any thread may call.
 * Post: returns 0, and the caller must end the child; or else an errno. */
int child_start(child *process, const char *command);

bool child_has_ended(const child *process, child_ending *how);

/* Kills the child and all that it started, and closes its streams. */
void child_end(child *process);

#endif
