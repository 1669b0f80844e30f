/* A line of text that the player edits. */
#include "screen.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void erase_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && continues_character(text[--length]))
        continue;
    text[length] = '\0';
}

static void append_character(char text[FIELD_SIZE], int key)
{
    const size_t length = strlen(text);
    if (length + MB_LEN_MAX >= FIELD_SIZE)
        return;
    mbstate_t state = {0};
    const size_t added = wcrtomb(text + length, (wchar_t)key, &state);
    text[length + (added <= MB_LEN_MAX ? added : 0)] = '\0';
}

bool field_take_key(char text[FIELD_SIZE], int key)
{
    if (key == PRESS_BACKSPACE)
        erase_character(text);
    else if (key == CONTROL_U)
        text[0] = '\0';
    else if (key < PRESS_LEFT && iswprint((wint_t)key))
        append_character(text, key);
    else
        return false;
    return true;
}

const char *field_tail(const char *text, int width)
{
    while (canvas_width(text) >= width || continues_character(*text))
        text++;
    return text;
}
