/* Cuts typed or saved text into words, in place. */
#include "words.h"

#include <string.h>

char *trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

char *split_first_word(char *text)
{
    char *const end = text + strcspn(text, BLANKS);
    if (*end == '\0')
        return end;
    *end = '\0';
    return trim(end + 1);
}
