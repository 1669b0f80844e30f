/* What both sides of UGI, the Universal Game Interface, share: a move is its column's letter. */
#ifndef DJ_APP_PLAYERS_UGI_H
#define DJ_APP_PLAYERS_UGI_H

#include <core/span.h>

/* What comes before the command in the name of an outside player. */
#define UGI_PREFIX "ugi:"

static inline char ugi_letter(int column)
{
    return (char)('a' + column);
}

/* The column of a move, or -1. A digit is refused, for nothing says if it counts from 0 or 1. */
static inline int ugi_column(const char *move)
{
    return dji_is_letter(move[0]) && move[1] == '\0' ? dji_lower_case(move[0]) - 'a' : -1;
}

#endif
