/* Formats short texts, and the reasons that things were not done. */
#include <core/rules.h>
#include <core/text.h>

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

bool dji_refuse(dji_refusal *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

dji_phrase dji_sentence_of(const char *refusal)
{
    dji_phrase sentence = dji_phrase_of("%s.", refusal);
    if (refusal[0] >= 'a' && refusal[0] <= 'z')
        sentence.text[0] = (char)(refusal[0] - 'a' + 'A');
    return sentence;
}

const char *dji_plural(int count)
{
    return count == 1 ? "" : "s";
}
