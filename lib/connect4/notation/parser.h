/* What the readers of the separate formats share, and their entry points. Each text that they are
 * given lies within the parser's, and has no blanks around it. */
#ifndef DJ_LIB_CONNECT4_NOTATION_PARSER_H
#define DJ_LIB_CONNECT4_NOTATION_PARSER_H

#include <core/notation.h>

/* The reading of one position. */
typedef struct parser {
    dj_board *board; /* empty at first */
    int columns;
    int rows;
    dji_format format; /* as the caller gave it */
    bool whole;        /* nothing may follow the position */
    const dji_setting_names *names;
    dji_span text;
    dj_status status;
    dji_read_report *report;
} parser;

/* Notes the status of a refusal and the place of the fault. Returns the report, for dji_reject. */
dji_read_report *dji_fault(parser *reading, dj_status status, dji_span place);

/* Plays the next move, or refuses it with its number and the reason. Any column may be asked for.
 */
bool dji_play_move(parser *reading, int column, dji_span written);

/* Refuses a word that is left after a position that was to be whole. */
bool dji_check_rest(parser *reading, dji_span rest);

/* Looks at what follows a position of one word, which might be a row's number or a name like "Ada".
 * Post: the report has a doubt if a number follows that is too large for a score. */
void dji_doubt_second_field(parser *reading, dji_span rest);

/* Sets the board to columns x rows cells, or refuses them. */
bool dji_place_cells(parser *reading, const uint8_t *cells);

/* Each reads one format, or refuses the text. dji_parse_moves reads moves0 too. */
bool dji_parse_moves(parser *reading, dji_span text);
bool dji_parse_cell_names(parser *reading, dji_span text);
bool dji_parse_grid(parser *reading, dji_span text);
bool dji_parse_fen(parser *reading, dji_span text);
bool dji_parse_uci(parser *reading, dji_span text);

/* Each says whether the text has the marks of a format, valid or not. */
bool dji_looks_like_cell_names(dji_span text, int columns);
bool dji_looks_like_uci(dji_span text, int cell_count);

#endif
