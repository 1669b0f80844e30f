/* A pipe between a program's own threads or signal handlers. */
#ifndef DJ_APP_CLI_PRIVATE_PIPE_H
#define DJ_APP_CLI_PRIVATE_PIPE_H

#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

/* Opens a pipe that programs started later do not inherit. */
static inline bool open_private_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

#endif
