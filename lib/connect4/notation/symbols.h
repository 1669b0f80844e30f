/* A board as it is written: a symbol for each cell, in an order that is not yet known. */
#ifndef DJ_LIB_CONNECT4_NOTATION_SYMBOLS_H
#define DJ_LIB_CONNECT4_NOTATION_SYMBOLS_H

#include "connect4/notation/parser.h"

/* The first three are in the order of dj_player. */
typedef enum symbol_kind {
    SYMBOL_EMPTY,
    SYMBOL_FIRST, /* of the player who moves first by convention */
    SYMBOL_SECOND,
    SYMBOL_OPEN, /* 0, b or a white disc: an empty cell to some, a player to others */
    SYMBOL_UNKNOWN
} symbol_kind;

enum { ROW_ROOM = DJ_MAX_CELLS + 3, MOST_SYMBOLS = 3 };

/* The symbols of a row, or of a whole board. Any that there is no room for are left out. */
typedef struct symbol_row {
    int count;
    int words;
    int runs; /* the words that are several cells, as "..xo..." is */
    dji_span cells[ROW_ROOM];
} symbol_row;

typedef struct written_board {
    dji_span symbols[MOST_SYMBOLS]; /* as dji_plain_symbol gives them */
    int symbol_count;
    uint8_t cells[DJ_MAX_CELLS]; /* indices of symbols */
    unsigned layouts;            /* a bit for each that fits its shape */
    dji_layout usual;            /* the one that is the convention for that shape, or ANY */
    bool is_flat;                /* it is one list, and not a list of rows */
} written_board;

/* Cuts a text into symbols. In a fen a number stands for that many empty cells. */
void dji_split_row(dji_span text, const char *marks, bool is_fen, symbol_row *row);

/* One spelling for each symbol: "." for any blank, and "1" for "+1.0". */
dji_span dji_plain_symbol(dji_span symbol);

/* What a plain symbol means: by `marks`, or by convention if that is NULL. */
symbol_kind dji_kind_of_symbol(dji_span symbol, const char *marks);

/* Sets the board to the one position that the rules leave, or refuses. `not_empty` is the index of
 * a symbol that is not the empty cell, or -1. */
bool dji_choose_reading(parser *reading, const written_board *written, int not_empty);

/* The player that a line such as "O to move" or "Turn: Yellow" names, or nothing. */
dji_span dji_prompted_player(dji_span line);

#endif
