/* Formats short texts. */
#include <core/phrase.h>

#include <stdarg.h>
#include <stdio.h>

dji_phrase dji_phrase_of(const char *format, ...)
{
    dji_phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

const char *dji_plural(int count)
{
    return count == 1 ? "" : "s";
}
