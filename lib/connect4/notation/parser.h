/* What the readers of the separate formats share, and their entry points. Each text that they are
 * given lies within the parser's, and has no blanks around it. */
#ifndef DJ_LIB_CONNECT4_NOTATION_PARSER_H
#define DJ_LIB_CONNECT4_NOTATION_PARSER_H

#include "connect4/board.h"

#include <core/echo.h>
#include <core/notation.h>

/* The reading of one position. */
typedef struct parser {
    dj_board *board; /* empty at first */
    int columns;
    int rows;
    dji_read_options options; /* with names */
    dji_span text;
    dji_span value; /* the part of it that is being read */
    dj_status status;
    dji_read_report *report;

    /* What the objects around the value have said. */
    int depth;
    bool is_kaggle; /* so that its layout and first player are not in question */
    dji_span mover; /* the symbol of the side to move, or empty */
    dji_span hint;  /* one that may be that, or an index, the last mover or the winner */
} parser;

/* A piece of the text, safe to quote in a reason. */
static inline dji_echo_text dji_shown(dji_span text)
{
    return dji_echo_bytes(text.at, dji_span_length(text));
}

static inline bool dji_same_discs(const dj_board *one, const dj_board *other)
{
    return one->discs[0] == other->discs[0] && one->discs[1] == other->discs[1];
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

/* Notes the status of a refusal and the place of the fault. Returns the report, for dji_reject. */
dji_read_report *dji_fault(parser *reading, dj_status status, dji_span place);

/* Plays the next move, in any column, or refuses it with its number and the reason. */
bool dji_play_move(parser *reading, int column, dji_span written);

/* Refuses a word that is left after a position that was to be whole. */
bool dji_check_rest(parser *reading, dji_span rest);

/* Looks at what follows a position of one word, which might be a row's number or a name like "Ada".
 * Post: the report has a doubt if a number follows that is too large for a score. */
void dji_doubt_second_field(parser *reading, dji_span rest);

/* Reads a value in any format, or in the one that the options insist on. */
bool dji_parse_value(parser *reading, dji_span text);

/* Whether a value can be read in this format, leaving no trace but its position in *found. */
bool dji_try_value(const parser *reading, dji_span text, dji_format format, dj_board *found);

/* Each reads one kind of value, or refuses the text. */
bool dji_parse_moves(parser *reading, dji_span text);
bool dji_parse_cell_names(parser *reading, dji_span text);
bool dji_parse_board(parser *reading, dji_span text);
bool dji_parse_object(parser *reading, dji_span text);

/* Takes note of what a member says about the position, if anything, or refuses another size. */
bool dji_take_context(parser *reading, const dji_member *next);

/* Each says whether the text has the marks of a kind, valid or not. */
bool dji_looks_like_cell_names(const parser *reading, dji_span text);
bool dji_looks_like_board(const parser *reading, dji_span text);

/* If the text begins with a number such as 4.45E+12 or 4,453, a static phrase for what a
 * spreadsheet did to it, such as "with a thousands separator"; or NULL. */
const char *dji_find_number_format(dji_span text);

/* Whether a word has 15 digits, all that a spreadsheet keeps, and then only zeros. */
bool dji_is_rounded_off(dji_span text);

/* Drops the ".0" from a whole number that was saved as a decimal, if it can have lost no digit. */
dji_span dji_without_zero_fraction(dji_span text);

#endif
