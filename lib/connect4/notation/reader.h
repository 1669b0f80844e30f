/* What the readers of the separate formats share. No text that they are given has blanks around it.
 */
#ifndef DJ_LIB_CONNECT4_NOTATION_READER_H
#define DJ_LIB_CONNECT4_NOTATION_READER_H

#include "connect4/board.h"

#include <core/notation.h>
#include <core/text.h>

/* The reading of one position. Its reasons name the command line's options. */
typedef struct reader {
    dj_board *board;
    int columns;
    int rows;
    dji_read_options options;
    dji_stream *stream; /* that of the options, or one for this text alone */
    dji_span value;     /* the part of the text that is being read */
    dji_read_report *report;

    /* What surrounds the value has said. */
    int depth;
    bool is_kaggle; /* so that its layout and first player are not in question */
    dji_span mover; /* the symbol of the side to move, or empty */
    bool is_opener; /* it is the side that moved first instead */
} reader;

/* A piece of the text, safe to quote in a reason. */
static inline dji_echo_text dji_shown(dji_span text)
{
    return dji_echo_bytes(text.at, dji_span_length(text));
}

/* A set of small counts, in which all large ones are the same. */
static inline uint32_t dji_bit_of(int count)
{
    return 1U << (count < 31 ? count : 31);
}

/* The number that a character stands for as a move, "a" being 10 and "g" 16; or -1. */
static inline int dji_move_value(char c)
{
    if (dji_is_digit(c))
        return c - '0';
    return dji_lower_case(c) >= 'a' && dji_lower_case(c) <= 'g' ? dji_lower_case(c) - 'a' + 10 : -1;
}

/* Plays as many of the moves as fit the board, looking for a four only at the end, which is several
 * times quicker. Returns how many that was, or 0 if a four was made on the way.
 * Pre: the board is empty. */
size_t dji_stack_discs(dj_board *board, dji_span moves);

/* Note why a text is refused, and return the report, for dji_reject. A refusal with no status of
 * its own is DJ_BAD_CHARACTER. */
dji_read_report *dji_fault(const reader *self, dj_status status);
dji_read_report *dji_ambiguity(const reader *self);

/* Whether a word is a result, such as "draw". */
bool dji_is_result(dji_span word);

/* Refuses whatever follows a position, but for a score, further numbers, results and a comment. */
bool dji_check_rest(const reader *self, dji_span rest);

/* Refuses a size that is not the board's, if the name is one of DJI_SIZE_NAMES. */
bool dji_check_size(const reader *self, dji_span name, int size);

/* Each reads one kind of value onto the board, or refuses it. A value is any of the others. */
bool dji_read_value(reader self, dji_span text);
bool dji_read_moves(const reader *self, dji_span text);
bool dji_read_annotated(const reader *self, dji_span moves);
bool dji_read_board(reader *self, dji_span text);
bool dji_read_object(reader *self, dji_span text);
bool dji_read_members(reader *self, const dji_member *members, int count);

/* What a value would be in a format. Trying it leaves the reader's board and report alone. */
typedef struct attempt {
    bool is_read;
    dj_board board;
    dji_read_report report;
} attempt;

attempt dji_try(reader self, dji_span text, dji_format format);

/* Whether the text has the marks of a kind, valid or not. */
bool dji_looks_like_board(const reader *self, dji_span text);
bool dji_looks_annotated(const reader *self, dji_span text, dji_span first_word);

/* The number of a word that could be one column, or -1. */
int dji_value_of(const reader *self, dji_span word);

/* Play the next move, given from 0 or as it was written; or refuse it with its number. */
bool dji_play_column(const reader *self, int column, dji_span written);
bool dji_play_value(const reader *self, int value, dji_span written);
bool dji_refuse_move(const reader *self, dj_status status, dji_span written, const char *why);

typedef enum symbol_kind {
    SYMBOL_EMPTY, /* these three are numbered as dj_player is */
    SYMBOL_FIRST,
    SYMBOL_SECOND,
    SYMBOL_OPEN, /* empty or a player, as the counts show */
    SYMBOL_UNKNOWN
} symbol_kind;

enum { MOST_SYMBOLS = 3, ROW_ROOM = DJ_MAX_CELLS + 2 };

/* One spelling for each symbol: "." for any blank, and "1" for "+1.0". */
dji_span dji_plain_symbol(dji_span symbol);

/* What a plain symbol means: by `marks`, or by convention if that is NULL. */
symbol_kind dji_kind_of_symbol(dji_span symbol, const char *marks);

/* The cells of a line, with any labels, as they were written. */
typedef struct symbol_row {
    dji_span cells[ROW_ROOM];
    int count;
} symbol_row;

/* In a fen, a number stands for that many empty cells. */
void dji_split_row(dji_span line, const char *marks, int columns, bool is_fen, symbol_row *row);

/* The player that a line such as "O to move" or "Turn: Yellow" names, or nothing. */
dji_span dji_prompted_player(dji_span line);

/* A board's cells in the order in which they were written. */
typedef struct written_board {
    dji_span symbols[MOST_SYMBOLS]; /* those that it lacks are empty */
    int counts[MOST_SYMBOLS];
    uint8_t cells[DJ_MAX_CELLS]; /* indices of symbols */
    unsigned layouts;            /* a bit for each that fits the shape */
    dji_layout usual;            /* that its format has, if it is in one */
} written_board;

/* Sets the board to the one position that the rules leave, or refuses. */
bool dji_choose_reading(const reader *self, const written_board *written);

#endif
