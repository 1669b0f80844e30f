/* Formats short texts. */
#include "short_text.h"

#include <stdarg.h>
#include <stdio.h>

phrase phrase_of(const char *format, ...)
{
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}
