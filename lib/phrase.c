/* Formats short texts. */
#include <core/phrase.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

dji_phrase dji_phrase_of(const char *format, ...)
{
    dji_phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void dji_phrase_add(dji_phrase *phrase, const char *format, ...)
{
    const size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

const char *dji_plural(int count)
{
    return count == 1 ? "" : "s";
}
