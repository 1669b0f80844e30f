/* Words and numbers in typed or saved text. */
#include <core/span.h>

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *dji_trim(char *text)
{
    text += strspn(text, DJI_BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(DJI_BLANKS, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

char *dji_split_first_word(char *text)
{
    char *const end = text + strcspn(text, DJI_BLANKS);
    if (*end == '\0')
        return end;
    *end = '\0';
    return dji_trim(end + 1);
}

static bool is_digits(const char *text)
{
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0';
}

dji_number_status dji_parse_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    assert(min <= max);
    if (!is_digits(text + (*text == '-' || *text == '+')))
        return DJI_NUMBER_MALFORMED;
    errno = 0;
    const long long number = strtoll(text, NULL, 10);
    if (errno == ERANGE || number < min || number > max)
        return DJI_NUMBER_OUT_OF_RANGE;
    *value = number;
    return DJI_NUMBER_OK;
}

bool dji_parse_uint64(const char *text, uint64_t *value)
{
    errno = 0;
    const unsigned long long number = strtoull(text, NULL, 10);
    if (!is_digits(text) || errno == ERANGE)
        return false;
    *value = number;
    return true;
}
