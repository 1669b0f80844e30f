/* Gives the reason that something was not done. */
#include <core/rules.h>

#include <stdarg.h>
#include <stdio.h>

bool dji_refuse(dji_refusal *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}
