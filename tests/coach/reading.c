/* Matches sentences against patterns. */
#include "reading.h"

#include <ctype.h>

bool claim(reading *text, bool is_true)
{
    if (!is_true && !text->first_fault)
        text->first_fault = text->rest;
    return is_true;
}

/* Returns the end of the match, or NULL. With no `places` it stores nothing. */
static const char *match(const char *at, const char *pattern, va_list *places)
{
    for (; *pattern; pattern++) {
        if (*pattern == '#' && isdigit((unsigned char)*at)) {
            if (places)
                *va_arg(*places, int *) = (int)strtol(at, NULL, 10) - 1;
            at += strspn(at, "0123456789");
        } else if (*pattern == '@' && (*at == 'X' || *at == 'O')) {
            if (places)
                *va_arg(*places, dj_player *) = *at == 'X' ? DJ_X : DJ_O;
            at++;
        } else if (tolower((unsigned char)*at++) != tolower((unsigned char)*pattern)) {
            return NULL;
        }
    }
    return at;
}

bool take(reading *text, const char *pattern, ...)
{
    if (!match(text->rest, pattern, NULL))
        return false;
    va_list places;
    va_start(places, pattern);
    text->rest = match(text->rest, pattern, &places);
    va_end(places);
    return true;
}

cell_list take_cells(reading *text)
{
    static const char *const joints[] = {"; column #, row #", " and column #, row #",
                                         " or column #, row #"};
    cell_list list = {0};
    list.count = claim(text, take(text, "column #, row #", list.columns, list.rows));
    for (size_t i = 0; i < LENGTH_OF(joints); i++)
        while (take(text, joints[i], &list.columns[list.count], &list.rows[list.count]))
            list.count++;
    return list;
}

bool take_modal(reading *text, dj_player *player)
{
    return take(text, "@ can ", player) || take(text, "@ could ", player);
}

uint32_t take_columns(reading *text)
{
    int column = 0;
    claim(text, take(text, "column #", &column) || take(text, "columns #", &column));
    uint32_t columns = 1U << column;
    while (take(text, ", #", &column) || take(text, " and #", &column))
        columns |= 1U << column;
    return columns;
}
