/* Texts that grow, and short ones that are passed by value. */
#include <core/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SPARE = 256 };

/* Whether there is room for so many more bytes, and a NUL. */
static bool make_room(dji_text *text, size_t more)
{
    if (!text->failed && more >= text->capacity - text->length) {
        const size_t capacity = 2 * (text->length + more) + LEAST_SPARE;
        char *const bytes =
            text->length + more < SIZE_MAX / 4 ? realloc(text->bytes, capacity) : NULL;
        text->failed = !bytes;
        text->bytes = bytes ? bytes : text->bytes;
        text->capacity = bytes ? capacity : text->capacity;
    }
    return !text->failed;
}

void dji_print(dji_text *text, const char *format, ...)
{
    for (size_t length = 0; make_room(text, length);) {
        const size_t room = text->capacity - text->length;
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(text->bytes + text->length, room, format, arguments);
        va_end(arguments);
        if (length < room) {
            text->length += length;
            return;
        }
    }
}

void dji_append(dji_text *text, const char *bytes, size_t length)
{
    if (!make_room(text, length))
        return;
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

/* printf would take a tenth as long as the search of an easy position. */
void dji_append_number(dji_text *text, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    char *const end = digits + sizeof digits;
    char *at = end;
    for (int64_t rest = number; at == end || rest != 0; rest /= 10)
        *--at = (char)('0' + abs((int)(rest % 10)));
    if (number < 0)
        *--at = '-';
    dji_append(text, at, (size_t)(end - at));
}

const char *dji_string_of(const dji_text *text)
{
    if (text->failed)
        return NULL;
    return text->length > 0 ? text->bytes : "";
}

/* FNV-1a. */
uint64_t dji_hash(const dji_text *text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < text->length; i++)
        hash = (hash ^ (unsigned char)text->bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

void dji_text_clear(dji_text *text)
{
    text->length = 0;
    text->failed = false;
}

void dji_text_free(dji_text *text)
{
    free(text->bytes);
    *text = (dji_text){0};
}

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
