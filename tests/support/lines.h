/* A line reader for some bytes. */
#ifndef DJ_TESTS_SUPPORT_LINES_H
#define DJ_TESTS_SUPPORT_LINES_H

#include "line_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The descriptor of a file that holds the bytes, until the next call. */
static inline int file_of(const void *bytes, size_t size)
{
    static FILE *file;
    if (!file && !(file = tmpfile()))
        abort();
    const int fd = fileno(file);
    if (pwrite(fd, bytes, size, 0) != (ssize_t)size || ftruncate(fd, (off_t)size) != 0 ||
        lseek(fd, 0, SEEK_SET) != 0)
        abort();
    return fd;
}

static inline line_reader *lines_of(const void *bytes, size_t size, size_t limit)
{
    return line_reader_from_fd(file_of(bytes, size), limit);
}

#endif
