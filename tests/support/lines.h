/* A line reader for some bytes. */
#ifndef DJ_TESTS_SUPPORT_LINES_H
#define DJ_TESTS_SUPPORT_LINES_H

#include "line_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Pre: the reader of the last call is no longer used. */
static inline line_reader *lines_of(const void *bytes, size_t size, size_t limit)
{
    static FILE *file;
    if (!file && !(file = tmpfile()))
        abort();
    const int fd = fileno(file);
    if (pwrite(fd, bytes, size, 0) != (ssize_t)size || ftruncate(fd, (off_t)size) != 0 ||
        lseek(fd, 0, SEEK_SET) != 0)
        abort();
    return line_reader_from_fd(fd, limit);
}

#endif
