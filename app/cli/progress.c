/* One line of progress. It needs only carriage returns and spaces, which every terminal knows. */
#include "cli.h"

#include <core/platform.h>

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SECOND = 1000000, FIRST_DELAY = SECOND / 2, INTERVAL = SECOND / 5 };
enum { LINE_SIZE = 200, USUAL_WIDTH = 80 };

static _Atomic int64_t next_due; /* 0 until first asked for */
static atomic_int shown_width;   /* changed only under stderr's lock */

bool progress_is_due(void)
{
    const int64_t now = dji_clock();
    int64_t due = atomic_load(&next_due);
    if (due == 0) {
        atomic_store(&next_due, isatty(STDERR_FILENO) ? now + FIRST_DELAY : INT64_MAX);
        return false;
    }
    return now >= due && atomic_compare_exchange_strong(&next_due, &due, now + INTERVAL);
}

static bool may_draw(void)
{
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return isatty(STDERR_FILENO) && (foreground < 0 || foreground == getpgrp());
}

void progress_show(const char *format, ...)
{
    if (!may_draw())
        return;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* The last column is left free: some terminals wrap as soon as it is written. */
    const int width = (int)strnlen(line, (size_t)cli_width(STDERR_FILENO, USUAL_WIDTH) - 1);
    flockfile(stderr);
    fprintf(stderr, "\r%-*.*s", atomic_exchange(&shown_width, width), width, line);
    funlockfile(stderr);
}

void progress_clear(void)
{
    if (atomic_load(&shown_width) == 0)
        return;
    flockfile(stderr);
    fprintf(stderr, "\r%*s\r", atomic_exchange(&shown_width, 0), "");
    funlockfile(stderr);
}

dji_phrase progress_duration(double seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };
    if (seconds > YEAR)
        return (dji_phrase){"over a year"};
    const int whole = seconds > 0 ? (int)(seconds + 0.5) : 0;
    if (whole < MINUTE)
        return dji_phrase_of("%d s", whole);
    if (whole < HOUR)
        return dji_phrase_of("%d min %02d s", whole / MINUTE, whole % MINUTE);
    if (whole < 2 * DAY)
        return dji_phrase_of("%d h %02d min", whole / HOUR, whole % HOUR / MINUTE);
    return dji_phrase_of("%d days", whole / DAY);
}
